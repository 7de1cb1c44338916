/* A data folder of a test's own, with one run in it. */
#ifndef UNDERFOOT_TESTS_STORE_DESK_H
#define UNDERFOOT_TESTS_STORE_DESK_H

#include "support/test.h"

#include "run_files.h"

#include "underfoot/game/inspect.h"
#include "underfoot/store/autosave.h"
#include "underfoot/store/scores.h"

typedef struct Desk {
    Content *shipped;
    Content *content; /* with the two foes */
    char *data;
    char *name;
    RunFiles files; /* for its paths */
    Game *game;     /* both are NULL while the run is closed */
    Autosave *autosave;
    Problems problems;
} Desk;

/* With a run that is open and saved. West of the hero lies the amulet. East is a dummy, then a door, and
 * behind that a foe that kills with one blow. */
Desk desk_create(const char *name);
Desk desk_create_gentle(const char *name);
void desk_free(Desk *desk);

/* Plays and records the command, and returns whether it could be saved. */
bool desk_play(Desk *desk, Command command);
bool desk_wait(Desk *desk);

/* By walking east. */
void desk_die(Desk *desk);

/* By walking west. */
void desk_win(Desk *desk);

void desk_close(Desk *desk);

/* Forgets earlier problems. Returns the turn that the run resumes at, or -1. */
int desk_resume(Desk *desk);

int desk_count_runs(const Desk *desk);

/* As the data folder has it. */
int desk_top_rung(const Desk *desk, bool is_gentle);

Bytes read_whole(const char *path);

/* Both free the bytes. */
void write_whole(const char *path, Bytes bytes);
void assert_file_holds(const char *path, Bytes bytes);

/* Changes the first match in a stored file's JSON, keeping its checksum right. */
void edit_stored(const char *path, const char *from, const char *to);

#endif
