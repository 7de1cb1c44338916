/* "any cave roamer", where an id could stand: all that have both of those tags. */
#ifndef UNDERFOOT_CONTENT_POOLS_H
#define UNDERFOOT_CONTENT_POOLS_H

#include "underfoot/content/content.h"

enum {
    POOL_MAX_MEMBERS = 1000, /* in one list, from all its pools */
    TAGS_MAX = 16,
};

/* The keys of a definition that floors can draw. */
#define POOL_FIELDS(type)                                                                          \
    FIELD_AS("tags", type, label.pool.tags, read_tags),                                            \
        FIELD_AS("depths", type, label.pool.depths, read_range, .min = 1, .max = FLOOR_MAX_DEPTH), \
        FIELD_AS("weight", type, label.pool.weight, read_int, .min = 1, .max = PICK_MAX_WEIGHT)

FieldReader read_tags; /* Tags, from a word or a list */

bool names_pool(const YamlNode *node);

/* Appends the members in the sections from `first` to `last`, which must have been read. In a floor, they are
 * only those of its depth. Adds a problem if there are none. */
void pool_list(Reader *reader, const YamlNode *node, Section first, Section last, Catalog *members);

#endif
