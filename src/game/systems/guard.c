/* Guards walk back to their posts, unless the hero is at their heels. */
#include "systems/systems.h"

#include "rules/route.h"
#include "rules/status.h"

enum {
    AT_ITS_HEELS = 2
};

static void guard(Game *game, Entity monster)
{
    const Point post = ecs_get(game->world, monster, Post)->at;
    const Body body = body_of(game, monster);
    RouteRequest route = route_request_of(game, monster);
    route.goal = (Rect){post.x, post.y, 1, 1};
    if (!is_mount(game, monster) && !has_status(game, monster, STATUS_STANDING) &&
        !point_equal(body.at, post) && body_distance(&body, &route.target) > AT_ITS_HEELS) {
        follow_route(game, &route);
    }
}

void system_guard(Game *game)
{
    act_in_order(game, WITH(Post), BUSY | WITH(Rooted), guard);
}
