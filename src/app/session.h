/* All that is loaded to show the game, with or without a window. */
#ifndef UNDERFOOT_APP_SESSION_H
#define UNDERFOOT_APP_SESSION_H

#include "folders.h"

#include "underfoot/base/watcher.h"
#include "underfoot/sim/showcase.h"
#include "underfoot/ui/ui.h"

/* Stays where it is from session_open to session_close. */
typedef struct Session {
    const Folders *folders;
    Settings settings;
    uint64_t settings_stamp;
    bool is_window_new;
    bool are_settings_unstored;
    ModLibrary mods;
    Content *content;
    Fonts *fonts;
    Scenario *scenario;
    const char *scenario_path; /* NULL without one */
    Showcase showcase;         /* in its place, if that has an id */
    uint64_t scenario_stamp;   /* of that file and all the content */
    bool has_failed_expectation;
    bool was_ended_by_system; /* as by SIGTERM, so that nobody may be there to read a message */
    Ui *ui;
} Session;

/* Returns false after adding problems. Close it either way. */
bool session_open(Session *session, const Flags *flags, const Folders *folders, Problems *problems);
void session_close(Session *session);

/* Starts the run that --seed asks for. It makes a save, so call it only once the run can be shown. */
void session_start(Session *session, const Flags *flags);

/* Prints, shows and frees problems that the game goes on after. */
void session_warn(const Session *session, Problems *problems);

void session_remember_window(Session *session, WindowSize size);

/* Stores settings that changed, and checks on saving. Returns whether the frame may have changed. */
bool session_sync(Session *session);

/* Takes up settings, tile sets, mods, and a scenario and its content that were edited outside the game, and
 * arms the watcher for the next edit. Returns whether the frame may have changed. */
bool session_take_edits(Session *session, Watcher *watcher);

#endif
