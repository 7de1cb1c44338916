/* A breadth-first search over a grid of distances with a border of walls, so that no step checks bounds.
 * The queue is never wrapped, and so ends up as the list of flooded cells. */
#include "underfoot/grid/dijkstra.h"

#include <assert.h>

enum {
    WALL = -1
};

struct DijkstraMap {
    Rect bounds;
    int stride;
    int *distances;
    int *queue;
    int flooded;
};

static int index_of(const DijkstraMap *map, Point cell)
{
    return (cell.y + 1) * map->stride + cell.x + 1;
}

DijkstraMap *dijkstra_create(int width, int height)
{
    DijkstraMap *map = NEW(DijkstraMap, 1);
    const int cells = (width + 2) * (height + 2);
    *map = (DijkstraMap){{0, 0, width, height}, width + 2, NEW(int, cells), NEW(int, cells), 0};
    for (int i = 0; i < cells; i++) {
        map->distances[i] = WALL;
    }
    return map;
}

void dijkstra_free(DijkstraMap *map)
{
    if (map != NULL) {
        free(map->distances);
        free(map->queue);
        free(map);
    }
}

void dijkstra_reset(DijkstraMap *map, const BitGrid *fits)
{
    assert(fits->width == map->bounds.width && fits->height == map->bounds.height);
    FOR_EACH_CELL (cell, map->bounds) {
        map->distances[index_of(map, cell)] = bitgrid_get(fits, cell) ? UNREACHED : WALL;
    }
    map->flooded = 0;
}

static inline void reach(DijkstraMap *map, int cell, int distance, bool allowed)
{
    if (allowed && map->distances[cell] == UNREACHED) {
        map->distances[cell] = distance;
        map->queue[map->flooded++] = cell;
    }
}

void dijkstra_flood(DijkstraMap *map, const Point *goals, int count)
{
    map->flooded = 0;
    for (int i = 0; i < count; i++) {
        if (rect_contains(map->bounds, goals[i])) {
            reach(map, index_of(map, goals[i]), 0, true);
        }
    }
    for (int head = 0; head < map->flooded; head++) {
        const int cell = map->queue[head];
        const int distance = map->distances[cell] + 1;
        for (int side = -1; side <= 1; side += 2) {
            const int row = cell + side * map->stride;
            const bool open = map->distances[row] != WALL;
            reach(map, row, distance, true);
            reach(map, cell + side, distance, true);
            reach(map, row - 1, distance, open && map->distances[cell - 1] != WALL);
            reach(map, row + 1, distance, open && map->distances[cell + 1] != WALL);
        }
    }
}

int dijkstra_distance(const DijkstraMap *map, Point cell)
{
    const int distance = rect_contains(map->bounds, cell) ? map->distances[index_of(map, cell)] : WALL;
    return distance == WALL ? UNREACHED : distance;
}

int dijkstra_flooded_count(const DijkstraMap *map)
{
    return map->flooded;
}

Point dijkstra_flooded_cell(const DijkstraMap *map, int index)
{
    assert(index >= 0 && index < map->flooded);
    return (Point){map->queue[index] % map->stride - 1, map->queue[index] / map->stride - 1};
}
