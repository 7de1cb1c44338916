/* Making entities. All but defer_spawn move rows at once, which ends any query and any pointer to a
 * component. */
#ifndef UNDERFOOT_GAME_RULES_SPAWN_H
#define UNDERFOOT_GAME_RULES_SPAWN_H

#include "rules/actors.h"

/* With a Serial, as every entity has. */
Entity defer_spawn(Game *game, EcsMask components);

/* With no place yet: entering a floor gives it one. */
Entity spawn_hero(Game *game, const CreatureDef *def, int health);

/* Each returns NO_ENTITY if the core does not fit there. A monster has no limbs until limbs_sprout. */
Entity spawn_monster(Game *game, const CreatureDef *def, Point at);
/* A prop, or the carcass of a creature. */
Entity spawn_inert(Game *game, const CreatureDef *def, Size size, Point at);

/* What it then has. */
EcsMask inert_components(const CreatureDef *def);
int inert_health(const CreatureDef *def);

/* As spawn_monster at each place in turn. */
void spawn_pack(Game *game, const CreatureDef *def, bool is_mirrored, const Point *places, int count,
                Entity *monsters);

/* `where` is one of Position, Carried or Offered; or nothing, for one that is taken at once. */
Entity spawn_item(Game *game, const ItemDef *def, EcsMask where);

/* For one that appears in the thick of things: it knows of the hero, but does not act until its next turn. */
void join_the_fight(Game *game, Entity monster);

#endif
