/* A cellular automaton: noise, smoothed by giving each cell the majority of the nine around it. */
#include "generators.h"

enum {
    OPEN_PERCENT = 52,
    SMOOTHINGS = 4,
};

static void smooth(const MapBuilder *builder, const uint8_t *open, uint8_t *next)
{
    const int width = builder->floor->width;
    FOR_EACH_CELL (cell, builder->inside) {
        const int index = cell.y * width + cell.x;
        int count = 0;
        for (int i = index - width; i <= index + width; i += width) {
            count += open[i - 1] + open[i] + open[i + 1];
        }
        next[index] = count >= 5;
    }
}

void generate_caves(MapBuilder *builder)
{
    const int width = builder->floor->width;
    uint8_t *open = NEW(uint8_t, width * builder->floor->height);
    uint8_t *next = NEW(uint8_t, width * builder->floor->height);
    FOR_EACH_CELL (cell, builder->inside) {
        open[cell.y * width + cell.x] =
            builder_may_change(builder, cell) && rng_percent(builder->rng, OPEN_PERCENT);
    }
    for (int i = 0; i < SMOOTHINGS; i += 2) {
        smooth(builder, open, next);
        smooth(builder, next, open);
    }
    FOR_EACH_CELL (cell, builder->inside) {
        if (open[cell.y * width + cell.x]) {
            builder_set(builder, cell, builder->content->floor);
        }
    }
    free(open);
    free(next);
}
