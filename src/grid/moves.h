/* Sets of steps from one cell, and the pruning that both searches share.
 *
 * Where steps cost the same, most of a cell's neighbours can be reached as soon without it. After a
 * diagonal step, only that diagonal and its two straight parts lead anywhere new. After a straight step,
 * only the same step does, unless a corner was just passed: then that side is new too. This leaves about
 * one step in six to try, and every distance the same. */
#ifndef UNDERFOOT_SRC_GRID_MOVES_H
#define UNDERFOOT_SRC_GRID_MOVES_H

#include "underfoot/grid/point.h"

#include <stdint.h>

/* Bit d is set for each Direction d in the set. */
typedef uint8_t Moves;

enum {
    MOVE_SETS = 1 << ALL_DIRECTIONS,
    DIAGONAL_SETS = 1 << STRAIGHT_DIRECTIONS,
    NO_ARRIVAL = ALL_DIRECTIONS, /* in place of a Direction, where a search starts */
};

typedef struct Pruning {
    Moves kept[NO_ARRIVAL + 1][DIAGONAL_SETS]; /* by the step that led here, and the diagonals allowed */
} Pruning;

Pruning pruning_create(void);

static inline Moves moves_worth_trying(const Pruning *pruning, Moves allowed, unsigned arrival)
{
    return allowed & pruning->kept[arrival][allowed >> STRAIGHT_DIRECTIONS];
}

/* The rule of bitgrid_can_step for all eight at once. Diagonal 4 + d lies between sides d and d + 1. */
static inline Moves moves_allowed(Moves fitting)
{
    const Moves next_sides = (Moves)((fitting << 3 & 0x70) | (fitting << 7 & 0x80));
    return fitting & (Moves)((fitting << 4 & next_sides) | 0x0F);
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

#endif
