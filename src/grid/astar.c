/* Costs are small whole numbers, and one stride raises a path's estimate by less than BUCKETS, so the open
 * list is a ring of buckets, one for each estimate. A bucket is a stack: among equals the newest goes first,
 * which drives the search on toward the goal. A cell's score is the search's par less its cost, and par
 * rises for each search by more than any path costs, so old scores lose without being cleared.
 *
 * Plain steps are pruned as moves.h says, as if all that is not plain were wall, and a straight stride runs
 * on for as long as that leaves it no choice, as in jump point search. Every other step is tried, and
 * nothing is pruned after it. So a step is only ever left out for a plain way that is no dearer. */
#include "underfoot/grid/astar.h"

#include "lookahead.h"
#include "moves.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum {
    BUCKETS = 64,
    LOOKAHEAD = 30, /* the steps of a stride after its first */
};

_Static_assert(STEP_MAX_COST + 1 < BUCKETS && 2 * (LOOKAHEAD + 1) < BUCKETS,
               "a stride must not lap the ring");
_Static_assert(BACKWARD_MAX_SIDE + 1 < BUCKETS, "nor must the cells of a goal");

/* The last stride of the best way to a cell. One of no steps is where the search set out. */
typedef struct Trail {
    uint8_t direction : 3;
    uint8_t steps : 5;
} Trail;

typedef struct Entry {
    Point cell;
    int cost;
    unsigned arrival; /* for pruning */
} Entry;

typedef ARRAY(Entry) Bucket;

struct Pathfinder {
    Rect bounds;
    int cells;
    uint32_t *scores;
    Trail *trails;
    uint32_t par;
    Bucket buckets[BUCKETS];
    Pruning pruning;
    Moves allowed[NEIGHBOURHOODS];
};

typedef struct PathSearch {
    Pathfinder *finder;
    const PathRequest *request;
    Masks masks;
    uint32_t *scores;
    Trail *trails;
    uint32_t par;
    bool is_backward;
    Rect target; /* the end that it heads for */
    int highest_estimate;
} PathSearch;

Pathfinder *pathfinder_create(int width, int height)
{
    Pathfinder *finder = NEW(Pathfinder, 1);
    finder->bounds = (Rect){0, 0, width, height};
    finder->cells = width * height;
    finder->scores = NEW(uint32_t, finder->cells);
    finder->trails = NEW(Trail, finder->cells);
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
    free(finder->scores);
    free(finder->trails);
    free(finder);
}

static inline int index_of(const PathSearch *search, Point cell)
{
    return cell.y * search->masks.plain.width + cell.x;
}

static inline uint32_t score_of(const PathSearch *search, int cost)
{
    return search->par - (uint32_t)cost;
}

static inline bool improves(const PathSearch *search, Point cell, int cost)
{
    return score_of(search, cost) > search->scores[index_of(search, cell)];
}

static inline void record(PathSearch *search, Entry entry, Direction direction, int steps)
{
    const int index = index_of(search, entry.cell);
    search->scores[index] = score_of(search, entry.cost);
    search->trails[index] = (Trail){direction & 7U, (unsigned)steps & 31U};
}

static inline void enqueue(PathSearch *search, Entry entry)
{
    const int estimate = entry.cost + rect_distance(search->target, entry.cell);
    Bucket *bucket = &search->finder->buckets[(unsigned)estimate % BUCKETS];
    array_push(bucket, entry);
    search->highest_estimate = int_max(search->highest_estimate, estimate);
}

static inline void offer(PathSearch *search, Entry entry, Direction direction, int steps)
{
    if (improves(search, entry.cell, entry.cost)) {
        record(search, entry, direction, steps);
        enqueue(search, entry);
    }
}

static Point advance(Point from, Point step, int times)
{
    return (Point){from.x + step.x * times, from.y + step.y * times};
}

/* How far a straight run may go on from a cell without passing the target. */
static inline int longest_run(Rect target, Point cell, Point step)
{
    const bool is_in_line = step.y == 0 ? (unsigned)(cell.y - target.y) < (unsigned)target.height
                                        : (unsigned)(cell.x - target.x) < (unsigned)target.width;
    if (!is_in_line) {
        return LOOKAHEAD;
    }
    const int steps = rect_distance(target, cell);
    return rect_distance(target, advance(cell, step, steps)) == 0 ? int_min(steps, LOOKAHEAD) : LOOKAHEAD;
}

/* Offers nothing if it ends in a wall. */
static inline void stride(PathSearch *search, Entry from, Direction direction)
{
    const Point step = point_step((Point){0, 0}, direction);
    const Point next = point_add(from.cell, step);
    const StraightRun run = run_from(&search->masks, next, step, longest_run(search->target, next, step));
    if (!run.ends_in_wall) {
        const Entry end = {advance(next, step, run.steps), from.cost + 1 + run.steps, direction};
        offer(search, end, direction, 1 + run.steps);
    }
}

static inline void take_diagonals(PathSearch *search, Entry from, unsigned moves)
{
    for (; moves != 0; moves &= moves - 1) {
        const Direction direction = (Direction)__builtin_ctz(moves);
        offer(search, (Entry){point_step(from.cell, direction), from.cost + 1, direction}, direction, 1);
    }
}

/* A stray diagonal often ties with the direct way, so it is offered first, to be tried last. */
static inline void take_plain_steps(PathSearch *search, Entry from, unsigned moves)
{
    const unsigned strays = stray_diagonals(from.cell, (Point){search->target.x, search->target.y});
    take_diagonals(search, from, moves & strays);
#pragma GCC unroll 4
    for (Direction side = NORTH; side <= WEST; side++) {
        if ((moves >> side & 1U) != 0) {
            stride(search, from, side);
        }
    }
    take_diagonals(search, from, moves & ~strays & ~(unsigned)SIDES_ALL);
}

/* Asks the cost only of steps that could help. Straight ones are offered last, so they are tried first. */
static inline void take_costed_steps(PathSearch *search, Entry from, unsigned moves)
{
    const PathRequest *request = search->request;
    unsigned useful = 0;
    for (; moves != 0; moves &= moves - 1) {
        const Direction direction = (Direction)__builtin_ctz(moves);
        useful |= (unsigned)improves(search, point_step(from.cell, direction), from.cost + 1)
                  << (NORTH_WEST - direction);
    }
    for (; useful != 0; useful &= useful - 1) {
        const Direction direction = (Direction)(NORTH_WEST - __builtin_ctz(useful));
        const Point to = point_step(from.cell, direction);
        const int cost = search->is_backward
                             ? request->step_cost(request->context, to, direction_opposite(direction))
                             : request->step_cost(request->context, from.cell, direction);
        assert(cost >= STEP_BLOCKED && cost <= STEP_MAX_COST);
        if (cost != STEP_BLOCKED) {
            offer(search, (Entry){to, from.cost + cost, NO_ARRIVAL}, direction, 1);
        }
    }
}

static inline void expand(PathSearch *search, Entry from)
{
    const Pathfinder *finder = search->finder;
    const Neighbourhood around = neighbourhood_of(&search->masks, from.cell);
    const Moves plain = (around.plain & NEIGHBOURHOOD_CENTRE) != 0 ? finder->allowed[around.plain] : 0;
    const Moves costed = finder->allowed[around.fits] ^ plain;
    if (costed != 0) {
        take_costed_steps(search, from, costed);
    }
    take_plain_steps(search, from, moves_worth_trying(&finder->pruning, plain, from.arrival));
}

/* Each step costs at least 1, so the cost is room enough. */
static void trace_back(const PathSearch *search, Entry end, Points *path)
{
    array_reserve(path, end.cost);
    Point *const cells = path->items;
    int count = 0;
    Point cell = end.cell;
    for (Trail trail; (trail = search->trails[index_of(search, cell)]).steps > 0;) {
        const Point back = point_step((Point){0, 0}, direction_opposite((Direction)trail.direction));
        for (int i = 0; i < trail.steps; i++) {
            cells[count++] = advance(cell, back, i + search->is_backward);
        }
        cell = advance(cell, back, trail.steps);
    }
    path->count = count;
    for (int first = 0, last = count - 1; !search->is_backward && first < last; first++, last--) {
        const Point swapped = cells[first];
        cells[first] = cells[last];
        cells[last] = swapped;
    }
}

static PathSearch begin_search(Pathfinder *finder, const PathRequest *request)
{
    const uint32_t dearest = (uint32_t)finder->cells * BUCKETS;
    if (finder->par > UINT32_MAX - dearest) {
        memset(finder->scores, 0, (size_t)finder->cells * sizeof *finder->scores);
        finder->par = 0;
    }
    finder->par += dearest;
    for (int i = 0; i < BUCKETS; i++) {
        finder->buckets[i].count = 0;
    }
    /* No step leads back to a start that does not fit. */
    const bool is_backward = request->is_backward && bitgrid_get(request->fits, request->start);
    return (PathSearch){.finder = finder,
                        .request = request,
                        .masks = {*request->plain, request->fits->words},
                        .scores = finder->scores,
                        .trails = finder->trails,
                        .par = finder->par,
                        .is_backward = is_backward,
                        .target =
                            is_backward ? (Rect){request->start.x, request->start.y, 1, 1} : request->goal,
                        .highest_estimate = -1};
}

static bool suits_as_goal(const PathRequest *request, Point cell)
{
    return request->is_goal == NULL || request->is_goal(request->context, cell);
}

/* Queues the cells that the search may set out from, and returns the lowest estimate among them. */
static int sow(PathSearch *search)
{
    const PathRequest *request = search->request;
    assert(!search->is_backward || int_max(request->goal.width, request->goal.height) <= BACKWARD_MAX_SIDE);
    const Rect seeds = search->is_backward ? request->goal : (Rect){request->start.x, request->start.y, 1, 1};
    int lowest = INT_MAX;
    FOR_EACH_CELL (cell, seeds) {
        if (search->is_backward ? bitgrid_get(request->fits, cell)
                                : rect_contains(search->finder->bounds, cell)) {
            enqueue(search, (Entry){cell, 0, NO_ARRIVAL});
            lowest = int_min(lowest, rect_distance(search->target, cell));
        }
    }
    return lowest;
}

/* Whether it is the best way to its cell. A goal that a search sets out from is tested only now, since the
 * test is dear and the search often ends before the far side's turn. */
static inline bool take_up(PathSearch *search, Entry entry)
{
    if (entry.cost > 0) {
        return search->scores[index_of(search, entry.cell)] == score_of(search, entry.cost);
    }
    const bool suits = !search->is_backward || suits_as_goal(search->request, entry.cell);
    if (suits) {
        record(search, entry, NORTH, 0);
    }
    return suits;
}

/* For an assertion, which catches a plain mask that disagrees with step_cost. */
__attribute__((unused)) static bool costs_as_found(const PathRequest *request, const Points *path, int cost)
{
    Point at = request->start;
    FOR_EACH (const Point, next, path) {
        cost -= request->step_cost(request->context, at, direction_toward(at, *next));
        at = *next;
    }
    return cost == 0;
}

/* Inlined whole, the search stays in registers, and each side's stride is made for its direction. */
__attribute__((flatten)) int path_find(Pathfinder *finder, const PathRequest *request, Points *path)
{
    assert(request->fits->width == finder->bounds.width && request->fits->height == finder->bounds.height);
    path->count = 0;
    PathSearch search = begin_search(finder, request);
    const int limit = request->max_cost > 0 ? request->max_cost : INT_MAX;
    for (int estimate = sow(&search); estimate <= int_min(search.highest_estimate, limit); estimate++) {
        for (Bucket *bucket = &finder->buckets[estimate % BUCKETS]; bucket->count > 0;) {
            const Entry entry = bucket->items[--bucket->count];
            if (!take_up(&search, entry)) {
                continue;
            }
            if (entry.cost == estimate && (search.is_backward || suits_as_goal(request, entry.cell))) {
                trace_back(&search, entry, path);
                assert(costs_as_found(request, path, entry.cost));
                return entry.cost;
            }
            expand(&search, entry);
        }
    }
    return -1;
}
