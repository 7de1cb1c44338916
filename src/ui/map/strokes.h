/* Lines and arrows with a dark edge, which read on any ground. Points are in pixels. */
#ifndef UNDERFOOT_UI_MAP_STROKES_H
#define UNDERFOOT_UI_MAP_STROKES_H

#include "frame.h"
#include "map/camera.h"

/* The point that far from `from` toward `to`, and that far to the right of the way. */
Point stroke_along(Point from, Point to, int ahead, int aside);
int stroke_length(Point from, Point to);

void stroke_line(const Frame *frame, Point from, Point to, Color color);
void stroke_dashes(const Frame *frame, Point from, Point to, Color color);

/* With its point at `tip`, coming from `from`. */
void stroke_head(const Frame *frame, Point from, Point tip, int size, Color color);

/* A dashed arrow through the air. */
void stroke_arc(const Frame *frame, Point from, Point to, Color color);

void stroke_dashed_outline(const Frame *frame, const Camera *camera, const Area *area, Color color);

#endif
