/* The smallest widgets: panels, pills, bars, icons, banners and buttons. */
#ifndef UNDERFOOT_UI_FRAME_WIDGETS_H
#define UNDERFOOT_UI_FRAME_WIDGETS_H

#include "frame.h"

void frame_panel(const Frame *frame, Rect area, Ink border);

/* Darkens a picture round words that lie on it. */
void frame_scrim(const Frame *frame, Rect area);

/* A raised tile on a panel, for a picture that can be picked. */
void frame_slot(const Frame *frame, Rect area, Ink border, bool is_lit);

/* A few words in a dark capsule, which is edged in the pen's colour. */
Extent frame_pill_size(const Pen *pen, const char *text);
void frame_pill(const Frame *frame, Pen pen, Rect area, const char *text);

/* Draws it at the right of `line`, and cuts that much off. */
void frame_pill_at_right(const Frame *frame, Pen pen, Rect *line, const char *text);

void frame_bar(const Frame *frame, Rect area, int amount, int most);

/* A framed bar, on which the stretch that is about to be lost is picked out. */
void frame_gauge(const Frame *frame, Rect area, int amount, int most, int loss);

void frame_icon(const Frame *frame, Tileset *tiles, Rect area, const Label *label);

typedef enum BannerPlace {
    BANNER_TOP,
    BANNER_BOTTOM,
} BannerPlace;

/* A line or two in a box, floating at one edge of `area`. Clicks pass through it. */
void frame_banner(const Frame *frame, Rect area, BannerPlace place, Ink border, const char *text);
Rect frame_banner_box(const Frame *frame, Rect area, BannerPlace place, const char *text);

/* Draws it at the left of `area`, and cuts that much off. An empty name takes no room. */
void frame_keycap(const Frame *frame, Rect *area, const char *name);

/* A button for a finger. The hotspot is given its area. */
void frame_slab(const Frame *frame, Rect area, const char *label, Hotspot hotspot);

void frame_button(const Frame *frame, Rect area, const char *key, const char *label, Choice choice);

#endif
