/* Moving bodies against their will. Each returns false, with a refusal, if nothing moved or was hurt. */
#ifndef UNDERFOOT_GAME_RULES_PUSH_H
#define UNDERFOOT_GAME_RULES_PUSH_H

#include "rules/placement.h"

/* Whether it is alive, and neither rooted nor fixed. */
bool can_be_moved(Game *game, Entity entity);

/* Returns how many of the cells it had left to go when something stopped it. Gives no refusal. */
int push(Game *game, Entity entity, Direction direction, int cells);

/* A rider is only thrown off. Any other goes
 * away from the source by `force` cells, less one for each size above normal. Whatever stops it short hurts
 * it by the cells that it had left to go. */
bool knock_back(Game *game, Entity source, Entity victim, int force);

/* Draws the lighter of the two toward the other. */
bool pull_together(Game *game, Entity source, Entity other);

/* One cell, to any place no worse than `worst` that is clear of the shover's next step. Gives no refusal. */
bool shove_aside(Game *game, Entity victim, Entity shover, Direction direction, Fit worst);

/* Whether a body that crushes may treat the other as no obstacle. */
bool outweighs(const Game *game, int weight, Entity other);

/* Shoves lighter bodies out of a step's way, and crushes those with no room; only a `marked` attack does
 * either to the hero. Returns whether the way is now clear. */
bool barge(Game *game, Entity entity, Direction direction, bool marked);

#endif
