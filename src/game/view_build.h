#ifndef UNDERFOOT_GAME_VIEW_BUILD_H
#define UNDERFOOT_GAME_VIEW_BUILD_H

#include "state.h"

/* Refills a View with what the hero knows or, with `reveal`, with everything. */
void view_build(const Game *game, View *view, bool reveal);

void view_free(View *view);

#endif
