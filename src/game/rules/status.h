/* An actor's statuses. They are values in one array, so each change holds at once. */
#ifndef UNDERFOOT_GAME_RULES_STATUS_H
#define UNDERFOOT_GAME_RULES_STATUS_H

#include "state.h"

/* With either of these, a monster has nothing more to decide this turn. */
#define STATUS_IDLE ((StatusFlags)(STATUS_HELPLESS | STATUS_RESTING))

/* With either of these, a body cannot step until it ends. */
#define STATUS_STUCK ((StatusFlags)(STATUS_HELPLESS | STATUS_HELD))

/* With any of these, a monster does not step this turn. */
#define STATUS_STANDING ((StatusFlags)(STATUS_STUCK | STATUS_RESTING))

/* Whether it has any of those flags. What is no actor has none. */
static inline bool has_status(const Game *game, Entity entity, StatusFlags any)
{
    const Statuses *statuses = ecs_get(game->world, entity, Statuses);
    return statuses != NULL && (statuses->flags & any) != 0;
}

/* Until the last with any of those flags ends: at least 1, or 0 if it has none. */
int status_turns(const Game *game, Entity entity, StatusFlags any);

/* A status never stacks: the later of the old end and the new stands. */
void status_give(Game *game, Entity entity, const StatusDef *status, int until);

/* Ends all that have any of those flags. */
void status_end(Game *game, Entity entity, StatusFlags any);

/* Ends those that have run their time by that round, but for a change of size. */
void statuses_expire(Statuses *statuses, int round);

/* For loading, where there is no entity yet. With no room left, it takes the place of the first to end. */
void statuses_add(Statuses *statuses, StatusTimer timer);

#endif
