/* What loading, zooming and drawing share of a tile set. */
#ifndef UNDERFOOT_GFX_TILESET_TILESET_PRIVATE_H
#define UNDERFOOT_GFX_TILESET_TILESET_PRIVATE_H

#include "landscape/landscape.h"
#include "sheet/glyphs.h"
#include "tileset/sprites.h"

#include "underfoot/gfx/artwork.h"

struct Tileset {
    Sprites own;
    Sprites borrowed; /* from the default set, if this one has no sheet */
    ClipSets clips;   /* the default set's, and then its own */
    Arena arena;      /* of those */
    bool is_default;
    bool has_atlases; /* or loose pictures, for its options to name */
    Problems late;    /* met on reading a sprite when it was first needed */
    char *default_path;
    Glyphs glyphs;
    Extent native;   /* the cell as the artist drew it */
    Scaling scaling; /* sharp or smooth */
    Extent cell;
    Landscape *landscape; /* NULL until it is asked for */
    Cache stand_ins;      /* of ids, by the id that each stands in for */
    Cache sources;
    Cache blocks; /* at the current cell size */
    Cache icons;
    size_t largest_icon;         /* of those, in pixels */
    Tile artwork[ARTWORK_COUNT]; /* each owns its picture */
    Cache figures;               /* at the current cell size */
    Cache cutouts;
    Cache debuts; /* of the sprites that have been shown, at any size */
    Budget budget;
};

/* The subject under the first name that the set has a sprite for: its own, or a stand-in's. It points to
 * `name`. */
Subject tileset_resolve(const Tileset *set, const Subject *subject, char name[SPRITE_NAME_SIZE]);

/* Warns of its name, and of those in its rig. */
void sprite_check_names(const Sprite *sprite, const NameTests *tests, Problems *problems);

/* Reads the sprite, if need be. One that cannot be read counts as missing. */
SpriteChoice tileset_choose(Tileset *set, const Subject *subject);

/* For when a sprite has been replaced. */
void tileset_forget_drawn(Tileset *set);

/* Covers all that changes the whole picture but the variant and the pose. */
uint64_t subject_key(const Subject *subject);

#endif
