/* Moving a body to where body_fit has allowed it, with all that follows: limbs come along as far as they fit,
 * any wind-up is spoiled, and the ground feels its weight. */
#ifndef UNDERFOOT_GAME_RULES_MOVE_H
#define UNDERFOOT_GAME_RULES_MOVE_H

#include "rules/placement.h"

/* Perhaps at a new size. It carries its rider; and a rider that is placed has got off. */
void body_place(Game *game, Entity entity, Point at, Size size);

/* A step of its own. Each segment of a chain takes the place of the one before it. */
void body_step(Game *game, Entity entity, Direction direction);

/* For a head that its own body blocks: the tail becomes the head if it is nearer the hero, or else curls in.
 */
void chain_untangle(Game *game, Entity entity);

/* To face the other way, if it has one and there is room. */
bool body_turn(Game *game, Entity entity);

/* Puts a rider on another cell of a mount. */
void rider_move(Game *game, Point to);

#endif
