/* A run that saves itself, as `runs/<name>.save` in the data folder, which is made if need be.
 *
 *     Autosave *autosave = autosave_begin(data, game);
 *     while (...) {
 *         game_play(game, command);
 *         autosave_record(autosave, game);
 *     }
 *     autosave_close(autosave, &problems);
 *
 * On a desktop, files are written on a thread that sleeps while there is nothing new. A write that fails
 * is tried again until it works. While a run is open, no other copy of the game can open it. */
#ifndef UNDERFOOT_STORE_AUTOSAVE_H
#define UNDERFOOT_STORE_AUTOSAVE_H

#include "underfoot/store/recording.h"
#include "underfoot/store/save.h"

typedef struct Autosave Autosave;

/* Under a new name, so that it never replaces another. The game's content must outlive the run. */
Autosave *autosave_begin(const char *data, Game *game);

/* The same, for a run in which a death can be rewound. */
Autosave *autosave_begin_gentle(const char *data, Game *game);

/* Those that the content must have, to resume that run. None if it cannot be read, and resuming says why. */
Mods autosave_read_mods(const char *data, const char *name);

/* Sets `game`, which the caller frees, or returns NULL. A damaged save is set aside for the one before it.
 * Either way, the player should be shown any problems. */
Autosave *autosave_resume(const char *data, const char *name, const Content *content, Game **game,
                          Problems *problems);

/* Call it after each command. It copies the state and returns without waiting for the disk.
 * Once the game is over, it records the score and removes the save; but at a death in a gentle run it saves
 * the turn that a rewind would go back to. */
void autosave_record(Autosave *autosave, Game *game);

/* As save_encode, of a game that awaits a command. */
bool autosave_encode(Autosave *autosave, Game *game, const char *path, Bytes *bytes, Problems *problems);

/* What the next record will save with the game. A resumed run starts with those of its save. */
PackKeys *autosave_pack_keys(Autosave *autosave);
Recording *autosave_recording(Autosave *autosave);

/* Of the whole run, from before it was resumed too. */
const Journal *autosave_journal(const Autosave *autosave);

Terms autosave_terms(const Autosave *autosave);

/* After a death in a gentle run, the turn that a rewind would go back to. Otherwise -1. */
int autosave_rewind_turn(const Autosave *autosave);

/* There must be such a turn. Returns the game as it then was, which the caller plays on and frees. */
Game *autosave_rewind(Autosave *autosave);

/* Ends a run whose hero is still alive, or whose death could be rewound. */
void autosave_give_up(Autosave *autosave, Game *game);

/* The NAME in its files' names. */
const char *autosave_name(const Autosave *autosave);

/* Whether the run has ended, even if that is yet to be written. */
bool autosave_is_over(const Autosave *autosave);

/* As a save of the game would have it. The caller frees it. */
Progress autosave_progress(const Autosave *autosave, Game *game);

/* That of the latest write. */
WriteError autosave_error(Autosave *autosave);

/* Whether something that was recorded is still to be written. */
bool autosave_is_busy(Autosave *autosave);

/* Waits until all that was recorded has been tried. Returns false if it could not be written. */
bool autosave_flush(Autosave *autosave);

/* Flushes, adding a problem if that fails, and frees it. Safe on NULL. */
bool autosave_close(Autosave *autosave, Problems *problems);

typedef struct ListedRun {
    char *name;
    bool is_readable; /* if not, it has no progress, and autosave_resume says why */
    Progress progress;
} ListedRun;

typedef ARRAY(ListedRun) RunList;

/* The runs in progress, latest first. */
RunList run_list_load(const char *data);

/* Takes the progress over, and keeps the order. */
void run_list_add(RunList *list, const char *name, Progress progress);
void run_list_remove(RunList *list, const char *name);

void run_list_free(RunList *list);

#endif
