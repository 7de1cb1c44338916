#include "sheet/lettering.h"

#include "draw/pixel.h"

#include <string.h>

enum {
    MOST_LETTERS = 16,
    FINENESS = 1024,      /* steps to a pixel */
    LEAST_AGREEMENT = 75, /* per cent: real sheets reach 87 to 100, and pictures about 50 by chance */
};

typedef enum Measure {
    MEASURE_AMOUNT,
    MEASURE_ACROSS,
    MEASURE_DOWN,
    MEASURES,
} Measure;

typedef struct InkMeasures {
    int64_t values[MEASURES];
} InkMeasures;

/* Each letter of `more` should measure more than each of `less`. */
static const struct {
    char less[MOST_LETTERS + 1];
    char more[MOST_LETTERS + 1];
} CONTRASTS[MEASURES] = {
    [MEASURE_AMOUNT] = {"17IJLTcijlrtv", "08BDGHMNQRWgm"},
    [MEASURE_ACROSS] = {"EFKLPbhkp", "39Jadgjq"},
    [MEASURE_DOWN] = {"7FPTVY9f", "JLabdgjpquy"},
};

static InkMeasures measure(const Canvas *cell, Pixel ground)
{
    int64_t amount = 0;
    int64_t across = 0;
    int64_t down = 0;
    FOR_EACH_CELL (at, cell->clip) {
        const Pixel pixel = *canvas_at(cell, at.x, at.y);
        const int ink = pixel == ground ? 0 : pixel_distance(pixel, ground);
        amount += ink;
        across += ink * at.x;
        down += ink * at.y;
    }
    return (InkMeasures){{amount, across * FINENESS / (amount + 1), down * FINENESS / (amount + 1)}};
}

static int measure_all(const SheetGrid *grid, const Canvas *sheet, Pixel ground, const char *letters,
                       InkMeasures measures[MOST_LETTERS])
{
    const int count = (int)strlen(letters);
    for (int i = 0; i < count; i++) {
        const Canvas cell = sheet_grid_glyph(grid, sheet, letters[i]);
        measures[i] = measure(&cell, ground);
    }
    return count;
}

/* The per cent of pairs that are in order. A tie counts half. */
static int agreement(const SheetGrid *grid, const Canvas *sheet, Pixel ground, Measure by)
{
    InkMeasures less[MOST_LETTERS];
    InkMeasures more[MOST_LETTERS];
    const int lessers = measure_all(grid, sheet, ground, CONTRASTS[by].less, less);
    const int greaters = measure_all(grid, sheet, ground, CONTRASTS[by].more, more);
    int halves = 0;
    for (int i = 0; i < lessers; i++) {
        for (int j = 0; j < greaters; j++) {
            halves += (more[j].values[by] > less[i].values[by]) + (more[j].values[by] >= less[i].values[by]);
        }
    }
    return halves * 50 / int_max(1, lessers * greaters);
}

bool lettering_is_likely(const SheetGrid *grid, const Canvas *sheet, Pixel ground)
{
    int total = 0;
    for (Measure by = 0; by < MEASURES; by++) {
        total += agreement(grid, sheet, ground, by);
    }
    return total >= LEAST_AGREEMENT * MEASURES;
}
