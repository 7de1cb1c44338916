#include "tileset/tileset_private.h"

enum {
    UNIT_MAX_HEIGHT = 32
};

/* Each step is about a fifth, in multiples of four pixels, which the drawing loop likes. */
static const int HEIGHTS[] = {
    CELL_MIN_HEIGHT, 12, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 72, 80, 96, 112, 128, 160, 192,
    CELL_MAX_HEIGHT};

/* Large pixel art has to zoom out too. Halving it averages whole squares of pixels. */
static Extent smallest_sharp_cell(Extent cell)
{
    while (cell.height > UNIT_MAX_HEIGHT && cell.width % 2 == 0 && cell.height % 2 == 0) {
        cell = (Extent){cell.width / 2, cell.height / 2};
    }
    return cell;
}

static Extent cell_at_step(const Tileset *set, int step)
{
    const int height = HEIGHTS[step];
    const Extent unit = smallest_sharp_cell(set->native);
    if (set->scaling == SCALING_SMOOTH || unit.height > CELL_MAX_HEIGHT / 2) {
        return size_fit(set->native, (Extent){2 * CELL_MAX_HEIGHT, height});
    }
    const int fewest = (CELL_MIN_HEIGHT + unit.height - 1) / unit.height;
    const int times =
        int_clamp((height + unit.height / 2) / unit.height, fewest, CELL_MAX_HEIGHT / unit.height);
    return (Extent){unit.width * times, unit.height * times};
}

Extent tileset_zoom(Tileset *set, int height)
{
    Extent best = cell_at_step(set, 0);
    for (int step = 1; step < COUNT_OF(HEIGHTS); step++) {
        const Extent cell = cell_at_step(set, step);
        if (abs(cell.height - height) <= abs(best.height - height)) {
            best = cell;
        }
    }
    if (best.height != set->cell.height) {
        set->cell = best;
        cache_clear(&set->blocks);
        cache_clear(&set->figures);
        cache_clear(&set->cutouts);
    }
    return best;
}
