/* The rules of a creature, an item or a terrain in words, with the numbers taken from its definition. */
#ifndef UNDERFOOT_CONTENT_DESCRIBE_H
#define UNDERFOOT_CONTENT_DESCRIBE_H

#include "underfoot/content/creature.h"
#include "underfoot/content/item.h"

/* Whole sentences, one rule a line. May be empty. */
typedef struct Description {
    char text[1024];
} Description;

Description describe_creature(const CreatureDef *creature);
Description describe_item(const ItemDef *item);
Description describe_terrain(const TerrainDef *terrain);

#endif
