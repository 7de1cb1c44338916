/* libtcod on a monster's search, with the same costs. It is given the fit mask and the place to end at. */
#include "route_cases.h"

#ifdef HAVE_LIBTCOD
#include <libtcod/path.h>

struct RoutePeer {
    const PathRequest *request;
    Rect bounds;
    TCOD_path_t path;
};

RoutePeer *libtcod_route_create(void)
{
    return NEW(RoutePeer, 1);
}

void libtcod_route_free(RoutePeer *peer)
{
    if (peer->path != NULL) {
        TCOD_path_delete(peer->path);
    }
    free(peer);
}

static float step_cost(int from_x, int from_y, int to_x, int to_y, void *state)
{
    const PathRequest *request = ((const RoutePeer *)state)->request;
    const Point ends[] = {{from_x, from_y}, {to_x, to_y}};
    const Point from = ends[request->is_backward];
    const Direction direction = direction_toward(from, ends[!request->is_backward]);
    const bool is_open =
        bitgrid_get(request->fits, ends[1]) && bitgrid_can_step(request->fits, from, direction);
    return is_open ? (float)request->step_cost(request->context, from, direction) : 0;
}

double libtcod_route_time(RoutePeer *peer, const PathRequest *request, Point end)
{
    const Rect bounds = bitgrid_bounds(request->fits);
    if (bounds.width != peer->bounds.width || bounds.height != peer->bounds.height) {
        if (peer->path != NULL) {
            TCOD_path_delete(peer->path);
        }
        peer->path = TCOD_path_new_using_function(bounds.width, bounds.height, step_cost, peer, 1);
        peer->bounds = bounds;
    }
    peer->request = request;
    const Point from = request->is_backward ? end : request->start;
    const Point to = request->is_backward ? request->start : end;
    const double start = bench_wall_ns();
    TCOD_path_compute(peer->path, from.x, from.y, to.x, to.y);
    return bench_wall_ns() - start;
}
#endif
