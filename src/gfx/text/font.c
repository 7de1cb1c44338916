#include "underfoot/gfx/font.h"

#include "draw/cache.h"
#include "draw/picture.h"
#include "text/face.h"
#include "underfoot/base/file.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <string.h>

enum {
    WEIGHTS = 2,
    REPLACEMENT_CHARACTER = 0xfffd,
    CACHE_MAX_PIXELS = 1 << 21,
};

static const char ELLIPSIS[] = "…";

struct Fonts {
    Face faces[WEIGHTS];
    Cache glyphs;
};

typedef struct Glyph {
    Tile tile;
    Point offset; /* of the tile, from the pen at the top of the line */
    int advance;
    int line_height;
} Glyph;

Fonts *fonts_open(const char *folder, Problems *problems)
{
    static const char *const FILES[WEIGHTS] = {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"};
    Fonts *fonts = NEW(Fonts, 1);
    for (int i = 0; fonts != NULL && i < WEIGHTS; i++) {
        char *path = path_join(folder, FILES[i]);
        if (!face_open(&fonts->faces[i], path, problems)) {
            fonts_close(fonts);
            fonts = NULL;
        }
        free(path);
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (fonts != NULL) {
        for (int i = 0; i < WEIGHTS; i++) {
            face_close(&fonts->faces[i]);
        }
        cache_clear(&fonts->glyphs);
        free(fonts);
    }
}

/* Valid until the next call. */
static const Glyph *glyph_for(const Pen *pen, uint32_t code_point)
{
    Cache *cache = &pen->fonts->glyphs;
    const uint64_t key = hash_u64(0, (uint64_t)(pen->size * WEIGHTS + pen->bold) << 32 | code_point);
    Glyph *glyph = cache_find(cache, key);
    if (glyph != NULL) {
        return glyph;
    }
    if (cache->pixels > CACHE_MAX_PIXELS) {
        cache_clear(cache);
    }
    Face *face = &pen->fonts->faces[pen->bold];
    Letter letter = face_render(face, pen->size, code_point);
    Canvas kept = cache_canvas(cache, picture_size(&letter.picture));
    canvas_copy(&kept, (Point){0, 0}, &letter.picture);
    canvas_free(&letter.picture);
    glyph = cache_add(cache, key, sizeof *glyph);
    const Point offset = {letter.left, TTF_FontAscent(face->font) - letter.baseline};
    *glyph = (Glyph){picture_to_tile(kept), offset, letter.advance, TTF_FontLineSkip(face->font)};
    glyph->tile.is_tintable = true;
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
static int set_line(const Pen *pen, Canvas *canvas, Point at, const char *text, const char *end)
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
    return glyph_for(pen, ' ')->line_height;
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
