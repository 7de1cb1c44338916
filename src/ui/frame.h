/* What every screen draws with: the canvas, the interface's scale and colours, hotspots and text.
 * Lengths in the source are in points, which are pixels in a window of 1280x760; px() converts them. */
#ifndef UNDERFOOT_UI_FRAME_H
#define UNDERFOOT_UI_FRAME_H

#include "underfoot/gfx/draw.h"
#include "underfoot/gfx/font.h"
#include "underfoot/gfx/tileset.h"
#include "underfoot/ui/ui.h"

typedef void Handler(Ui *ui, int value);

/* What happens when something is picked. */
typedef struct Choice {
    Handler *run;
    int value;
} Choice;

typedef struct Hotspot {
    Rect area;
    Choice click;
    Choice hover;
    bool shows_first; /* pointing at it shows something, so it takes a second tap */
    int *scrolled;    /* the pixels by which a drag here has scrolled something, or NULL */
} Hotspot;

typedef ARRAY(Hotspot) Hotspots;

/* The topmost there, or NULL. */
const Hotspot *hotspot_at(const Hotspots *hotspots, Point at);
int *hotspot_scrolled_at(const Hotspots *hotspots, Point at);

static const Point NOWHERE = {-1, -1};

enum {
    /* The least side of what a finger can hit, in the display's own units. */
    FINGER_POINTS = 44
};

typedef struct Frame {
    Canvas *canvas;
    Fonts *fonts;
    int scale; /* pixels in 100 points */
    bool high_contrast;
    Point pointer;      /* outside the canvas when the mouse is not in use */
    Hotspots *hotspots; /* later ones lie on top */
    const Settings *settings;
    int pixel_ratio; /* pixels in 100 of the display's own units */
    bool is_phone;   /* too small for the usual layouts, in one direction */
} Frame;

typedef enum Ink {
    INK_TEXT,
    INK_DIM,
    INK_GOLD,
    INK_GOOD,
    INK_BAD,
    INK_DANGER,
    INK_AIM,
    INK_HEALTH,
    INK_VOID,
    INK_PANEL,
    INK_RAISED,
    INK_LINE,
    INK_COUNT,
} Ink;

typedef enum Type {
    TYPE_SMALL,
    TYPE_SMALL_BOLD,
    TYPE_BODY,
    TYPE_BOLD,
    TYPE_HEADING, /* this and the larger ones are in the titles' font */
    TYPE_TITLE,
    TYPE_BANNER,
} Type;

/* With the scale that suits the canvas, times the player's percentage, as far as the screens then still fit.
 */
Frame frame_for(Canvas *canvas, Fonts *fonts, const Settings *settings, int pixel_ratio);

/* In per cent, as `scale` is for the interface. */
int frame_map_scale(const Frame *frame);

static inline InputDevice frame_device(const Frame *frame)
{
    return frame->settings->in_hand.device;
}

/* Whether it is laid out for fingers. */
static inline bool frame_is_handheld(const Frame *frame)
{
    return frame->is_phone || frame_device(frame) == DEVICE_TOUCH;
}

static inline bool frame_is_upright(const Frame *frame)
{
    return frame->canvas->height > frame->canvas->width;
}

/* As px, but where there are fingers, never too small for one. */
int px_to_hit(const Frame *frame, int points);

/* Never 0. */
static inline int px(const Frame *frame, int points)
{
    return int_max(1, (points * frame->scale + 50) / 100);
}

/* Each cuts a strip off one side of `area`, and returns the strip. */
Rect cut_top(Rect *area, int height);
Rect cut_bottom(Rect *area, int height);
Rect cut_left(Rect *area, int width);
Rect cut_right(Rect *area, int width);
Rect cut_side(Rect *area, Direction side, int length);

Color frame_color(const Frame *frame, Ink ink);
Pen frame_pen(const Frame *frame, Type type, Ink ink);

/* For words that lie on a picture, with no panel behind them. */
Pen frame_outlined_pen(const Frame *frame, Type type, Ink ink);

/* Returns whether the mouse is over it. */
bool frame_hotspot(const Frame *frame, Hotspot hotspot);

/* One line, centred from top to bottom, and made a little smaller, then cut, if it is too long. */
void frame_text(const Frame *frame, Pen pen, Rect area, const char *text);
void frame_text_centered(const Frame *frame, Pen pen, Rect area, const char *text);

/* Wraps the text at the top of `area`, and cuts that much off it. */
void frame_paragraph(const Frame *frame, Pen pen, Rect *area, const char *text);

/* The same, in letters as much smaller as it takes to fit. */
void frame_page(const Frame *frame, Pen pen, Rect *area, const char *text);

#endif
