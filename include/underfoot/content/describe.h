/* The rules of a creature, an item or a terrain in words, with the numbers taken from its definition. */
#ifndef UNDERFOOT_CONTENT_DESCRIBE_H
#define UNDERFOOT_CONTENT_DESCRIBE_H

#include "underfoot/content/creature.h"
#include "underfoot/content/item.h"

/* Whole sentences, one rule a line. May be empty. */
typedef struct Description {
    char text[4096];
} Description;

/* With the numbers that hold at that size. */
Description describe_creature(const CreatureDef *creature, Size size);

/* The same, without a creature's attacks and its named parts. */
Description describe_habits(const CreatureDef *creature, Size size);

Description describe_prop(const CreatureDef *prop);

/* What it is while whole, then what its breaking does; and each of those alone. */
Description describe_part(const CreatureDef *creature, const PartDef *part);
Description describe_whole_part(const PartDef *part);
Description describe_broken_part(const CreatureDef *creature, const PartDef *part);

/* With its verb, and without. */
Description describe_attack(const CreatureDef *creature, Size size, const AttackDef *attack);
Description describe_unnamed_attack(const CreatureDef *creature, Size size, const AttackDef *attack);

Description describe_status(const StatusDef *status);

/* What its perks, triggers and effect do, whether or not a `summary` stands for that on its card. */
Description describe_workings(const ItemDef *item);
Description describe_item(const ItemDef *item);

Description describe_terrain(const TerrainDef *terrain);

#endif
