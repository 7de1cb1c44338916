/* Field readers for the game's own kinds of value. Those that name a definition need the Content as the
 * Reader's context. While content loads, the definition that they point to may not have been read yet. */
#ifndef UNDERFOOT_CONTENT_FIELDS_H
#define UNDERFOOT_CONTENT_FIELDS_H

#include "underfoot/base/schema.h"

/* The lines of a map, without blank lines round them or spaces at either end. All are as wide. */
typedef struct Rows {
    const char *const *items;
    int count;
    int width;
    const int *lines; /* each row's line in its file */
} Rows;

FieldReader read_glyph;    /* char */
FieldReader read_point;    /* Point, from [x, y] */
FieldReader read_size;     /* Size, from "3x2" or "tiny" */
FieldReader read_shape;    /* Size, from rows of '#' and '.' */
FieldReader read_rows;     /* Rows, from a block of text or a list; at most `max` a side */
FieldReader read_terrain;  /* const TerrainDef * */
FieldReader read_creature; /* const CreatureDef * */
FieldReader read_item;     /* const ItemDef * */
FieldReader read_status;   /* const StatusDef * */
FieldReader read_prop;     /* const CreatureDef * */
FieldReader read_skill;    /* const ItemDef * */
FieldReader read_variant;  /* const VariantDef * */
FieldReader read_vault;    /* const VaultDef * */
FieldReader read_floor;    /* const FloorDef * */
FieldReader read_sprite;   /* const char *, the id of anything that has a picture */
FieldReader read_later;    /* nothing: a name, which the check of the whole map looks up */
FieldReader read_kind;     /* Kind */

#endif
