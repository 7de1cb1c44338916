/* Props whose picture stands up into the cell to the north. */
#ifndef UNDERFOOT_UI_MAP_TALL_PROPS_H
#define UNDERFOOT_UI_MAP_TALL_PROPS_H

#include "map/scene.h"

/* `at` is the top-left pixel of its own cell. Returns false, having drawn nothing, if it has no such picture.
 */
bool scene_draw_tall_prop(const Scene *scene, const CreatureView *prop, Point at, Paint paint);

#endif
