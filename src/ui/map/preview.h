/* A posed scene that needs no game: the backdrop of the title screen, and the preview of a tile set. */
#ifndef UNDERFOOT_UI_MAP_PREVIEW_H
#define UNDERFOOT_UI_MAP_PREVIEW_H

#include "frame.h"

void preview_draw(const Frame *frame, Rect area, const Content *content, Tileset *tiles);

#endif
