#include "rules/chase_steps.h"

static bool can_cut_across(const ChaseMap *map, Point at, Direction diagonal, const Slope *slope)
{
    /* Mostly both straight neighbours have been reached, and so fit. */
    const int side = (int)diagonal - STRAIGHT_DIRECTIONS;
    if (int_max(slope->next[side], slope->next[(side + 1) % STRAIGHT_DIRECTIONS]) != UNREACHED) {
        return true;
    }
    /* Between two obstacles, it may end in another region. Only those that close in are sure to have been
     * flooded, so only they count. */
    const Point to = point_step(at, diagonal);
    return bitgrid_can_step(&map->fits, at, diagonal) &&
           (slope->next[diagonal] < QUEUED || bitgrid_get(&map->free_fits, (Point){at.x, to.y}) ||
            bitgrid_get(&map->free_fits, (Point){to.x, at.y}));
}

/* The steps that lead down a map, steepest and then straightest first. Any that are level follow, for one
 * that is closing in. */
static WantsToMove rank_steps(const ChaseMap *map, const Slope *slope, Point at, bool may_sidestep)
{
    WantsToMove move = {.distance = slope->here % LONGEST_WAY};
    const int highest = slope->here - !may_sidestep;
    unsigned steps = 0;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        steps |= (unsigned)(slope->next[direction] <= highest) << direction;
    }
    int64_t ranks[ALL_DIRECTIONS];
    for (; steps != 0; steps &= steps - 1) {
        const Direction direction = (Direction)__builtin_ctz(steps);
        if (direction_is_diagonal(direction) && !can_cut_across(map, at, direction, slope)) {
            continue;
        }
        const Point to = point_step(at, direction);
        const int distance = slope->next[direction];
        const int64_t rank = (int64_t)distance << 32 | chase_map_span(map, (Rect){to.x, to.y, 1, 1}).squared;
        int slot = move.count++;
        for (; slot > 0 && ranks[slot - 1] > rank; slot--) {
            ranks[slot] = ranks[slot - 1];
            move.steps[slot] = move.steps[slot - 1];
        }
        ranks[slot] = rank;
        move.steps[slot] = direction;
        move.forward += distance < slope->here;
    }
    move.count = move.forward == 0 ? 0 : move.count;
    return move;
}

ChaseSteps chase_steps_from(ChaseMap *map, Point at)
{
    Slope slope = dijkstra_slope(map->shared, at);
    if (slope.here == UNREACHED) {
        if (!chase_map_lead(map, at)) {
            return (ChaseSteps){.is_thwarted = true};
        }
        slope = dijkstra_slope(map->shared, at);
    }
    ChaseSteps steps = {rank_steps(map, &slope, at, slope.here < QUEUED), slope.here >= THWARTED};
    /* At the head of a queue it presses on, in case the way opens or can be hacked clear. */
    if (steps.move.count == 0 && slope.here >= QUEUED && !steps.is_thwarted) {
        dijkstra_reach(chase_map_direct(map), at);
        slope = dijkstra_slope(map->direct, at);
        steps.move = rank_steps(map, &slope, at, false);
    }
    return steps;
}
