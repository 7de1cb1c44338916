/* Reading a creature or a carcass out of its components, and acting on many of them in a fixed order. */
#ifndef UNDERFOOT_GAME_RULES_ACTORS_H
#define UNDERFOOT_GAME_RULES_ACTORS_H

#include "state.h"

typedef ARRAY(Entity) Entities;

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

/* Those that match, by serial number. Free the result. */
Entities entities_in_order(const Game *game, EcsMask with, EcsMask without);

/* The same, of only those that pass a test. */
typedef bool EntityTest(const Game *game, Entity entity);
Entities entities_where(const Game *game, EcsMask with, EcsMask without, EntityTest *test);

typedef void EntityAction(Game *game, Entity entity);

/* For systems whose order matters. It flushes after each action, and skips any that no longer matches. */
void act_in_order(Game *game, EcsMask with, EcsMask without, EntityAction *action);

/* The same, for only those that pass a test at the start. */
void act_where(Game *game, EcsMask with, EcsMask without, EntityTest *test, EntityAction *action);

#endif
