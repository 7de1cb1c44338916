/* view_build.c fills the Views that game_view and game_reveal return. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_VIEW_BUILD_H
#define UNDERFOOT_GAME_KNOWLEDGE_VIEW_BUILD_H

#include "state.h"

void view_free(View *view);

/* As view_aim_area, but stopped by that terrain, known or not. */
Area aim_area(const View *view, const TerrainMap *terrain, const ItemDef *item, Point target);

#endif
