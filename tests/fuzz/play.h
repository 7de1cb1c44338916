/* For the fuzz targets whose input ends up as a game. */
#ifndef UNDERFOOT_TESTS_FUZZ_PLAY_H
#define UNDERFOOT_TESTS_FUZZ_PLAY_H

#include "fuzz.h"

#include "underfoot/game/inspect.h"

/* The shipped content, loaded once. */
const Content *fuzz_content(void);

/* Plays commands that depend only on the game, and aborts if an invariant breaks. */
void fuzz_play(Game *game, int commands);

#endif
