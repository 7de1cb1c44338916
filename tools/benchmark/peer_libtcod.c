/* libtcod at its best: everything is made beforehand, and a diagonal step costs 1, as it does in the game. */
#include "grid_cases.h"

#ifdef HAVE_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>

typedef struct Crop {
    TCOD_Map *map;
    Point origin;
} Crop;

typedef struct Peer {
    const GridJob *job;
    ARRAY(Crop) crops;
    TCOD_dijkstra_t dijkstra;
    TCOD_path_t path;
} Peer;

static TCOD_Map *add_crop(Peer *peer, Rect area, Point origin)
{
    TCOD_Map *map = TCOD_map_new(area.width, area.height);
    FOR_EACH_CELL (cell, area) {
        TCOD_map_set_properties(map, cell.x - area.x, cell.y - area.y, bitgrid_get(peer->job->clear, cell),
                                bitgrid_get(&peer->job->open, cell));
    }
    array_push(&peer->crops, (Crop){map, {origin.x - area.x, origin.y - area.y}});
    return map;
}

static TCOD_Map *add_whole_map(Peer *peer)
{
    return add_crop(peer, bitgrid_bounds(&peer->job->open), (Point){0, 0});
}

static void finish(void *state)
{
    Peer *peer = state;
    if (peer->dijkstra != NULL) {
        TCOD_dijkstra_delete(peer->dijkstra);
    }
    if (peer->path != NULL) {
        TCOD_path_delete(peer->path);
    }
    FOR_EACH (Crop, crop, &peer->crops) {
        TCOD_map_delete(crop->map);
    }
    array_free(&peer->crops);
    free(peer);
}

static Peer *peer_create(const GridJob *job)
{
    Peer *peer = NEW(Peer, 1);
    peer->job = job;
    return peer;
}

static void run_sight(void *state)
{
    const Peer *peer = state;
    FOR_EACH (const Crop, crop, &peer->crops) {
        TCOD_map_compute_fov(crop->map, crop->origin.x, crop->origin.y, peer->job->radius, true, FOV_SHADOW);
    }
}

/* libtcod clears a whole map for each view, so each gets one no larger than its radius needs. */
Side libtcod_sight(const GridJob *job)
{
    Peer *peer = peer_create(job);
    FOR_EACH (const Point, origin, &job->cells) {
        const Rect reach = rect_grow((Rect){origin->x, origin->y, 1, 1}, job->radius);
        add_crop(peer, rect_intersection(reach, bitgrid_bounds(&job->open)), *origin);
    }
    return (Side){.state = peer, .run = run_sight, .finish = finish};
}

static void run_flood(void *state)
{
    const Peer *peer = state;
    FOR_EACH (const Point, goal, &peer->job->cells) {
        TCOD_dijkstra_compute(peer->dijkstra, goal->x, goal->y);
    }
}

Side libtcod_flood(const GridJob *job)
{
    Peer *peer = peer_create(job);
    peer->dijkstra = TCOD_dijkstra_new(add_whole_map(peer), 1);
    return (Side){.state = peer, .run = run_flood, .finish = finish};
}

static void run_paths(void *state)
{
    const Peer *peer = state;
    const Point *cells = peer->job->cells.items;
    for (int i = 1; i < peer->job->cells.count; i++) {
        TCOD_path_compute(peer->path, cells[i - 1].x, cells[i - 1].y, cells[i].x, cells[i].y);
    }
}

static float step_cost(int from_x __attribute__((unused)), int from_y __attribute__((unused)), int x, int y,
                       void *state)
{
    const TCOD_Map *map = state;
    return map->cells[y * map->width + x].walkable ? (float)cost_of_cell((Point){x, y}) : 0;
}

Side libtcod_path(const GridJob *job)
{
    Peer *peer = peer_create(job);
    TCOD_Map *map = add_whole_map(peer);
    peer->path = job->has_costs ? TCOD_path_new_using_function(map->width, map->height, step_cost, map, 1)
                                : TCOD_path_new_using_map(map, 1);
    return (Side){.state = peer, .run = run_paths, .finish = finish};
}
#endif
