/* Where an item or a skill may be aimed, and what it then reaches. view.h declares the rest. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_ITEM_AIM_H
#define UNDERFOOT_GAME_KNOWLEDGE_ITEM_AIM_H

#include "underfoot/game/view.h"

/* As view_aim_area, but stopped by that terrain, known or not. */
Area aim_area(const View *view, const TerrainMap *terrain, const ItemDef *item, Point target);

#endif
