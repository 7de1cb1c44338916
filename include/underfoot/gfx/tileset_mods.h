/* What content adds to a tile set. Both are for a set that has drawn nothing yet. */
#ifndef UNDERFOOT_GFX_TILESET_MODS_H
#define UNDERFOOT_GFX_TILESET_MODS_H

#include "underfoot/gfx/tileset.h"

/* Reads sprites/ and clips/ in a folder, which count as the default set's and replace any of the same name.
 * So a set's own come first, and a set of glyphs shows none. One with a problem is drawn as if it were
 * missing. */
void tileset_add_mod(Tileset *set, const char *folder, const NameTests *tests, Problems *problems);

/* Where the set has no sprite for the id, or for a name such as "id-limb", that of `other` is drawn. */
void tileset_add_stand_in(Tileset *set, const char *id, const char *other);

#endif
