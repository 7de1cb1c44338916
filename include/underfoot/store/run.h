/* A run that saves itself, as `runs/<name>.save` in the data folder.
 *
 *     Run *run = run_begin(&storage, game);
 *     while (...) {
 *         game_play(game, command);
 *         run_record(run, game);
 *     }
 *     run_close(run, &problems);
 *
 * Files are written on a thread of the run's own, which sleeps while there is nothing new. A write that fails
 * is tried again until it works. While a run is open, no other copy of the game can open it. */
#ifndef UNDERFOOT_STORE_RUN_H
#define UNDERFOOT_STORE_RUN_H

#include "underfoot/store/save.h"

typedef struct Storage {
    const char *data; /* the folder, which is made when it is first needed */
    /* Optional. Called on the saving thread whenever run_trouble has something new to say. */
    void (*wake)(void *context);
    void *context;
} Storage;

typedef struct Run Run;

/* Under a new name, so that it never replaces another. The game's content must outlive the run. */
Run *run_begin(const Storage *storage, Game *game);

/* Sets `game`, which the caller frees, or returns NULL. A damaged save is set aside for the one before it.
 * Either way, the player should be shown any problems. */
Run *run_resume(const Storage *storage, const char *name, const Content *content, Game **game,
                Problems *problems);

/* Call it after each command. It copies the state and returns without waiting for the disk.
 * Once the game is over, it records the score and removes the save. */
void run_record(Run *run, Game *game);

/* Ends a run whose hero is still alive. */
void run_give_up(Run *run, Game *game);

typedef struct Trouble {
    char text[512];
} Trouble;

/* Why the latest write failed; empty if it worked. */
Trouble run_trouble(Run *run);

/* Waits until all that was recorded has been tried. Returns false if it could not be written. */
bool run_flush(Run *run);

/* Flushes, adding a problem if that fails, and frees the run. Safe on NULL. */
bool run_close(Run *run, Problems *problems);

typedef struct ListedRun {
    char *name;
    bool is_readable; /* if not, it has no progress, and run_resume says why */
    Progress progress;
} ListedRun;

typedef ARRAY(ListedRun) RunList;

/* The runs in progress, latest first. */
RunList run_list_load(const char *data);
void run_list_free(RunList *list);

#endif
