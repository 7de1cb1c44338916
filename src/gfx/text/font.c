#include "underfoot/gfx/font.h"

#include "draw/cache.h"
#include "draw/picture.h"
#include "draw/pixel.h"
#include "text/face.h"
#include "underfoot/base/file.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <string.h>

enum {
    REPLACEMENT_CHARACTER = 0xfffd,
    CACHE_MAX_PIXELS = 1 << 21,
    /* In hundredths of the em. They put capitals in the middle of a line. */
    LINE_HEIGHT = 122,
    BASELINE = 96,
    /* DejaVu's letters are larger than the others' of the same em. */
    FALLBACK_SIZE = 90,
    THICKEST_OUTLINE = 3,
};

static const char ELLIPSIS[] = "…";

typedef enum Fallback {
    FALLBACK_PLAIN,
    FALLBACK_BOLD,
    FALLBACK_COUNT,
} Fallback;

static const char *const FALLBACK_FILES[FALLBACK_COUNT] = {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"};

static const struct {
    const char *file;
    Fallback fallback;
} STYLES[FONT_STYLE_COUNT] = {
    [FONT_TEXT] = {"Lato-Regular.ttf", FALLBACK_PLAIN},
    [FONT_BOLD] = {"Lato-Bold.ttf", FALLBACK_BOLD},
    [FONT_TITLE] = {"Vollkorn-Bold.ttf", FALLBACK_BOLD},
};

struct Fonts {
    Face preferred[FONT_STYLE_COUNT]; /* zeroed where the file is missing */
    Face fallback[FALLBACK_COUNT];
    Cache glyphs;
};

typedef struct Glyph {
    Tile tile;
    Point offset; /* of the tile, from the pen at the top of the line */
    int advance;
} Glyph;

static bool open_style(Fonts *fonts, FontStyle style, const char *folder, Problems *problems)
{
    Face *spare = &fonts->fallback[STYLES[style].fallback];
    char *preferred = path_join(folder, STYLES[style].file);
    char *fallback = path_join(folder, FALLBACK_FILES[STYLES[style].fallback]);
    const bool is_open =
        (spare->font != NULL || face_open(spare, fallback, problems)) &&
        (!file_exists(preferred) || face_open(&fonts->preferred[style], preferred, problems));
    if (fonts->preferred[style].font != NULL) {
        /* Full hinting bends these fonts' shapes. */
        TTF_SetFontHinting(fonts->preferred[style].font, TTF_HINTING_LIGHT);
    }
    free(preferred);
    free(fallback);
    return is_open;
}

Fonts *fonts_open(const char *folder, Problems *problems)
{
    Fonts *fonts = NEW(Fonts, 1);
    for (FontStyle style = 0; style < FONT_STYLE_COUNT; style++) {
        if (!open_style(fonts, style, folder, problems)) {
            fonts_close(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (fonts != NULL) {
        for (FontStyle style = 0; style < FONT_STYLE_COUNT; style++) {
            face_close(&fonts->preferred[style]);
            face_close(&fonts->fallback[STYLES[style].fallback]);
        }
        cache_clear(&fonts->glyphs);
        free(fonts);
    }
}

static int share_of_em(const Pen *pen, int hundredths)
{
    return (pen->size * hundredths + 50) / 100;
}

static Letter render(const Pen *pen, uint32_t code_point)
{
    Face *preferred = &pen->fonts->preferred[pen->style];
    if (face_has(preferred, code_point)) {
        return face_render(preferred, pen->size, code_point);
    }
    return face_render(&pen->fonts->fallback[STYLES[pen->style].fallback], share_of_em(pen, FALLBACK_SIZE),
                       code_point);
}

/* Makes the letter's ink thicker by `reach` pixels all round. */
static void thicken(Letter *letter, int reach)
{
    const Canvas *thin = &letter->picture;
    Canvas thick = canvas_new(thin->width + 2 * reach, thin->height + 2 * reach);
    const Rect round = rect_around((Point){0, 0}, reach);
    const Rect bounds = canvas_bounds(thin);
    FOR_EACH_CELL (at, bounds) {
        const Pixel ink = *canvas_at(thin, at.x, at.y);
        if (ink == PIXEL_CLEAR) {
            continue;
        }
        const Pixel faint = pixel_scale(ink, FULL / 3);
        FOR_EACH_CELL (way, round) {
            const bool is_near = point_distance_squared(way, (Point){0, 0}) <= reach * reach;
            Pixel *pixel = canvas_at(&thick, at.x + reach + way.x, at.y + reach + way.y);
            *pixel = pixel_over(is_near ? ink : faint, *pixel);
        }
    }
    canvas_free(&letter->picture);
    *letter = (Letter){thick, letter->left - reach, letter->baseline + reach, letter->advance};
}

/* For a pen with an outline, it is only the outline. Valid until the next call. */
static const Glyph *glyph_for(const Pen *pen, uint32_t code_point)
{
    Cache *cache = &pen->fonts->glyphs;
    const uint64_t look = ((uint64_t)pen->size * FONT_STYLE_COUNT + pen->style) * 2 + pen->has_outline;
    const uint64_t key = hash_u64(0, look << 32 | code_point);
    Glyph *glyph = cache_find(cache, key);
    if (glyph != NULL) {
        return glyph;
    }
    if (cache->pixels > CACHE_MAX_PIXELS) {
        cache_clear(cache);
    }
    Letter letter = render(pen, code_point);
    if (pen->has_outline) {
        thicken(&letter, int_min(1 + pen->size / 22, THICKEST_OUTLINE));
    }
    const Tile tile = cache_cropped(
        cache, (Tile){letter.picture, picture_ink(&letter.picture, PIXEL_CLEAR, 0), .is_tintable = true});
    canvas_free(&letter.picture);
    glyph = cache_add(cache, key, sizeof *glyph);
    const Point offset = {letter.left, share_of_em(pen, BASELINE) - letter.baseline};
    *glyph = (Glyph){tile, offset, letter.advance};
    return glyph;
}

/* Takes one character from the front of the text. Control characters read as spaces. */
static uint32_t take_character(const char **text)
{
    const bool is_ascii = (unsigned char)**text < 0x80;
    const uint32_t code_point = text_take_character(text);
    if (code_point != 0) {
        return code_point;
    }
    return is_ascii ? ' ' : REPLACEMENT_CHARACTER;
}

/* Returns the width of the text before `end`, and draws it if there is a canvas. */
static int set_letters(const Pen *pen, Canvas *canvas, Point at, const char *text, const char *end)
{
    Paint paint = paint_plain(pen->color);
    paint.opacity = FULL - pen->fade;
    int width = 0;
    while (text < end) {
        const Glyph *glyph = glyph_for(pen, take_character(&text));
        if (canvas != NULL) {
            tile_draw(canvas, &glyph->tile, point_add((Point){at.x + width, at.y}, glyph->offset), &paint);
        }
        width += glyph->advance;
    }
    return width;
}

static int set_line(const Pen *pen, Canvas *canvas, Point at, const char *text, const char *end)
{
    if (canvas != NULL && rect_area(canvas->clip) == 0) {
        canvas = NULL;
    }
    Pen layer = *pen;
    if (canvas != NULL && pen->has_outline) {
        layer.color = 0;
        layer.fade = (FULL + 5 * pen->fade) / 6;
        set_letters(&layer, canvas, at, text, end);
    }
    layer = *pen;
    layer.has_outline = false;
    return set_letters(&layer, canvas, at, text, end);
}

/* The end of as much of the text's first line as fits. */
static const char *fit(const Pen *pen, int width, const char *text)
{
    for (const char *next = text; *text != '\0' && *text != '\n'; text = next) {
        width -= glyph_for(pen, take_character(&next))->advance;
        if (width < 0) {
            break;
        }
    }
    return text;
}

int pen_line_height(const Pen *pen)
{
    return share_of_em(pen, LINE_HEIGHT);
}

int pen_width(const Pen *pen, const char *text)
{
    return pen_draw(pen, NULL, (Point){0, 0}, text);
}

int pen_draw(const Pen *pen, Canvas *canvas, Point at, const char *text)
{
    return set_line(pen, canvas, at, text, text + strlen(text));
}

int pen_draw_cut(const Pen *pen, Canvas *canvas, Point at, int width, const char *text)
{
    if (*fit(pen, width, text) == '\0') {
        return pen_draw(pen, canvas, at, text);
    }
    const int room = width - pen_width(pen, ELLIPSIS);
    if (room < 0) {
        return 0;
    }
    const int drawn = set_line(pen, canvas, at, text, fit(pen, room, text));
    return drawn + pen_draw(pen, canvas, (Point){at.x + drawn, at.y}, ELLIPSIS);
}

static const char *line_end(const Pen *pen, int width, const char *text)
{
    const char *end = fit(pen, width, text);
    if (*end == '\0' || *end == '\n') {
        return end;
    }
    for (const char *space = end; space > text; space--) {
        if (*space == ' ') {
            return space;
        }
    }
    if (end == text) {
        take_character(&end);
    }
    return end;
}

int pen_wrapped_height(const Pen *pen, int width, const char *text)
{
    return pen_draw_wrapped(pen, NULL, (Point){0, 0}, width, text);
}

int pen_draw_wrapped(const Pen *pen, Canvas *canvas, Point at, int width, const char *text)
{
    int height = 0;
    while (*text != '\0') {
        const char *end = line_end(pen, width, text);
        set_line(pen, canvas, (Point){at.x, at.y + height}, text, end);
        height += pen_line_height(pen);
        text = end + strspn(end, " ");
        text += *text == '\n';
    }
    return height;
}
