/* What A* reads from its masks, many cells at a time. A toll is a place that fits but is not plain. */
#ifndef UNDERFOOT_SRC_GRID_LOOKAHEAD_H
#define UNDERFOOT_SRC_GRID_LOOKAHEAD_H

#include "moves.h"

#include "underfoot/grid/bitgrid.h"

#include <stddef.h>

enum {
    NEIGHBOURHOODS = 1 << 9,
    NEIGHBOURHOOD_CENTRE = 1 << 4,
};

typedef struct Masks {
    BitGrid plain;
    const uint64_t *fits; /* laid out as `plain` is */
} Masks;

/* The 3x3 cells around one, as bits in row-major order. */
typedef struct Neighbourhood {
    unsigned plain;
    unsigned fits;
} Neighbourhood;

typedef struct StraightRun {
    int steps;
    bool ends_in_wall;
} StraightRun;

static inline int word_index(const Masks *masks, Point cell)
{
    return cell.y * masks->plain.stride + (cell.x >> 6);
}

static inline uint64_t tolls_in(const Masks *masks, int word)
{
    return masks->fits[word] ^ masks->plain.words[word];
}

static inline bool has_rows_around(const Masks *masks, int y)
{
    return y > 0 && y < masks->plain.height - 1;
}

static inline bool shares_word_with_neighbours(int x)
{
    return ((x + 1) & 63) > 1;
}

static inline unsigned three_rows(const uint64_t *word, int stride, int x)
{
    const int shift = (x - 1) & 63;
    return (unsigned)((word[-stride] >> shift & 7) | (word[0] >> shift & 7) << 3 |
                      (word[stride] >> shift & 7) << 6);
}

static inline Neighbourhood neighbourhood_of(const Masks *masks, Point centre)
{
    if (has_rows_around(masks, centre.y) && shares_word_with_neighbours(centre.x)) {
        const int word = word_index(masks, centre);
        return (Neighbourhood){three_rows(&masks->plain.words[word], masks->plain.stride, centre.x),
                               three_rows(&masks->fits[word], masks->plain.stride, centre.x)};
    }
    Neighbourhood around = {0};
    for (int bit = 0; bit < 9; bit++) {
        const Point cell = {centre.x + bit % 3 - 1, centre.y + bit / 3 - 1};
        if (rect_contains(bitgrid_bounds(&masks->plain), cell)) {
            const int word = word_index(masks, cell);
            around.plain |= (unsigned)(masks->plain.words[word] >> (cell.x & 63) & 1U) << bit;
            around.fits |= (unsigned)(masks->fits[word] >> (cell.x & 63) & 1U) << bit;
        }
    }
    return around;
}

static inline Moves allowed_in(unsigned neighbourhood)
{
    unsigned fitting = 0;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        const Point cell = point_step((Point){1, 1}, direction);
        fitting |= (neighbourhood >> (cell.y * 3 + cell.x) & 1U) << direction;
    }
    return moves_allowed((Moves)fitting);
}

static inline StraightRun run_in_row(const Masks *masks, Point cell, bool eastward, int most)
{
    if (!has_rows_around(masks, cell.y)) {
        return (StraightRun){0};
    }
    const int stride = masks->plain.stride;
    const int word = word_index(masks, cell);
    const uint64_t north = masks->plain.words[word - stride];
    const uint64_t walls = ~masks->plain.words[word];
    const uint64_t south = masks->plain.words[word + stride];
    const uint64_t tolls =
        tolls_in(masks, word - stride) | tolls_in(masks, word) | tolls_in(masks, word + stride);
    const uint64_t last = (uint64_t)1 << 63;
    const uint64_t east_stops = (north & ~(north << 1)) | (south & ~(south << 1)) | tolls >> 1 | last;
    const uint64_t west_stops = (north & ~(north >> 1)) | (south & ~(south >> 1)) | tolls << 1 | 1;
    const int bit = cell.x & 63;
    const int east = __builtin_ctzll((walls | tolls | east_stops) >> bit);
    const int west = __builtin_clzll((walls | tolls | west_stops) << (63 - bit));
    const int steps = int_min(eastward ? east : west, most);
    return (StraightRun){steps, (walls >> (eastward ? bit + steps : bit - steps) & 1U) != 0};
}

static inline StraightRun run_in_column(const Masks *masks, Point cell, int dy, int most)
{
    if (!shares_word_with_neighbours(cell.x)) {
        return (StraightRun){0};
    }
    const int limit = int_min(dy > 0 ? masks->plain.height - 1 - cell.y : cell.y, most);
    const uint64_t middle = (uint64_t)1 << (cell.x & 63);
    const uint64_t lane = middle >> 1 | middle | middle << 1;
    const ptrdiff_t pitch = dy * masks->plain.stride;
    ptrdiff_t word = word_index(masks, cell);
    uint64_t behind = masks->plain.words[word - pitch];
    for (int steps = 0;; steps++, word += pitch) {
        const uint64_t here = masks->plain.words[word] & lane;
        if (here != (masks->fits[word] & lane)) {
            return (StraightRun){int_max(0, steps - 1), false};
        }
        if ((here & middle) == 0 || (here & ~behind) != 0 || steps == limit) {
            return (StraightRun){steps, (here & middle) == 0};
        }
        behind = here;
    }
}

/* How much further a plain straight step that led to `cell` can go on before it is in a wall, has passed a
 * corner or is beside a toll. It may fall short, at the end of a word; that only costs time. */
static inline StraightRun run_from(const Masks *masks, Point cell, Point step, int most)
{
    if (most == 0) {
        return (StraightRun){0};
    }
    return step.y == 0 ? run_in_row(masks, cell, step.x > 0, most) : run_in_column(masks, cell, step.y, most);
}

#endif
