/* A fill that moves a word at a time. The region is its own queue. */
#include "underfoot/grid/region.h"

/* The runs of set bits in `open` that hold a seed. Each round doubles how far the seeds have spread. */
static uint64_t runs_holding(uint64_t seeds, uint64_t open)
{
    uint64_t down = seeds;
    uint64_t through = open;
    for (int reach = 1; reach < 64; reach *= 2) {
        down |= down >> reach & through;
        through &= through >> reach;
    }
    /* A carry runs up from the bottom of each, and clears it. */
    return open & ~(open + (down & ~(down << 1)));
}

static inline void take_runs(Strips *region, uint64_t *word, Point at, uint64_t seeds)
{
    if ((seeds & *word) != 0) {
        const uint64_t runs = runs_holding(seeds & *word, *word);
        *word &= ~runs;
        array_push(region, (Strip){at, runs});
    }
}

static uint64_t *word_of(const BitGrid *grid, Point at)
{
    return &grid->words[at.y * grid->stride + at.x / 64];
}

void region_take(Strips *region, BitGrid *grid, Point cell)
{
    region->count = 0;
    if (bitgrid_get(grid, cell)) {
        take_runs(region, word_of(grid, cell), (Point){cell.x / 64 * 64, cell.y}, (uint64_t)1 << cell.x % 64);
    }
    for (int i = 0; i < region->count; i++) {
        const Point at = region->items[i].at;
        const uint64_t bits = region->items[i].bits;
        uint64_t *word = word_of(grid, at);
        if (at.y > 0) {
            take_runs(region, word - grid->stride, (Point){at.x, at.y - 1}, bits);
        }
        if (at.y + 1 < grid->height) {
            take_runs(region, word + grid->stride, (Point){at.x, at.y + 1}, bits);
        }
        if (at.x > 0) {
            take_runs(region, word - 1, (Point){at.x - 64, at.y}, bits << 63);
        }
        if (at.x + 64 < grid->width) {
            take_runs(region, word + 1, (Point){at.x + 64, at.y}, bits >> 63);
        }
    }
}
