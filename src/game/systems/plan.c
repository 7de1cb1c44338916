/* Chasers with costs or a target of their own find their way by A*. Those that find none fall back on
 * system_chase. */
#include "systems/systems.h"

#include "rules/ranking.h"
#include "rules/reach.h"
#include "rules/route.h"
#include "rules/status.h"

enum {
    /* A search grows with the crowd that it goes round, so the back of a crowd follows the shared maps. */
    MOST_PLANNERS = 64
};

static bool can_strike_from(const RouteRequest *route, Point at)
{
    const Placement *placement = &route->placement;
    return find_blow(route->game, placement->mover, placement->size.shape, at, &route->target, NULL);
}

static void plan(Game *game, Entity chaser)
{
    RouteRequest route = route_request_of(game, chaser);
    route.goal = places_touching(route.placement.size.shape, &route.target);
    route.arrives = can_strike_from;
    route.ends_in_crowd = true;
    if (follow_route(game, &route)) {
        ecs_defer_remove(game->world, chaser, Thwarted);
    }
}

static void list_planners(const Game *game, EcsMask with, EcsMask without, Ranking *chasers)
{
    const Point hero = body_of(game, game->hero).at;
    for (EcsQuery q = ecs_query(game->world, with | WITH(ChasingPlayer), without | BUSY | PINNED);
         ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        const Serial *serial = ecs_column(&q, Serial);
        const Statuses *statuses = ecs_column(&q, Statuses);
        for (int i = 0; i < q.count; i++) {
            if ((statuses[i].flags & STATUS_STANDING) == 0) {
                array_push(chasers,
                           ranked(q.entities[i], point_distance(position[i].at, hero), serial[i].number));
            }
        }
    }
}

static void plan_nearest(Game *game, Ranking *chasers)
{
    ranking_sort(chasers);
    for (int i = 0; i < int_min(chasers->count, MOST_PLANNERS); i++) {
        plan(game, chasers->items[i].entity);
    }
    array_free(chasers);
}

/* The extra step of the fast who are after something other than the hero. */
void system_plan_dash(Game *game)
{
    Ranking chasers = {0};
    list_planners(game, WITH(Target, Fast), ECS_NONE, &chasers);
    plan_nearest(game, &chasers);
}

void system_plan(Game *game)
{
    Ranking chasers = {0};
    list_planners(game, WITH(PlansRoute), ECS_NONE, &chasers);
    list_planners(game, WITH(Target), WITHOUT(PlansRoute), &chasers);
    plan_nearest(game, &chasers);
}
