/* A window on a taller page, which a finger scrolls.
 *
 *     const Pane pane = pane_open(frame, area, height, &scrolled);
 *     ... draw on pane.page ...
 *     pane_close(frame, &pane);
 */
#ifndef UNDERFOOT_UI_WIDGETS_PANE_H
#define UNDERFOOT_UI_WIDGETS_PANE_H

#include "frame.h"

typedef struct Pane {
    Rect page; /* never shorter than the window */
    Rect window;
    Rect outer_clip;
    int first_hotspot;
} Pane;

/* It keeps `scrolled` within the page. */
Pane pane_open(const Frame *frame, Rect window, int height, int *scrolled);

/* What is scrolled out of sight can no longer be pressed. */
void pane_close(const Frame *frame, const Pane *pane);

/* Scrolls no further than it must to show that stretch of the page. */
void pane_follow(int *scrolled, Rect window, int top, int height);

/* On a track for a list of `count`, of which `shown` from `top` are in view. */
void draw_scroll_thumb(const Frame *frame, Rect track, int top, int shown, int count);

#endif
