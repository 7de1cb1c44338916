/* Atlases for the tests, in which each picture tells by its colour where it came from. */
#ifndef UNDERFOOT_TESTS_GFX_ATLASES_H
#define UNDERFOOT_TESTS_GFX_ATLASES_H

#include "sheet/cells.h"
#include "studio.h"

/* 12 columns and 6 rows. */
extern const SheetGrid SMALL_GRID;

Pixel color_of_cell(Point cell);

/* Each cell has a disc, of varied size, which covers its middle. */
void studio_save_atlas(Studio *studio, const char *name, SheetGrid grid, Pixel background);

/* At the middle of one cell of a sprite that covers `size` cells. */
Pixel color_of_sprite(Tileset *set, const char *sprite, Extent size, Point cell);
void assert_sprite_from(Tileset *set, const char *sprite, Point cell);

#endif
