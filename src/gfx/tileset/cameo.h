/* A giant's face, for an icon so small that its whole body would be a smudge. */
#ifndef UNDERFOOT_GFX_TILESET_CAMEO_H
#define UNDERFOOT_GFX_TILESET_CAMEO_H

#include "tileset/posing.h"

/* Whether the subject asks for a cameo and has one. The others need that. */
bool cameo_is_shown(Tileset *set, const Subject *subject);

/* The size of the whole body, when its cameo fits `room`. */
Extent cameo_stage(Tileset *set, const Subject *subject, Extent room);

void cameo_draw(Tileset *set, const Subject *subject, Canvas *picture);

#endif
