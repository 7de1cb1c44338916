#include "sheet/font_atlas.h"

#include "draw/picture.h"
#include "draw/pixel.h"
#include "sheet/cp437.h"
#include "text/face.h"

enum {
    FONT_CELL_HEIGHT = 64,
    PROBE_SIZE = 200,
    WIDEST_PERCENT = 125, /* how far letters are widened to suit a wide cell */
};

/* What the glyphs that must not be cut need, in pixels. */
typedef struct InkBounds {
    int above; /* the baseline */
    int below;
    int width;
} InkBounds;

static InkBounds measure(Face *face, int size)
{
    InkBounds extent = {.above = 1, .width = 1};
    for (uint32_t character = '!'; character <= '~'; character++) {
        int left = 0;
        int right = 0;
        int bottom = 0;
        int top = 0;
        int advance = 0;
        TTF_GlyphMetrics32(face_at(face, size), character, &left, &right, &bottom, &top, &advance);
        extent = (InkBounds){int_max(extent.above, top), int_max(extent.below, -bottom),
                             int_max(extent.width, int_max(advance, right - left))};
    }
    return extent;
}

/* Centred by its ink. One that is too large, such as an accented capital, is squeezed to fit. */
static void draw_letter(Canvas *cell, Letter letter, int line_top, int width_percent)
{
    const Rect ink = picture_ink(&letter.picture, PIXEL_CLEAR, 0);
    const int width = int_min(ink.width * width_percent / 100, cell->width);
    const Rect place = rect_intersection(
        (Rect){(cell->width - width) / 2, line_top + ink.y, width, ink.height}, canvas_bounds(cell));
    if (place.width > 0 && place.height > 0) {
        const Canvas source = canvas_part(&letter.picture, ink);
        Canvas target = canvas_part(cell, place);
        picture_resample(&target, &source, SCALING_SMOOTH);
    }
}

static void draw_glyphs(const Canvas *atlas, Face *face, int size)
{
    const InkBounds extent = measure(face, size);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        Canvas cell = cp437_cell(atlas, glyph);
        const int baseline = (cell.height + extent.above - extent.below) / 2;
        const int width_percent = int_clamp(85 * cell.width / extent.width, 100, WIDEST_PERCENT);
        const uint32_t character = cp437_to_unicode(glyph);
        if (!cp437_draw_graphic(&cell, glyph) && TTF_GlyphIsProvided32(face->font, character) != 0) {
            Letter letter = face_render(face, size, character);
            draw_letter(&cell, letter, baseline - letter.baseline, width_percent);
            canvas_free(&letter.picture);
        }
    }
}

static bool has_letters(const Canvas *atlas)
{
    int letters = 0;
    for (int i = 0; i < ALPHANUMERICS; i++) {
        const Canvas cell = cp437_cell(atlas, cp437_alphanumeric(i));
        letters += !picture_is_blank(&cell);
    }
    return letters >= LETTERS_NEEDED;
}

Canvas font_atlas_draw(const char *path, Extent cell, Problems *problems)
{
    Face face;
    if (!face_open(&face, path, problems)) {
        return (Canvas){0};
    }
    const InkBounds probe = measure(&face, PROBE_SIZE);
    const int height = (probe.above + probe.below) * 17 / 16;
    if (cell.width == 0) {
        const int width = FONT_CELL_HEIGHT * probe.width / height + 1;
        cell = (Extent){int_clamp(width, FONT_CELL_HEIGHT / 3, FONT_CELL_HEIGHT), FONT_CELL_HEIGHT};
    }
    Canvas atlas = canvas_new(cell.width * ATLAS_SIDE, cell.height * ATLAS_SIDE);
    draw_glyphs(&atlas, &face,
                int_min(PROBE_SIZE * cell.height / height, PROBE_SIZE * cell.width / probe.width));
    face_close(&face);
    if (!has_letters(&atlas)) {
        problems_add(problems, path, 0, "the font lacks Latin letters or digits, or it is damaged");
        canvas_free(&atlas);
    }
    return atlas;
}
