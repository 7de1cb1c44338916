/* A sprite fitted to a room of pixels, and the pictures of its pieces, which are rasterised once for that
 * room. */
#ifndef UNDERFOOT_GFX_TILESET_PUPPET_H
#define UNDERFOOT_GFX_TILESET_PUPPET_H

#include "tileset/sprites.h"

typedef struct Puppet {
    SpriteChoice choice;
    bool must_fill;
    Scaling scaling;
    Extent room;
    const Rig *rig; /* a bare one for a still picture, whose units are the room's pixels */
    Box footprint;
    Affine to_room; /* from the rig's units */
    double density; /* pixels of a cutout to one of those units */
} Puppet;

typedef struct Cutout {
    Canvas picture; /* with a clear border; it has no pixels if the piece is blank */
    Affine to_units;
} Cutout;

/* The arguments are those of sprite_draw. */
Puppet puppet_fit(SpriteChoice choice, Extent room, bool must_fill, Scaling scaling);

bool puppet_has_cutout(const Puppet *puppet, const Piece *piece, const Cache *cache);

/* It lasts as long as the cache. */
const Cutout *puppet_cutout(const Puppet *puppet, const Piece *piece, Cache *cache);

#endif
