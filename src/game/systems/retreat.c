/* A hurt monster that cannot get at the hero backs out of sight, and heals. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/route.h"
#include "rules/senses.h"
#include "rules/status.h"

static bool is_hidden(const RouteRequest *route, Point at)
{
    const Body core = {.at = at, .size = route->placement.size};
    return !hero_sees_body(route->game, &core);
}

static void retreat(Game *game, Entity monster)
{
    const Health *health = ecs_get(game->world, monster, Health);
    if (health->current == health->max || game->mount != 0 || has_status(game, monster, STATUS_STANDING)) {
        return;
    }
    RouteRequest route = route_request_of(game, monster);
    route.goal = terrain_bounds(terrain_of(game));
    route.arrives = is_hidden;
    if (!follow_route(game, &route)) {
        ecs_defer_remove(game->world, monster, WantsToMove);
    }
    /* It heals on the way too, so that having nowhere to hide never makes it a free kill. */
    heal(game, monster, monster, def_of(game, monster)->retreats);
}

void system_retreat(Game *game)
{
    act_in_order(game, WITH(Retreats, Thwarted), (BUSY & ~WITH(WantsToMove)) | WITH(Rooted, Target), retreat);
}
