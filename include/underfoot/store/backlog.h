/* Runs that the player has left, but that could not be written. Each stays in memory, and its autosave keeps
 * trying. A zeroed Backlog is empty and ready to use. */
#ifndef UNDERFOOT_STORE_BACKLOG_H
#define UNDERFOOT_STORE_BACKLOG_H

#include "underfoot/store/autosave.h"

typedef struct UnwrittenRun {
    Autosave *autosave;
    Game *game;
} UnwrittenRun;

typedef ARRAY(UnwrittenRun) Backlog;

/* Takes both over, and frees them at once if all can be written. Without its game, a run cannot be resumed.
 */
void backlog_add(Backlog *backlog, UnwrittenRun run);

/* Hands back the run of that name to be played on. Zeroed if there is none, or it has ended. */
UnwrittenRun backlog_take(Backlog *backlog, const char *name);

/* Corrects a list that was read from the disk: it gains the latest turns, and loses the runs that have ended.
 */
void backlog_amend(const Backlog *backlog, RunList *list);

/* Frees the runs that have been written by now, and returns why the first of the rest has not. */
WriteError backlog_update(Backlog *backlog);

/* Tries each now, and returns whether all are written. */
bool backlog_flush(const Backlog *backlog);

/* Tries each once more, and frees it. Returns false, after adding problems, if any was not written. */
bool backlog_close(Backlog *backlog, Problems *problems);

#endif
