/* Decides which glyphs of a sheet take a creature's colour, and makes their ink white so that they can. */
#include "sheet.h"

#include "backdrop.h"
#include "pixel.h"

enum {
    SAME_INK = 32,     /* inks this near are one */
    OFF_COLOR = 28,    /* a pixel further than this from the ink's hue is coloured */
    DARK_INK = 56,     /* too dark to be brightened: only its alpha counts */
    WASHED_CELLS = 24, /* with this many, it is a Dwarf Fortress sheet */
};

/* Ink is the most opaque pixel, and of those the brightest. */
static Pixel peak_of(const Canvas *cell)
{
    Pixel peak = PIXEL_CLEAR;
    int best = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        const int strength = pixel_get(*pixel, ALPHA) + pixel_brightness(*pixel);
        if (strength > best) {
            best = strength;
            peak = *pixel;
        }
    }
    return peak;
}

static Pixel corner_of(const Canvas *cell)
{
    return cell->pixels == NULL ? PIXEL_CLEAR : *canvas_at(cell, cell->width - 1, 0);
}

/* What `sample` gives for two thirds of the letters and digits, or else `otherwise`. */
static Pixel shared_by_letters(const Sheet *sheet, Pixel (*sample)(const Canvas *), Pixel otherwise)
{
    Pixel samples[ALPHANUMERICS];
    for (int i = 0; i < ALPHANUMERICS; i++) {
        const Canvas cell = sheet_glyph(sheet, cp437_alphanumeric(i));
        samples[i] = sample(&cell);
    }
    Pixel shared = otherwise;
    int most = ALPHANUMERICS * 2 / 3 * SAME_INK / 2;
    for (int i = 0; i < ALPHANUMERICS; i++) {
        int likeness = 0;
        for (int j = 0; j < ALPHANUMERICS; j++) {
            const int distance = pixel_distance(samples[i], samples[j]);
            likeness += distance <= SAME_INK ? SAME_INK / 2 : 0;
        }
        if (likeness > most) {
            most = likeness;
            shared = samples[i];
        }
    }
    return shared;
}

/* Whether over a twentieth of the cell's pixels are no shade of the ink. */
static bool is_colored(const Canvas *cell, Pixel ink)
{
    const Pixel hue = pixel_brightness(ink) <= DARK_INK ? PIXEL_WHITE : ink;
    int inked = 0;
    int colored = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        if (*pixel != PIXEL_CLEAR) {
            const Pixel shade =
                pixel_scale(hue, int_min(FULL, pixel_brightness(*pixel) * FULL / pixel_brightness(hue)));
            const bool is_grey =
                pixel_distance(*pixel | PIXEL_BLACK, pixel_grey(pixel_brightness(*pixel), FULL)) <= OFF_COLOR;
            inked++;
            colored += !is_grey && pixel_distance(*pixel | PIXEL_BLACK, shade | PIXEL_BLACK) > OFF_COLOR;
        }
    }
    return colored * 20 > inked;
}

static void whiten(Canvas *cell, Pixel ink)
{
    const int ink_brightness = pixel_brightness(ink);
    FOR_EACH_PIXEL (pixel, cell) {
        const int alpha = int_min(FULL, pixel_get(*pixel, ALPHA) * FULL / pixel_get(ink, ALPHA));
        *pixel = pixel_grey(
            ink_brightness <= DARK_INK ? alpha : pixel_brightness(*pixel) * FULL / ink_brightness, alpha);
    }
}

static bool is_translucent(Pixel pixel)
{
    return pixel_get(pixel, ALPHA) > 0 && pixel_get(pixel, ALPHA) < FULL;
}

/* Whether a translucent film covers most of the cell. */
static bool is_washed(const Canvas *cell)
{
    int washed = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        washed += is_translucent(*pixel);
    }
    return washed * 2 > cell->width * cell->height;
}

/* Dwarf Fortress multiplies every tile by a colour, so its artists draw for that. */
static bool is_for_dwarf_fortress(const Sheet *sheet)
{
    int washed = 0;
    for (int glyph = 0; glyph < GLYPHS && sheet->backdrop.kind == BACKDROP_ALPHA; glyph++) {
        const Canvas cell = sheet_glyph(sheet, glyph);
        washed += is_washed(&cell);
    }
    return sheet->backdrop.kind == BACKDROP_MAGENTA || washed >= WASHED_CELLS;
}

void sheet_prepare_ink(Sheet *sheet, const Options *options)
{
    const Pixel shared = options->ink != 0 ? options->ink : shared_by_letters(sheet, peak_of, PIXEL_WHITE);
    const Pixel ink = shared == PIXEL_CLEAR ? PIXEL_WHITE : shared;
    const Tinting tinting =
        options->tint == TINT_AUTO && is_for_dwarf_fortress(sheet) ? TINT_ALL : options->tint;
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        Canvas cell = sheet_glyph(sheet, glyph);
        const bool is_art =
            is_colored(&cell, ink) || (glyph >= ' ' && glyph <= '~' && picture_is_opaque(&cell));
        sheet->is_tintable[glyph] = tinting == TINT_AUTO ? !is_art : tinting == TINT_ALL;
        if (!sheet->is_tintable[glyph]) {
            backdrop_restore_art(&cell, sheet->backdrop);
        } else if (!is_art && ink != PIXEL_WHITE) {
            whiten(&cell, ink);
        }
    }
    (void)corner_of;
}
