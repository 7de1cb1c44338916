/* What every definition starts with. */
#ifndef UNDERFOOT_CONTENT_LABEL_H
#define UNDERFOOT_CONTENT_LABEL_H

#include "underfoot/base/color.h"
#include "underfoot/base/yaml.h"

#include <stdbool.h>

enum {
    ID_MAX_BYTES = 48,
    NAME_MAX_BYTES = 80,
    DESCRIPTION_MAX_BYTES = 400,
};

/* Both ends are included. */
typedef struct Range {
    int low;
    int high;
} Range;

typedef LIST(const char *) Tags;

/* Where floors may draw it without naming it. */
typedef struct PoolEntry {
    Tags tags;
    Range depths; /* zeroed for all */
    int weight;
} PoolEntry;

static inline bool depths_include(Range depths, int depth)
{
    return depths.high == 0 || (depths.low <= depth && depth <= depths.high);
}

typedef struct Label {
    const char *id;          /* in lower case; also the name of its sprite */
    const char *name;        /* as it reads within a sentence: "healing draught" */
    const char *description; /* may be empty; describe.h states the rules */
    char glyph;              /* ASCII */
    Color color;
    const char *path; /* where it is defined */
    int line;
    const YamlNode *source; /* with all that it extends, and all changes to it */
    PoolEntry pool;
    bool gives_way;                /* to any other definition with its id or its symbol */
    const struct Label *displaced; /* the one that gave way to it, and now has another id; or NULL */
    const char *sprite;            /* the id whose picture it has if it has none of its own, or NULL */
} Label;

typedef struct TerrainDef TerrainDef;
typedef struct CreatureDef CreatureDef;
typedef struct ItemDef ItemDef;
typedef struct StatusDef StatusDef;
typedef struct VariantDef VariantDef;
typedef struct VaultDef VaultDef;
typedef struct FloorDef FloorDef;

/* A creature, a prop or an item: one of the two members is set. */
typedef struct Kind {
    const CreatureDef *creature;
    const ItemDef *item;
} Kind;

#endif
