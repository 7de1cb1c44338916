/* How a tile set keeps a Landscape. */
#ifndef UNDERFOOT_GFX_LANDSCAPE_LANDSCAPE_H
#define UNDERFOOT_GFX_LANDSCAPE_LANDSCAPE_H

#include "landscape/textures.h"

Landscape *landscape_create(TexturePainter *paint, void *context, Budget *budget);

/* Safe on NULL. */
void landscape_free(Landscape *landscape);

/* Forgets whatever does not suit these. It keeps any `span` of cells at once. */
void landscape_prepare(Landscape *landscape, const Scenery *scenery, Extent cell, Extent span);

#endif
