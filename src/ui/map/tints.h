/* The scenery of a set of glyphs: colours that vary from cell to cell, and that fights stain. */
#ifndef UNDERFOOT_UI_MAP_TINTS_H
#define UNDERFOOT_UI_MAP_TINTS_H

#include "map/scene.h"

/* Of a known cell: what is behind its glyph, and the glyph itself. */
Color tint_of_ground(const Scene *scene, Point cell);
Color tint_of_glyph(const Scene *scene, Point cell);

Color tint_of_unknown(Point cell);

#endif
