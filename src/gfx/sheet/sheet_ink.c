/* Decides which glyphs of a sheet take a creature's colour, and makes their ink white so that they can. */
#include "sheet/sheet.h"

#include "draw/pixel.h"
#include "sheet/background.h"

enum {
    SAME_INK = 32,     /* inks this near count as one */
    OFF_COLOR = 28,    /* a pixel further than this from grey, and from the ink's hue, is coloured */
    DARK_INK = 56,     /* too dark to be brightened: only its alpha counts */
    FAINTEST_WASH = 6, /* anything fainter is noise */
    WASHED_CELLS = 24, /* with this many, it is a Dwarf Fortress sheet */
};

/* The most opaque and bright pixel. */
static Pixel peak_of(const Canvas *cell)
{
    Pixel peak = PIXEL_CLEAR;
    int best = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        const int strength = *pixel == PIXEL_CLEAR ? 0 : pixel_get(*pixel, ALPHA) + pixel_brightness(*pixel);
        if (strength > best) {
            best = strength;
            peak = *pixel;
        }
    }
    return peak;
}

/* The ink of two thirds of the letters and digits, or else white. */
static Pixel shared_ink(const Sheet *sheet)
{
    Pixel peaks[ALPHANUMERICS];
    for (int i = 0; i < ALPHANUMERICS; i++) {
        const Canvas cell = sheet_glyph(sheet, cp437_alphanumeric(i));
        peaks[i] = peak_of(&cell);
    }
    Pixel shared = PIXEL_WHITE;
    int most_equal = 0;
    for (int i = 0; i < ALPHANUMERICS; i++) {
        int alike = 0;
        int equal = 0;
        for (int j = 0; j < ALPHANUMERICS; j++) {
            alike += pixel_distance(peaks[i], peaks[j]) <= SAME_INK;
            equal += peaks[i] == peaks[j];
        }
        if (peaks[i] != PIXEL_CLEAR && alike * 3 >= ALPHANUMERICS * 2 && equal > most_equal) {
            most_equal = equal;
            shared = peaks[i];
        }
    }
    return shared;
}

static bool is_shade_of(Pixel pixel, Pixel ink)
{
    const int amount = pixel_brightness(pixel) * FULL / int_max(1, pixel_brightness(ink));
    return pixel_distance(pixel | PIXEL_BLACK, pixel_scale(ink, int_min(amount, FULL)) | PIXEL_BLACK) <=
           OFF_COLOR;
}

/* Whether over a twentieth of the cell's ink is neither grey nor a shade of the letters' colour. */
static bool is_colored(const Canvas *cell, Pixel ink)
{
    int inked = 0;
    int colored = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        if (*pixel != PIXEL_CLEAR) {
            inked++;
            colored += *pixel != ink && !is_shade_of(*pixel, PIXEL_WHITE) && !is_shade_of(*pixel, ink);
        }
    }
    return colored * 20 > inked;
}

static void whiten(Canvas *cell, Pixel ink)
{
    const int brightness = pixel_brightness(ink);
    FOR_EACH_PIXEL (pixel, cell) {
        const int alpha = int_min(FULL, pixel_get(*pixel, ALPHA) * FULL / pixel_get(ink, ALPHA));
        *pixel =
            pixel_grey(brightness <= DARK_INK ? alpha : pixel_brightness(*pixel) * FULL / brightness, alpha);
    }
}

/* The even, translucent film that covers a quarter of the cell, or else PIXEL_CLEAR. */
static Pixel wash_of(const Canvas *cell)
{
    const Pixel corner = cell->pixels == NULL ? PIXEL_CLEAR : *canvas_at(cell, cell->width - 1, 0);
    if (pixel_get(corner, ALPHA) < FAINTEST_WASH || pixel_get(corner, ALPHA) == FULL) {
        return PIXEL_CLEAR;
    }
    int covered = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        covered += *pixel == corner;
    }
    return covered * 4 >= cell->width * cell->height ? corner : PIXEL_CLEAR;
}

/* Dwarf Fortress multiplies every tile by a colour, so its artists draw for that. */
static bool is_for_dwarf_fortress(const Sheet *sheet)
{
    int washed = 0;
    for (int glyph = 0; glyph < GLYPHS && sheet->background.kind == BACKGROUND_ALPHA; glyph++) {
        const Canvas cell = sheet_glyph(sheet, glyph);
        washed += sheet->was_hatched || wash_of(&cell) != PIXEL_CLEAR;
    }
    return sheet->background.kind == BACKGROUND_MAGENTA || washed >= WASHED_CELLS;
}

/* A film over the space is over the letters too, where it would show as a box. */
static void lift_wash(Sheet *sheet)
{
    const Canvas space = sheet_glyph(sheet, ' ');
    const Pixel wash = wash_of(&space);
    const int film = pixel_get(wash, ALPHA);
    if (film == 0) {
        return;
    }
    FOR_EACH_PIXEL (pixel, &sheet->picture) {
        const int alpha = pixel_get(*pixel, ALPHA);
        *pixel = alpha <= film ? PIXEL_CLEAR
                               : pixel_scale(*pixel, (alpha - film) * FULL / (FULL - film) * FULL / alpha);
    }
}

void sheet_prepare_ink(Sheet *sheet, const Options *options)
{
    const Tinting tinting =
        options->tint == TINT_AUTO && is_for_dwarf_fortress(sheet) ? TINT_ALL : options->tint;
    lift_wash(sheet);
    const Pixel ink = options->ink != PIXEL_CLEAR ? options->ink : shared_ink(sheet);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        Canvas cell = sheet_glyph(sheet, glyph);
        const bool is_solid_ascii = glyph >= ' ' && glyph <= '~' && picture_is_opaque(&cell);
        const bool is_art = is_solid_ascii || is_colored(&cell, ink);
        sheet->is_tintable[glyph] = tinting == TINT_AUTO ? !is_art : tinting == TINT_ALL;
        if (!sheet->is_tintable[glyph]) {
            background_restore_art(&cell, sheet->background);
        } else if (!is_art && ink != PIXEL_WHITE) {
            whiten(&cell, ink);
        }
    }
}
