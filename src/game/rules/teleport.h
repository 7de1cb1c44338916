/* Moving bodies without crossing the cells between. Each returns false, with a refusal, if nothing moved. */
#ifndef UNDERFOOT_GAME_RULES_TELEPORT_H
#define UNDERFOOT_GAME_RULES_TELEPORT_H

#include "rules/placement.h"

bool swap_places(Game *game, Entity source, Entity other);

/* To any place at which the body covers `cell`. */
bool teleport(Game *game, Entity entity, Point cell);

#endif
