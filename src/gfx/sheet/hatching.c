#include "sheet/hatching.h"

#include "draw/pixel.h"
#include "sheet/cp437.h"

enum {
    MOST_SHADES = 24,
    SAME_SHADE = 10,
    INK_APART = 64,   /* from every shade of the pattern */
    LEAST_COVER = 16, /* a pattern covers one part in so many of the space */
};

typedef struct Hatching {
    Pixel background;
    Pixel shades[MOST_SHADES]; /* the background is not among them */
    int count;
} Hatching;

static bool is_near_shade(const Hatching *hatching, Pixel pixel, int tolerance)
{
    for (int i = 0; i < hatching->count; i++) {
        if (pixels_are_near(pixel, hatching->shades[i], tolerance)) {
            return true;
        }
    }
    return false;
}

static bool is_hatched(const Hatching *hatching, Pixel pixel)
{
    return pixel != hatching->background && is_near_shade(hatching, pixel, SAME_SHADE);
}

/* False for a flat cell, and for one with as many colours as a picture. */
static bool gather_shades(Hatching *hatching, const Canvas *space)
{
    bool is_flat = true;
    FOR_EACH_PIXEL (pixel, space) {
        is_flat &= pixels_are_near(*pixel, space->pixels[0], SAME_SHADE);
        if (*pixel != hatching->background && !is_near_shade(hatching, *pixel, SAME_SHADE / 2)) {
            if (hatching->count == MOST_SHADES) {
                return false;
            }
            hatching->shades[hatching->count++] = *pixel;
        }
    }
    return !is_flat;
}

static int count_hatched(const Hatching *hatching, const Canvas *cell)
{
    int count = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        count += is_hatched(hatching, *pixel);
    }
    return count;
}

static bool has_stronger_ink(const Hatching *hatching, const Canvas *cell)
{
    FOR_EACH_PIXEL (pixel, cell) {
        if (!pixels_are_near(*pixel, hatching->background, INK_APART) &&
            !is_near_shade(hatching, *pixel, INK_APART)) {
            return true;
        }
    }
    return false;
}

static bool is_behind_letters(const Hatching *hatching, const SheetGrid *grid, const Canvas *sheet, int cover)
{
    int misses = 0;
    for (int i = 0; i < ALPHANUMERICS && misses <= ALPHANUMERICS - LETTERS_NEEDED; i++) {
        const Canvas cell = sheet_grid_glyph(grid, sheet, cp437_alphanumeric(i));
        misses += count_hatched(hatching, &cell) * 8 < cover || !has_stronger_ink(hatching, &cell);
    }
    return misses <= ALPHANUMERICS - LETTERS_NEEDED;
}

Canvas hatching_lift(const SheetGrid *grid, const Canvas *sheet, Pixel background)
{
    const Canvas space = sheet_grid_glyph(grid, sheet, ' ');
    Hatching hatching = {.background = background};
    const int cover =
        space.pixels != NULL && gather_shades(&hatching, &space) ? count_hatched(&hatching, &space) : 0;
    if (cover == 0 || cover * LEAST_COVER < space.width * space.height ||
        !is_behind_letters(&hatching, grid, sheet, cover)) {
        return (Canvas){0};
    }
    Canvas lifted = canvas_clone(sheet);
    FOR_EACH_PIXEL (pixel, &lifted) {
        *pixel = is_hatched(&hatching, *pixel) ? background : *pixel;
    }
    return lifted;
}
