/* Reading a creature or a carcass out of its components. */
#ifndef UNDERFOOT_GAME_RULES_ACTORS_H
#define UNDERFOOT_GAME_RULES_ACTORS_H

#include "state.h"

const CreatureDef *def_of(const Game *game, Entity entity);
int serial_of(const Game *game, Entity entity);
Body body_of(const Game *game, Entity entity);
Mover mover_of(const Game *game, Entity entity);

/* Dead weight, whatever it could do alive. */
Mover carcass_mover(Size size);

/* As it would be at another size. */
Mover mover_at_size(const Game *game, Entity entity, Size size);

/* What its gear adds. Only the hero has any. */
const Perks *perks_of(const Game *game, Entity entity);

/* A monster that is no ally. */
bool is_hostile(const Game *game, Entity entity);

/* The hero, or an ally. */
bool is_friendly(const Game *game, Entity entity);

bool has_trait(const Game *game, Entity entity, Trait trait);
/* NO_ENTITY unless the hero is riding. */
Entity mount_of(const Game *game);
bool is_mount(const Game *game, Entity entity);

bool is_prop(const Game *game, Entity entity);
bool is_chain(const Game *game, Entity entity);

/* With any cell of its core. */
bool stands_on(const Game *game, Entity entity, Ground ground);

/* Smashers break walls, and so does a hero grown to 3x3 or more. */
bool can_smash(const Game *game, Entity entity);

/* False from the moment of the killing blow, though the entity lasts until system_death. */
bool is_alive(const Game *game, Entity entity);

#endif
