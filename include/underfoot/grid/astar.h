/* A*: the cheapest path for one body, by the rule of bitgrid_can_step, with costs of its own. */
#ifndef UNDERFOOT_GRID_ASTAR_H
#define UNDERFOOT_GRID_ASTAR_H

#include "underfoot/grid/bitgrid.h"

enum {
    STEP_BLOCKED = 0,
    STEP_MAX_COST = 60,
    BACKWARD_MAX_SIDE = 60,
};

typedef struct PathRequest {
    const BitGrid *fits;

    /* Some of the places that fit. A step from one of them that bitgrid_can_step allows on this mask must
     * cost 1, so the search strides over them without asking. The more that is plain, the faster it is.
     * Beyond max_cost + 1 steps from the start, it may hold anything. */
    const BitGrid *plain;

    Point start; /* need not fit */
    Rect goal;   /* any cell of it will do */

    /* Optional, to narrow the goal to some of its cells. */
    bool (*is_goal)(const void *context, Point cell);

    /* From 1 to STEP_MAX_COST, or STEP_BLOCKED. */
    int (*step_cost)(const void *context, Point from, Direction direction);
    const void *context;

    int max_cost; /* dearer paths are not looked for; 0 for no limit */

    /* Searches from the goal, which must be within BACKWARD_MAX_SIDE. The cost is the same, and is found
     * much sooner if the goal is hemmed in, as a cost met last makes A* try every other way first. */
    bool is_backward;
} PathRequest;

/* Working memory for searches on maps of one size. */
typedef struct Pathfinder Pathfinder;

Pathfinder *pathfinder_create(int width, int height);

/* Safe on NULL. */
void pathfinder_free(Pathfinder *finder);

/* Replaces `path` with the cells after the start, up to the goal, and returns its cost.
 * Returns -1 and leaves `path` empty if there is no way. The same request always gives the same path. */
int path_find(Pathfinder *finder, const PathRequest *request, Points *path);

#endif
