/* A cellular automaton: noise, smoothed by giving each cell the majority of the nine around it. */
#include "generators.h"

enum {
    OPEN_PERCENT = 52,
    SMOOTHINGS = 4,
};

static void smooth(const Site *site, const uint8_t *open, uint8_t *next)
{
    const int width = site->floor->width;
    FOR_EACH_CELL (cell, site->inside) {
        const int index = cell.y * width + cell.x;
        int count = 0;
        for (int i = index - width; i <= index + width; i += width) {
            count += open[i - 1] + open[i] + open[i + 1];
        }
        next[index] = count >= 5;
    }
}

void generate_caves(Site *site)
{
    const int width = site->floor->width;
    uint8_t *open = NEW(uint8_t, width * site->floor->height);
    uint8_t *next = NEW(uint8_t, width * site->floor->height);
    FOR_EACH_CELL (cell, site->inside) {
        open[cell.y * width + cell.x] = site_may_change(site, cell) && rng_percent(site->rng, OPEN_PERCENT);
    }
    for (int i = 0; i < SMOOTHINGS; i += 2) {
        smooth(site, open, next);
        smooth(site, next, open);
    }
    FOR_EACH_CELL (cell, site->inside) {
        if (open[cell.y * width + cell.x]) {
            site_set(site, cell, site->content->floor);
        }
    }
    free(open);
    free(next);
}
