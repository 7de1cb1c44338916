/* Costs are small whole numbers, and one stride raises a path's estimate by less than BUCKETS, so the open
 * list is a ring of buckets, one for each estimate. A bucket is a stack: among equals the newest goes first,
 * which drives the search on toward the goal. Nodes carry the number of the search that wrote them, so
 * nothing is cleared between searches.
 *
 * Where every step costs 1, steps are pruned as moves.h says, and a straight stride runs on for as long as
 * that leaves it no choice, as in jump point search. */
#include "underfoot/grid/astar.h"

#include "lookahead.h"
#include "moves.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum {
    BUCKETS = 64
};

_Static_assert(STEP_MAX_COST + 1 < BUCKETS && 2 * (ROW_LOOKAHEAD + 1) < BUCKETS,
               "a stride must not lap the ring");

typedef struct Node {
    int cost;
    uint16_t search;
    uint8_t arrival; /* the Direction of the stride that led here */
    uint8_t steps;   /* and its length */
} Node;

typedef struct Entry {
    Point cell;
    int cost;
    unsigned arrival;
} Entry;

typedef ARRAY(Entry) Bucket;

struct Pathfinder {
    Rect bounds;
    Node *nodes;
    uint16_t search;
    Bucket buckets[BUCKETS];
    int highest_estimate;
    Pruning pruning;
    Moves allowed[NEIGHBOURHOODS];
};

static Moves allowed_in(unsigned neighbourhood)
{
    unsigned fitting = 0;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        const Point cell = point_step((Point){1, 1}, direction);
        fitting |= (neighbourhood >> (cell.y * 3 + cell.x) & 1U) << direction;
    }
    return moves_allowed((Moves)fitting);
}

Pathfinder *pathfinder_create(int width, int height)
{
    Pathfinder *finder = NEW(Pathfinder, 1);
    finder->bounds = (Rect){0, 0, width, height};
    finder->nodes = NEW(Node, width * height);
    finder->pruning = pruning_create();
    for (unsigned neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
        finder->allowed[neighbourhood] = allowed_in(neighbourhood);
    }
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

/* Both halves are worked out, since a branch between them could not be predicted. */
static inline bool improves(const Pathfinder *finder, Point cell, int cost)
{
    const Node *node = node_at(finder, cell);
    return (node->search != finder->search) | (cost < node->cost);
}

static inline int steps_to(Rect goal, Point cell)
{
    const int dx = int_max(goal.x - cell.x, cell.x - (goal.x + goal.width - 1));
    const int dy = int_max(goal.y - cell.y, cell.y - (goal.y + goal.height - 1));
    return int_max(0, int_max(dx, dy));
}

static inline void offer(Pathfinder *finder, Rect goal, Point cell, int cost, unsigned arrival, int steps)
{
    if (improves(finder, cell, cost)) {
        *node_at(finder, cell) = (Node){cost, finder->search, (uint8_t)arrival, (uint8_t)steps};
        const int estimate = cost + steps_to(goal, cell);
        Bucket *bucket = &finder->buckets[(unsigned)estimate % BUCKETS];
        array_push(bucket, (Entry){cell, cost, arrival});
        finder->highest_estimate = int_max(finder->highest_estimate, estimate);
    }
}

static inline Moves moves_from(const Pathfinder *finder, const BitGrid *fits, Point cell, unsigned arrival)
{
    return moves_worth_trying(&finder->pruning, finder->allowed[neighbourhood_of(fits, cell)], arrival);
}

static Point advance(Point from, Point step, int times)
{
    return (Point){from.x + step.x * times, from.y + step.y * times};
}

/* Stops at the goal, and offers nothing if it ends in a wall. */
static void stride(Pathfinder *finder, const PathRequest *request, Entry from, Direction direction)
{
    const Point step = point_step((Point){0, 0}, direction);
    const Point next = point_add(from.cell, step);
    int further = plain_steps(request->fits, next, step);
    const int to_goal = steps_to(request->goal, next);
    if (to_goal < further && steps_to(request->goal, advance(next, step, to_goal)) == 0) {
        further = to_goal;
    }
    const Point end = advance(next, step, further);
    if ((*word_of(request->fits, end.x, end.y) >> (end.x & 63) & 1U) != 0) {
        offer(finder, request->goal, end, from.cost + 1 + further, direction, 1 + further);
    }
}

/* The diagonal steps that do not near the target along both axes. */
static inline unsigned stray_diagonals(Point from, Point target)
{
    const unsigned east = 1U << NORTH_EAST | 1U << SOUTH_EAST;
    const unsigned west = 1U << NORTH_WEST | 1U << SOUTH_WEST;
    const unsigned north = 1U << NORTH_EAST | 1U << NORTH_WEST;
    const unsigned south = 1U << SOUTH_EAST | 1U << SOUTH_WEST;
    return (target.x <= from.x) * east | (target.x >= from.x) * west | (target.y >= from.y) * north |
           (target.y <= from.y) * south;
}

/* A stray diagonal often ties with the direct way, so it is offered first, to be tried last. */
static void expand_evenly(Pathfinder *finder, const PathRequest *request, Entry from)
{
    const unsigned moves = moves_from(finder, request->fits, from.cell, from.arrival);
    const unsigned strays = stray_diagonals(from.cell, (Point){request->goal.x, request->goal.y});
    for (unsigned rest = (moves & strays) | (moves & ~strays) << ALL_DIRECTIONS; rest != 0;
         rest &= rest - 1) {
        const Direction direction = (Direction)(__builtin_ctz(rest) % ALL_DIRECTIONS);
        if (direction_is_diagonal(direction)) {
            offer(finder, request->goal, point_step(from.cell, direction), from.cost + 1, direction, 1);
        } else {
            stride(finder, request, from, direction);
        }
    }
}

/* Asks the cost only of steps that could help. Straight ones are offered last, so they are tried first. */
static void expand_by_cost(Pathfinder *finder, const PathRequest *request, Entry from)
{
    unsigned useful = 0;
    for (unsigned rest = moves_from(finder, request->fits, from.cell, NO_ARRIVAL); rest != 0;
         rest &= rest - 1) {
        const Direction direction = (Direction)__builtin_ctz(rest);
        useful |= (unsigned)improves(finder, point_step(from.cell, direction), from.cost + 1)
                  << (NORTH_WEST - direction);
    }
    for (; useful != 0; useful &= useful - 1) {
        const Direction direction = (Direction)(NORTH_WEST - __builtin_ctz(useful));
        const int step = request->step_cost(request->context, from.cell, direction);
        assert(step >= STEP_BLOCKED && step <= STEP_MAX_COST);
        if (step != STEP_BLOCKED) {
            offer(finder, request->goal, point_step(from.cell, direction), from.cost + step, direction, 1);
        }
    }
}

static void trace_back(const Pathfinder *finder, Point cell, Points *path)
{
    for (const Node *node = node_at(finder, cell); node->arrival != NO_ARRIVAL;
         node = node_at(finder, cell)) {
        for (int i = 0; i < node->steps; i++) {
            array_push(path, cell);
            cell = point_step(cell, direction_opposite((Direction)node->arrival));
        }
    }
    for (int first = 0, last = path->count - 1; first < last; first++, last--) {
        const Point swapped = path->items[first];
        path->items[first] = path->items[last];
        path->items[last] = swapped;
    }
}

static void begin_search(Pathfinder *finder, const PathRequest *request)
{
    if (++finder->search == 0) {
        memset(finder->nodes, 0, (size_t)finder->bounds.width * (size_t)finder->bounds.height * sizeof(Node));
        finder->search = 1;
    }
    for (int i = 0; i < BUCKETS; i++) {
        finder->buckets[i].count = 0;
    }
    finder->highest_estimate = -1;
    if (rect_contains(finder->bounds, request->start)) {
        offer(finder, request->goal, request->start, 0, NO_ARRIVAL, 0);
    }
}

static bool is_goal(const PathRequest *request, Point cell)
{
    return rect_contains(request->goal, cell) &&
           (request->is_goal == NULL || request->is_goal(request->context, cell));
}

int path_find(Pathfinder *finder, const PathRequest *request, Points *path)
{
    assert(request->fits->width == finder->bounds.width && request->fits->height == finder->bounds.height);
    path->count = 0;
    begin_search(finder, request);
    const int limit = request->max_cost > 0 ? request->max_cost : INT_MAX;
    for (int estimate = steps_to(request->goal, request->start);
         estimate <= int_min(finder->highest_estimate, limit); estimate++) {
        for (Bucket *bucket = &finder->buckets[estimate % BUCKETS]; bucket->count > 0;) {
            const Entry entry = bucket->items[--bucket->count];
            if (node_at(finder, entry.cell)->cost != entry.cost) {
                continue; /* a cheaper way here was found since */
            }
            if (entry.cost == estimate && is_goal(request, entry.cell)) {
                trace_back(finder, entry.cell, path);
                return entry.cost;
            }
            if (request->step_cost == NULL) {
                expand_evenly(finder, request, entry);
            } else {
                expand_by_cost(finder, request, entry);
            }
        }
    }
    return -1;
}
