/* The scenario or showcase that the command line names, played again whenever its files are saved. */
#ifndef UNDERFOOT_APP_SESSION_SCENARIO_H
#define UNDERFOOT_APP_SESSION_SCENARIO_H

#include "session.h"

bool session_has_scenario(const Session *session);

/* Returns false after adding problems. */
bool session_load_scenario(Session *session, Problems *problems);

/* Adds a problem for each expectation that fails. */
void session_play_scenario(Session *session, Problems *failures);

/* Changes whenever the scenario or a content file is saved, added or removed. 0 without a scenario. */
uint64_t session_scenario_stamp(const Session *session);

/* With the content loaded afresh. After a mistake in either, or once the player has begun a run of their own,
 * what is on screen plays on. */
void session_restart_scenario(Session *session, Problems *problems);

#endif
