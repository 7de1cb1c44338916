/* Has the pictures of a floor's great beasts made before any is met, so that an entrance starts with no
 * hitch. */
#ifndef UNDERFOOT_UI_MAP_REHEARSAL_H
#define UNDERFOOT_UI_MAP_REHEARSAL_H

#include "underfoot/content/floor.h"
#include "underfoot/gfx/tileset.h"

/* A zeroed Rehearsal is ready to use. */
typedef struct Rehearsal {
    const FloorDef *floor;
    int cell_height;
    int done;
} Rehearsal;

/* Call it once a frame, after the map is drawn. It makes one picture at most, and none in a floor's first
 * frame, which has enough to do. */
void rehearsal_continue(Rehearsal *rehearsal, const FloorDef *floor, Tileset *tiles, Extent cell);

#endif
