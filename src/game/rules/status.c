#include "rules/status.h"

#include <assert.h>

int status_turns(const Game *game, Entity entity, StatusFlags any)
{
    const Statuses *statuses = ecs_get(game->world, entity, Statuses);
    int turns = 0;
    for (int i = 0; statuses != NULL && i < statuses->count; i++) {
        if ((statuses->items[i].def->flags & any) != 0) {
            turns = int_max(turns, int_max(1, statuses->items[i].until - game->round));
        }
    }
    return turns;
}

/* Keeps those that end after `round` or are resized, and have none of the flags. */
static void keep(Statuses *statuses, int round, StatusFlags ended)
{
    const int count = statuses->count;
    statuses->count = 0;
    statuses->flags = statuses->lasting;
    for (int i = 0; i < count; i++) {
        const StatusTimer timer = statuses->items[i];
        if ((timer.until > round || timer.def == &RESIZED) && (timer.def->flags & ended) == 0) {
            statuses->items[statuses->count++] = timer;
            statuses->flags |= timer.def->flags;
        }
    }
}

/* A change of size and wrath end only by their own rules. */
static void drop_first_to_end(Statuses *statuses)
{
    StatusTimer *first = NULL;
    FOR_EACH (StatusTimer, timer, statuses) {
        const bool may_go = (timer->def->flags & (STATUS_RESIZED | STATUS_WRATHFUL)) == 0;
        first = may_go && (first == NULL || timer->until < first->until) ? timer : first;
    }
    assert(first != NULL);
    first->until = INT_MIN;
    keep(statuses, INT_MIN, 0);
}

void statuses_add(Statuses *statuses, StatusTimer timer)
{
    for (int i = 0; i < statuses->count; i++) {
        if (statuses->items[i].def == timer.def) {
            statuses->items[i].until = int_max(statuses->items[i].until, timer.until);
            return;
        }
    }
    if (statuses->count == STATUSES_MAX) {
        drop_first_to_end(statuses);
    }
    statuses->items[statuses->count++] = timer;
    statuses->flags |= timer.def->flags;
}

void status_give(Game *game, Entity entity, const StatusDef *status, int until)
{
    Statuses *statuses = ecs_get(game->world, entity, Statuses);
    if (statuses != NULL) {
        statuses_add(statuses, (StatusTimer){status, until});
    }
}

void status_end(Game *game, Entity entity, StatusFlags any)
{
    Statuses *statuses = ecs_get(game->world, entity, Statuses);
    if (statuses != NULL) {
        keep(statuses, INT_MIN, any);
    }
}

void statuses_expire(Statuses *statuses, int round)
{
    keep(statuses, round, 0);
}
