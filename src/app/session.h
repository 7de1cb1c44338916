/* All that is loaded to show the game, with or without a window. */
#ifndef UNDERFOOT_APP_SESSION_H
#define UNDERFOOT_APP_SESSION_H

#include "flags.h"

#include "underfoot/sim/scenario.h"
#include "underfoot/ui/ui.h"

typedef struct Folders {
    char *assets;
    char *shipped_tilesets;

    /* All NULL where nothing is to be stored. */
    char *data;
    char *user_tilesets;
    char *settings;
} Folders;

/* Only with `may_store` is the system's preference folder used, since asking for it creates it. */
bool folders_find(Folders *folders, const Flags *flags, bool may_store, Problems *problems);
void folders_free(Folders *folders);

/* Stays where it is from session_open to session_close. */
typedef struct Session {
    const Folders *folders;
    Settings settings;
    uint64_t settings_stamp;
    Content *content;
    Fonts *fonts;
    Scenario *scenario;
    bool has_failed_expectation;
    Ui *ui;
} Session;

/* Returns false after adding problems. Close it either way. */
bool session_open(Session *session, const Flags *flags, const Folders *folders, Problems *problems);
void session_close(Session *session);

/* Starts the run that --seed asks for. It makes a save, so call it only once the run can be shown. */
void session_start(Session *session, const Flags *flags);

/* Stores settings that changed, checks on saving, and takes up settings and tile sets that were edited
 * outside the game. Returns whether the frame may have changed. */
bool session_sync(Session *session);

#endif
