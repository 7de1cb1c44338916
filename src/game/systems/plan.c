/* Chasers with costs of their own find their way by A*. Those that find none fall back on system_chase. */
#include "systems/systems.h"

#include "rules/ranking.h"
#include "rules/route.h"
#include "rules/senses.h"

enum {
    /* A search grows with the crowd that it goes round, so the back of a crowd follows the shared maps. */
    MOST_PLANNERS = 64
};

static bool can_strike_from(const RouteRequest *route, Point at)
{
    const Mould *mould = &route->mould;
    return find_blow(route->game, mould->mover, mould->size.shape, at, &route->hero, NULL);
}

static void plan(Game *game, Entity chaser)
{
    RouteRequest route = route_request_of(game, chaser);
    route.goal = places_touching(route.mould.size.shape, &route.hero);
    route.arrives = can_strike_from;
    route.ends_in_crowd = true;
    if (set_out(game, &route)) {
        ecs_defer_remove(game->world, chaser, Thwarted);
    }
}

void system_plan(Game *game)
{
    const Point hero = body_of(game, game->hero).at;
    Ranking chasers = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(PlansRoute, ChasingPlayer), BUSY | PINNED); ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        const Serial *serial = ecs_column(&q, Serial);
        for (int i = 0; i < q.count; i++) {
            array_push(&chasers,
                       ranked(q.entities[i], point_distance(position[i].at, hero), serial[i].number));
        }
    }
    ranking_sort(&chasers);
    for (int i = 0; i < int_min(chasers.count, MOST_PLANNERS); i++) {
        plan(game, chasers.items[i].entity);
    }
    array_free(&chasers);
}
