/* What A* reads from a fit mask, many cells at a time. */
#ifndef UNDERFOOT_SRC_GRID_LOOKAHEAD_H
#define UNDERFOOT_SRC_GRID_LOOKAHEAD_H

#include "underfoot/grid/bitgrid.h"

enum {
    NEIGHBOURHOODS = 1 << 9,
    ROW_LOOKAHEAD = 24,
    COLUMN_LOOKAHEAD = 7,
};

static inline const uint64_t *word_of(const BitGrid *fits, int x, int y)
{
    return &fits->words[y * fits->stride + (x >> 6)];
}

static inline bool has_rows_around(const BitGrid *fits, int y)
{
    return y > 0 && y < fits->height - 1;
}

static inline bool shares_word_with_neighbours(int x)
{
    return ((x + 1) & 63) > 1;
}

/* The 3x3 cells around one, as bits in row-major order. */
static inline unsigned neighbourhood_of(const BitGrid *fits, Point centre)
{
    if (has_rows_around(fits, centre.y) && shares_word_with_neighbours(centre.x)) {
        const uint64_t *word = word_of(fits, centre.x, centre.y);
        const int shift = (centre.x - 1) & 63;
        return (unsigned)((word[-fits->stride] >> shift & 7) | (word[0] >> shift & 7) << 3 |
                          (word[fits->stride] >> shift & 7) << 6);
    }
    unsigned bits = 0;
    for (int y = centre.y + 1; y >= centre.y - 1; y--) {
        for (int x = centre.x + 1; x >= centre.x - 1; x--) {
            bits = bits << 1 | bitgrid_get(fits, (Point){x, y});
        }
    }
    return bits;
}

static inline int plain_steps_in_row(const BitGrid *fits, Point cell, bool eastward)
{
    if (!has_rows_around(fits, cell.y)) {
        return 0;
    }
    const uint64_t *word = word_of(fits, cell.x, cell.y);
    const uint64_t north = word[-fits->stride];
    const uint64_t south = word[fits->stride];
    const uint64_t last = (uint64_t)1 << 63;
    const uint64_t east_stops = ~*word | (north & ~(north << 1)) | (south & ~(south << 1)) | last;
    const uint64_t west_stops = ~*word | (north & ~(north >> 1)) | (south & ~(south >> 1)) | 1;
    const int east = __builtin_ctzll(east_stops >> (cell.x & 63));
    const int west = __builtin_clzll(west_stops << (63 - (cell.x & 63)));
    return int_min(eastward ? east : west, ROW_LOOKAHEAD);
}

/* Packs three cells of each row into an octal digit, starting with the row behind. Past the last
 * digit, all looks like wall. */
static inline int plain_steps_in_column(const BitGrid *fits, Point cell, int dy)
{
    if (!shares_word_with_neighbours(cell.x)) {
        return 0;
    }
    const uint64_t *word = word_of(fits, cell.x, cell.y);
    const int limit = int_min(dy > 0 ? fits->height - 1 - cell.y : cell.y, COLUMN_LOOKAHEAD);
    uint64_t lane = 0;
    for (int i = limit; i >= -1; i--) {
        lane = lane << 3 | (word[i * dy * fits->stride] >> ((cell.x - 1) & 63) & 7);
    }
    const uint64_t middles = 0222222222222222222222;
    const uint64_t stops = (~lane >> 3 & middles) | (lane >> 3 & ~lane & ~middles);
    return int_min(__builtin_ctzll(stops) / 3, limit);
}

/* How much further a straight step that led to `cell` can go on before it is in a wall, or has passed a
 * corner. The answer may fall short, at the end of a word or of the lookahead; that only costs time. */
static inline int plain_steps(const BitGrid *fits, Point cell, Point step)
{
    return step.y == 0 ? plain_steps_in_row(fits, cell, step.x > 0)
                       : plain_steps_in_column(fits, cell, step.y);
}

#endif
