/* How large the cells of the map are. */
#ifndef UNDERFOOT_UI_HUD_ZOOM_H
#define UNDERFOOT_UI_HUD_ZOOM_H

#include "frame.h"

/* Zooms the tile set to that level, from 1 to ZOOM_MAX, and returns its cell in pixels. */
Extent zoom_cell(Ui *ui, int level);

/* In for 1, and out for -1. Pixel art comes in few sizes, so this passes over levels that would change
 * nothing. */
void zoom_step(Ui *ui, int step);

/* Drags the map by that many pixels, until the hero next acts. */
void zoom_pan(Ui *ui, Point moved);

/* Moves the camera by what has been dragged, as far as leaves some known ground in the middle. */
void zoom_apply_pan(Ui *ui);

/* Drags the map as far as shows the cursor, if something other than a tap has moved that. */
void zoom_pan_to_cursor(Ui *ui, Point cursor);

/* The largest size, within reason, at which all of those cells fit in the area; or else the usual one. */
Extent zoom_to_fit(Ui *ui, Rect cells, Rect area);

/* For a small screen: as large as shows all but the room's outer walls, up to the usual size. */
Extent zoom_to_fill(Ui *ui, Rect room, Rect area);

/* All but its outer walls, for which a tile set that rounds its cells up may leave no space. */
bool zoom_shows_room(Extent cell, Rect room, Rect area);

/* The cells round all that the hero knows. */
Rect zoom_known_bounds(const View *view);

#endif
