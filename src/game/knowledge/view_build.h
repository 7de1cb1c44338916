/* view_build.c fills the Views that game_view and game_reveal return. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_VIEW_BUILD_H
#define UNDERFOOT_GAME_KNOWLEDGE_VIEW_BUILD_H

#include "state.h"

void view_free(View *view);

#endif
