/* UTF-8 text in the interface's fonts. Each character is rasterised once for each size and style.
 *
 *     const Pen title = {.fonts = fonts, .size = 18, .style = FONT_TITLE, .color = 0xf0c86e};
 *     at.x += pen_draw(&title, &frame, at, "The Sunken Halls");
 */
#ifndef UNDERFOOT_GFX_FONT_H
#define UNDERFOOT_GFX_FONT_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

typedef struct Fonts Fonts;

/* Reads Lato, Vollkorn and DejaVu Sans from the folder. Only DejaVu has to be there: it stands in for a font,
 * or a character of one, that is missing. Returns NULL after adding a problem. */
Fonts *fonts_open(const char *folder, Problems *problems);
void fonts_close(Fonts *fonts);

typedef enum FontStyle {
    FONT_TEXT,
    FONT_BOLD,
    FONT_TITLE,
    FONT_STYLE_COUNT,
} FontStyle;

typedef struct Pen {
    Fonts *fonts;
    int size; /* of the em, in pixels */
    FontStyle style;
    Color color;
    int fade;         /* 0 is opaque, and FULL invisible */
    bool has_outline; /* a dark one, by which it reads on any picture */
} Pen;

/* From the top of one line to the top of the next. It is the same in every style. */
int pen_line_height(const Pen *pen);

int pen_width(const Pen *pen, const char *text);

/* Draws one line with its top-left at `at`, and returns its width. */
int pen_draw(const Pen *pen, Canvas *canvas, Point at, const char *text);

/* As pen_draw, but text that is wider than `width` is cut, and ends in an ellipsis. */
int pen_draw_cut(const Pen *pen, Canvas *canvas, Point at, int width, const char *text);

/* Both break lines at newlines, between words, and within a word that is wider than `width`.
 * They return the height of all the lines. */
int pen_wrapped_height(const Pen *pen, int width, const char *text);
int pen_draw_wrapped(const Pen *pen, Canvas *canvas, Point at, int width, const char *text);

#endif
