#include "reference.h"

typedef struct Fraction {
    int above;
    int below; /* positive */
} Fraction;

typedef struct Scan {
    BitGrid *seen;
    const BitGrid *clear;
    Point origin;
    int radius;
    Direction facing;
} Scan;

static int floor_divide(int above, int below)
{
    return above / below - (above % below < 0);
}

/* floor(depth * slope + 1/2) */
static int round_ties_up(int depth, Fraction slope)
{
    return floor_divide(2 * depth * slope.above + slope.below, 2 * slope.below);
}

/* ceil(depth * slope - 1/2) */
static int round_ties_down(int depth, Fraction slope)
{
    return -floor_divide(slope.below - 2 * depth * slope.above, 2 * slope.below);
}

static Point cell_of(const Scan *scan, int depth, int column)
{
    const Point ahead = point_step((Point){0, 0}, scan->facing);
    const Point offset = ahead.x == 0 ? (Point){column, ahead.y * depth} : (Point){ahead.x * depth, column};
    return point_add(scan->origin, offset);
}

static void reveal(const Scan *scan, Point cell)
{
    if (rect_contains(bitgrid_bounds(scan->seen), cell) &&
        point_distance_squared(cell, scan->origin) <= scan->radius * scan->radius + scan->radius) {
        bitgrid_set(scan->seen, cell, true);
    }
}

static void scan_row(const Scan *scan, int depth, Fraction start, Fraction end)
{
    if (depth > scan->radius) {
        return;
    }
    const int first = round_ties_up(depth, start);
    const int last = round_ties_down(depth, end);
    bool after_floor = false;
    for (int column = first; column <= last; column++) {
        const Point cell = cell_of(scan, depth, column);
        const bool wall = !bitgrid_get(scan->clear, cell);
        const Fraction edge = {2 * column - 1, 2 * depth};
        if (wall ||
            (column * start.below >= depth * start.above && column * end.below <= depth * end.above)) {
            reveal(scan, cell);
        }
        if (!wall && !after_floor && column > first) {
            start = edge;
        }
        if (wall && after_floor) {
            scan_row(scan, depth + 1, start, edge);
        }
        after_floor = !wall;
    }
    if (after_floor) {
        scan_row(scan, depth + 1, start, end);
    }
}

void reference_sight(BitGrid *seen, const BitGrid *clear, Point origin, int radius)
{
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        const Scan scan = {seen, clear, origin, radius, facing};
        reveal(&scan, origin);
        scan_row(&scan, 1, (Fraction){-1, 1}, (Fraction){1, 1});
    }
}

bool reference_fits(const BitGrid *open, Shape shape, Point at)
{
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (!bitgrid_get(open, walk.cell)) {
            return false;
        }
    }
    return true;
}

static int index_of(const BitGrid *grid, Point cell)
{
    return cell.y * grid->width + cell.x;
}

int *reference_unreached(const BitGrid *fits)
{
    const int cells = fits->width * fits->height;
    int *distances = NEW(int, cells);
    for (int i = 0; i < cells; i++) {
        distances[i] = UNREACHED;
    }
    return distances;
}

int reference_flood(int *distances, const BitGrid *fits, const Point *goals, int count)
{
    Points queue = {0};
    for (int i = 0; i < count; i++) {
        if (bitgrid_get(fits, goals[i]) && distances[index_of(fits, goals[i])] == UNREACHED) {
            distances[index_of(fits, goals[i])] = 0;
            array_push(&queue, goals[i]);
        }
    }
    for (int head = 0; head < queue.count; head++) {
        const Point from = queue.items[head];
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            const Point to = point_step(from, direction);
            if (bitgrid_can_step(fits, from, direction) && distances[index_of(fits, to)] == UNREACHED) {
                distances[index_of(fits, to)] = distances[index_of(fits, from)] + 1;
                array_push(&queue, to);
            }
        }
    }
    const int flooded = queue.count;
    array_free(&queue);
    return flooded;
}

static int step_cost(const PathRequest *request, Point from, Direction direction)
{
    if (!bitgrid_can_step(request->fits, from, direction)) {
        return STEP_BLOCKED;
    }
    return request->step_cost(request->context, from, direction);
}

static bool is_goal(const PathRequest *request, Point cell)
{
    return rect_contains(request->goal, cell) &&
           (request->is_goal == NULL || request->is_goal(request->context, cell));
}

/* Lowers costs until none can be lowered: a cell is queued again each time that its own falls. */
int reference_path_cost(const PathRequest *request)
{
    const BitGrid *fits = request->fits;
    int *costs = reference_unreached(fits);
    costs[index_of(fits, request->start)] = 0;
    Points queue = {0};
    array_push(&queue, request->start);
    int best = UNREACHED;
    for (int head = 0; head < queue.count; head++) {
        const Point from = queue.items[head];
        const int cost = costs[index_of(fits, from)];
        best = is_goal(request, from) ? int_min(best, cost) : best;
        for (Direction direction = NORTH; direction <= NORTH_WEST && cost < best; direction++) {
            const Point to = point_step(from, direction);
            const int step = step_cost(request, from, direction);
            if (step != STEP_BLOCKED && cost + step < costs[index_of(fits, to)]) {
                costs[index_of(fits, to)] = cost + step;
                array_push(&queue, to);
            }
        }
    }
    array_free(&queue);
    free(costs);
    return best == UNREACHED || (request->max_cost > 0 && best > request->max_cost) ? -1 : best;
}

int reference_walk(const PathRequest *request, const Points *path)
{
    Point at = request->start;
    int cost = 0;
    FOR_EACH (const Point, next, path) {
        const int step = step_cost(request, at, direction_toward(at, *next));
        if (point_distance(at, *next) != 1 || step == STEP_BLOCKED) {
            return -1;
        }
        cost += step;
        at = *next;
    }
    return is_goal(request, at) ? cost : -1;
}
