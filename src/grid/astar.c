/* Costs are small whole numbers, and one step raises a path's estimate by at most STEP_MAX_COST + 1, so
 * the open list is a ring of buckets, one for each estimate. A bucket is a stack: among equals the newest
 * goes first, which drives the search on toward the goal. Nodes carry the number of the search that wrote
 * them, so nothing is cleared between searches. */
#include "underfoot/grid/astar.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum {
    BUCKETS = 64
};

_Static_assert(STEP_MAX_COST + 1 < BUCKETS, "a step must not lap the ring");

typedef struct Node {
    int cost;
    uint16_t search;
    uint8_t arrival; /* the Direction of the step that led here */
} Node;

struct Pathfinder {
    Rect bounds;
    Node *nodes;
    uint16_t search;
    Points buckets[BUCKETS];
    int waiting;
};

Pathfinder *pathfinder_create(int width, int height)
{
    Pathfinder *finder = NEW(Pathfinder, 1);
    finder->bounds = (Rect){0, 0, width, height};
    finder->nodes = NEW(Node, width * height);
    return finder;
}

void pathfinder_free(Pathfinder *finder)
{
    if (finder == NULL) {
        return;
    }
    for (int i = 0; i < BUCKETS; i++) {
        array_free(&finder->buckets[i]);
    }
    free(finder->nodes);
    free(finder);
}

static Node *node_at(const Pathfinder *finder, Point cell)
{
    return &finder->nodes[cell.y * finder->bounds.width + cell.x];
}

static int steps_to(Rect goal, Point cell)
{
    const int dx = int_max(goal.x - cell.x, cell.x - (goal.x + goal.width - 1));
    const int dy = int_max(goal.y - cell.y, cell.y - (goal.y + goal.height - 1));
    return int_max(0, int_max(dx, dy));
}

static void begin_search(Pathfinder *finder)
{
    if (++finder->search == 0) {
        memset(finder->nodes, 0, (size_t)(finder->bounds.width * finder->bounds.height) * sizeof(Node));
        finder->search = 1;
    }
    for (int i = 0; i < BUCKETS; i++) {
        finder->buckets[i].count = 0;
    }
    finder->waiting = 0;
}

static inline void offer(Pathfinder *finder, Rect goal, Point cell, int cost, Direction arrival)
{
    Node *node = node_at(finder, cell);
    if (node->search != finder->search || cost < node->cost) {
        *node = (Node){cost, finder->search, (uint8_t)arrival};
        Points *bucket = &finder->buckets[(cost + steps_to(goal, cell)) % BUCKETS];
        array_push(bucket, cell);
        finder->waiting++;
    }
}

/* Straight steps are offered last, so that they are tried first. */
static void expand(Pathfinder *finder, const PathRequest *request, Point cell, int cost)
{
    for (int i = ALL_DIRECTIONS - 1; i >= 0; i--) {
        const Direction direction = (Direction)i;
        if (!bitgrid_can_step(request->fits, cell, direction)) {
            continue;
        }
        const int step = request->step_cost ? request->step_cost(request->context, cell, direction) : 1;
        assert(step >= STEP_BLOCKED && step <= STEP_MAX_COST);
        if (step != STEP_BLOCKED) {
            offer(finder, request->goal, point_step(cell, direction), cost + step, direction);
        }
    }
}

static void trace_back(const Pathfinder *finder, Point start, Point end, Points *path)
{
    for (Point cell = end; !point_equal(cell, start);) {
        array_push(path, cell);
        cell = point_step(cell, direction_opposite((Direction)node_at(finder, cell)->arrival));
    }
    for (int first = 0, last = path->count - 1; first < last; first++, last--) {
        const Point swapped = path->items[first];
        path->items[first] = path->items[last];
        path->items[last] = swapped;
    }
}

int path_find(Pathfinder *finder, const PathRequest *request, Points *path)
{
    assert(request->fits->width == finder->bounds.width && request->fits->height == finder->bounds.height);
    path->count = 0;
    if (!rect_contains(finder->bounds, request->start)) {
        return -1;
    }
    begin_search(finder);
    offer(finder, request->goal, request->start, 0, NORTH);
    const int limit = request->max_cost > 0 ? request->max_cost : INT_MAX;
    for (int estimate = steps_to(request->goal, request->start); finder->waiting > 0 && estimate <= limit;
         estimate++) {
        for (Points *bucket = &finder->buckets[estimate % BUCKETS]; bucket->count > 0; finder->waiting--) {
            const Point cell = bucket->items[--bucket->count];
            const int cost = node_at(finder, cell)->cost;
            if (cost + steps_to(request->goal, cell) != estimate) {
                continue; /* a cheaper way here was found since */
            }
            if (rect_contains(request->goal, cell) &&
                (request->is_goal == NULL || request->is_goal(request->context, cell))) {
                trace_back(finder, request->start, cell, path);
                return cost;
            }
            expand(finder, request, cell, cost);
        }
    }
    return -1;
}
