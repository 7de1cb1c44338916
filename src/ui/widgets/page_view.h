/* The open page of a picture pack, under its grid, to scroll and zoom. A zeroed PageView is ready to use. */
#ifndef UNDERFOOT_UI_WIDGETS_PAGE_VIEW_H
#define UNDERFOOT_UI_WIDGETS_PAGE_VIEW_H

#include "frame.h"

#include "underfoot/gfx/picture_pack.h"

typedef enum Grip {
    GRIP_NONE,
    GRIP_ACROSS, /* the mouse holds a scroll bar */
    GRIP_DOWN,
} Grip;

typedef struct PageView {
    int zoom;     /* per cent; 0 until it is first drawn */
    Point scroll; /* in the frame's pixels */
    Rect wanted;  /* of the page, to be brought into view by the next frame */
    Grip grip;

    /* As the latest frame was drawn. */
    Rect area;
    int bar_width;
    Extent size; /* of the page, zoomed */
} PageView;

void page_view_draw(PageView *view, const Frame *frame, Rect area, const PicturePack *pack);

/* Rings an area of the page. Call it after page_view_draw. */
void page_view_mark(const PageView *view, const Frame *frame, Rect area, Ink ink);

/* Scrolls for the wheel, a finger's drag or the mouse on a scroll bar. Returns whether it used the input. */
bool page_view_take_input(PageView *view, const Input *input);

/* By one step in or out, about the middle. With `goes_round`, the step past the closest is the farthest. */
void page_view_zoom(PageView *view, int step, bool goes_round);

/* The pixel of the page at a point of the frame, which may lie off the page. */
Point page_view_pixel(const PageView *view, Point at);

/* Whether the point of the frame is on a visible part of the page. */
bool page_view_holds(const PageView *view, Point at);

#endif
