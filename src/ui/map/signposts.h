/* The sign at each stair: the place below, its great beast and its prize. */
#ifndef UNDERFOOT_UI_MAP_SIGNPOSTS_H
#define UNDERFOOT_UI_MAP_SIGNPOSTS_H

#include "frame.h"
#include "map/clutter.h"

typedef struct Signposts {
    /* In the order of the View's stairs, in pixels from each one's cell. Empty where none is shown. */
    Rect boards[FORK_MAX_WAYS];
} Signposts;

/* Stands each near its stairs, on rock if it can, and off panels, bodies and loot. They join the clutter. */
Signposts signposts_place(const Frame *frame, const View *view, const Camera *camera, Clutter *clutter);

/* The bounds of the line from a board to its stair's cell. */
Rect signpost_tail_span(Rect board, Rect cell);

#endif
