/* Where the hero arrives, and the goal at the far end of the floor. */
#include "spawn_fit.h"
#include "stages.h"

enum {
    SPOT_TRIES = 400,
    /* Of this many safe starts, the one with the longest way to a sound goal is taken. */
    STARTS_COMPARED = 8,
    /* In cells between the two stairs of a fork. */
    LEAST_STAIR_GAP = 3,
    MOST_STAIR_GAP = 8,
};

typedef struct StartAndGoal {
    Point start;
    Point goal;
    int steps; /* 0 where there is no sound goal */
} StartAndGoal;

static bool is_safe_start(const MapBuilder *builder, Point start)
{
    if (!builder_is_clearing(builder, start) || bitgrid_any(&builder->kept, rect_around(start, 1))) {
        return false;
    }
    FOR_EACH (const Spawn, spawn, &builder->layout.spawns) {
        if (spawn_threatens(builder->content, spawn->kind, spawn->at, start)) {
            return false;
        }
    }
    return true;
}

/* Not in a vault, nor in the way of one or of a crack. */
static bool can_hold_goal(const MapBuilder *builder, Point goal)
{
    const Rect around = rect_around(goal, 1);
    FOR_EACH_CELL (cell, around) {
        if (bitgrid_get(&builder->kept, cell) || builder_at(builder, cell)->ground == GROUND_CRACK) {
            return false;
        }
    }
    return builder_at(builder, goal)->ground == GROUND_FLOOR && !bitgrid_get(&builder->taken, goal);
}

/* Of the cells that are `steps` away: the first, or in an arena the one nearest to its middle. */
static Point choose_goal(const MapBuilder *builder, int steps)
{
    const bool has_arena = rect_area(builder->layout.arena) > 0;
    const Rect area = has_arena ? builder->layout.arena : builder->inside;
    Point best = NOWHERE;
    int least = INT_MAX;
    FOR_EACH_CELL (cell, area) {
        const int offset = has_arena ? point_distance_squared(cell, rect_center(area)) : 0;
        if (offset < least && builder_steps(builder, cell) == steps && can_hold_goal(builder, cell)) {
            best = cell;
            least = offset;
        }
    }
    return best;
}

static StartAndGoal find_start_and_goal(MapBuilder *builder, Point start, bool is_lenient)
{
    builder_mask_passable(builder);
    const int count = builder_flood(builder, start);
    const int most =
        count == 0 ? 0 : builder_steps(builder, dijkstra_flooded_cell(builder->flood, count - 1));
    if (is_somewhere(builder->goal)) {
        return (StartAndGoal){start, builder->goal,
                              is_lenient || builder_steps(builder, builder->goal) == most ? most : 0};
    }
    const Point goal = choose_goal(builder, most);
    return (StartAndGoal){start, goal, is_somewhere(goal) ? most : 0};
}

/* The goal can be reached dry-shod with every bridge gone, and is not the only such way to anywhere else. */
static bool is_sound(MapBuilder *builder, StartAndGoal ends)
{
    builder_mask_dry(builder);
    const int count = builder_flood(builder, ends.start);
    if (builder_steps(builder, ends.goal) == UNREACHED) {
        return false;
    }
    bitgrid_set(&builder->mask, ends.goal, false);
    return builder_flood(builder, ends.start) == count - 1;
}

bool place_start_and_goal(MapBuilder *builder, bool is_lenient)
{
    const bool starts_in_first_room =
        builder->floor->generator == GENERATOR_ROOMS && builder->rooms.count > 0;
    const Rect area = starts_in_first_room ? builder->rooms.items[0] : builder->inside;
    StartAndGoal best = {0};
    for (int i = 0, compared = 0; i < SPOT_TRIES && compared < STARTS_COMPARED; i++) {
        const Point start = builder_random_cell(builder, area);
        if (is_safe_start(builder, start)) {
            const StartAndGoal ends = find_start_and_goal(builder, start, is_lenient);
            best = ends.steps > best.steps && is_sound(builder, ends) ? ends : best;
            compared++;
        }
    }
    return best.steps > 0 && settle_start_and_goal(builder, best.start, best.goal);
}

Point place_goal(MapBuilder *builder, Point start, bool is_lenient)
{
    const StartAndGoal ends = find_start_and_goal(builder, start, is_lenient);
    if (ends.steps == 0 || !is_sound(builder, ends)) {
        return NOWHERE;
    }
    return settle_start_and_goal(builder, start, ends.goal) ? ends.goal : NOWHERE;
}

/* Neither stair is in the way of the other, or of any dry ground. */
static bool can_fork(MapBuilder *builder, Point second)
{
    builder_mask_dry(builder);
    const int count = builder_flood(builder, builder->layout.start);
    const Point stairs[] = {builder->goal, second};
    bool is_sound = builder_steps(builder, second) != UNREACHED;
    for (int i = 0; i < COUNT_OF(stairs) && is_sound; i++) {
        bitgrid_set(&builder->mask, stairs[i], false);
        is_sound = builder_flood(builder, builder->layout.start) == count - 1 - i;
    }
    return is_sound;
}

typedef struct Spot {
    Point at;
    int steps;
} Spot;

/* The farthest first, and then in row-major order. */
static int compare_spots(const void *a, const void *b)
{
    const Spot *first = a;
    const Spot *second = b;
    const int by_steps = int_compare(second->steps, first->steps);
    const int by_row = by_steps != 0 ? by_steps : int_compare(first->at.y, second->at.y);
    return by_row != 0 ? by_row : int_compare(first->at.x, second->at.x);
}

/* As far from the start as it can be, and near the goal. `flood` must have spread from the start. */
static bool place_second_stair(MapBuilder *builder)
{
    const Rect arena = builder->layout.arena;
    const Rect area = rect_intersection(rect_around(builder->goal, MOST_STAIR_GAP),
                                        rect_area(arena) > 0 ? arena : builder->inside);
    const bool is_in_vault = bitgrid_get(&builder->kept, builder->goal);
    ARRAY(Spot) spots = {0};
    FOR_EACH_CELL (cell, area) {
        if (point_distance(cell, builder->goal) >= LEAST_STAIR_GAP &&
            builder_steps(builder, cell) != UNREACHED &&
            (is_in_vault ? spawn_fits(builder, (Kind){0}, cell) : can_hold_goal(builder, cell))) {
            array_push(&spots, (Spot){cell, builder_steps(builder, cell)});
        }
    }
    array_sort(&spots, compare_spots);
    int best = 0;
    while (best < spots.count && !can_fork(builder, spots.items[best].at)) {
        best++;
    }
    const bool is_placed = best < spots.count;
    if (is_placed) {
        builder->layout.second_stair = spots.items[best].at;
        terrain_set(&builder->layout.terrain, spots.items[best].at, builder->content->stairs);
        bitgrid_set(&builder->taken, spots.items[best].at, true);
    }
    array_free(&spots);
    return is_placed;
}

bool settle_start_and_goal(MapBuilder *builder, Point start, Point goal)
{
    const Content *content = builder->content;
    const bool is_last = content_ends_at(content, builder->floor->depth);
    builder->layout.start = start;
    builder->goal = goal;
    terrain_set(&builder->layout.terrain, goal, is_last ? content->floor : content->stairs);
    if (is_last) {
        spawn_add(builder, (Spawn){.kind.item = content->amulet, .at = goal});
    }
    bitgrid_fill(&builder->taken, rect_around(start, 1));
    bitgrid_set(&builder->taken, goal, true);
    builder_mask_passable(builder);
    builder_flood(builder, start);
    FOR_EACH_CELL (cell, builder->inside) {
        if (builder_steps(builder, cell) != UNREACHED) {
            array_push(&builder->reachable, cell);
        }
    }
    if (content_count_kinds(content, builder->floor->depth + 1) < FORK_MAX_WAYS) {
        return true;
    }
    const bool has_fork = place_second_stair(builder);
    builder_mask_passable(builder);
    builder_flood(builder, start);
    return has_fork;
}
