#include "moves.h"

static unsigned side(int number)
{
    return 1U << number % STRAIGHT_DIRECTIONS;
}

/* The one between this side and the next, clockwise. */
static unsigned diagonal(int number)
{
    return side(number) << STRAIGHT_DIRECTIONS;
}

Pruning pruning_create(void)
{
    Pruning pruning;
    for (unsigned set = 0; set < DIAGONAL_SETS; set++) {
        const unsigned allowed = set << STRAIGHT_DIRECTIONS;
        for (int ahead = 0; ahead < STRAIGHT_DIRECTIONS; ahead++) {
            const unsigned right =
                (allowed & diagonal(ahead + 1)) != 0 ? 0 : side(ahead + 1) | diagonal(ahead);
            const unsigned left =
                (allowed & diagonal(ahead + 2)) != 0 ? 0 : side(ahead + 3) | diagonal(ahead + 3);
            pruning.kept[ahead][set] = (Moves)(side(ahead) | left | right);
            pruning.kept[NORTH_EAST + ahead][set] = (Moves)(side(ahead) | diagonal(ahead) | side(ahead + 1));
        }
        pruning.kept[NO_ARRIVAL][set] = MOVE_SETS - 1;
    }
    return pruning;
}
