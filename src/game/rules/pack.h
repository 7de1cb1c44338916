/* What the hero carries: one entity for each kind of item. */
#ifndef UNDERFOOT_GAME_RULES_PACK_H
#define UNDERFOOT_GAME_RULES_PACK_H

#include "rules/actors.h"

/* The item of that kind that has the component `where`, or NO_ENTITY. */
Entity find_item(const Game *game, const ItemDef *def, EcsMask where);

/* False where the hero is alive only by the health of what would come off. */
bool survives_wearing(const Game *game, const ItemDef *def);

/* From the floor or from an offer. A relic is put on, and so is gear whose place is empty. Flushes. */
void take_item(Game *game, Entity item);

/* In place of any other weapon, or any other armour. Flushes. */
void wear_item(Game *game, Entity item);

/* Gives gear with `per_floor` all its charges. */
void recharge_pack(Game *game);

/* Sums the perks of all that is worn, and notes what the pack listens for. */
void total_perks(Game *game);

/* Takes an item that lies on the map, and tells of it. */
void take_from_ground(Game *game, Entity item);

#endif
