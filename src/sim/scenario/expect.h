/* An `expect` step: any part of the state, written as YAML, and words that the log should hold. */
#ifndef UNDERFOOT_SIM_SCENARIO_EXPECT_H
#define UNDERFOOT_SIM_SCENARIO_EXPECT_H

#include "underfoot/game/game.h"

/* Checks the top-level keys, so that a typo is found before any step is played. */
void expect_validate(Reader *reader, const YamlNode *expectation);

/* Adds a problem for each difference, and after the last a picture of the floor.
 * `told` is the log since the expectation before. */
bool expect_holds(Reader *reader, const YamlNode *expectation, Game *game, const char *told);

#endif
