/* A scenario file: a map, what is on it, and steps with expectations. See docs/scenarios.md. */
#ifndef UNDERFOOT_SIM_SCENARIO_H
#define UNDERFOOT_SIM_SCENARIO_H

#include "underfoot/game/game.h"
#include "underfoot/sim/challenge.h"

typedef struct Scenario Scenario;

/* Reads the file and sets its game up. Returns NULL after adding problems. */
Scenario *scenario_load(const Content *content, const char *path, Problems *problems);

/* The same from text. `name` stands for its path. */
Scenario *scenario_parse(const Content *content, const char *name, const char *text, Problems *problems);

/* Frees its game too. Safe on NULL. */
void scenario_free(Scenario *scenario);

const char *scenario_name(const Scenario *scenario);
Game *scenario_game(const Scenario *scenario);

/* Its `trial`. Returns NULL after adding problems if it has none, or none that suits its game as that stands.
 */
const Challenge *scenario_challenge(Scenario *scenario, Problems *problems);

/* Replaces its game with one as it was before any step. */
void scenario_reset(Scenario *scenario);

/* Told of each command. */
typedef struct Observer {
    void (*played)(void *context, Game *game, bool took_turn);
    void *context;
    void (*will_play)(void *context, Game *game, Command command); /* optional */
    void (*healed)(void *context); /* optional; never before the first command */
} Observer;

/* Plays the steps. Returns false after adding a problem for each expectation that fails, and each refusal
 * that none looks at. `observer` may be NULL. */
bool scenario_play(Scenario *scenario, const Observer *observer, Problems *problems);

/* The same, a command at a time. Each also checks the expectations that come before the next command.
 *
 *     scenario_begin(scenario, &problems);
 *     while (scenario_next_step(scenario) != NULL) {
 *         scenario_advance(scenario, NULL, &problems);
 *     }
 */
bool scenario_begin(Scenario *scenario, Problems *problems);
bool scenario_advance(Scenario *scenario, const Observer *observer, Problems *problems);

/* As it is written, or NULL if no command is left to play. */
const char *scenario_next_step(const Scenario *scenario);

int scenario_count_played(const Scenario *scenario);
int scenario_count_commands(const Scenario *scenario);

#endif
