/* Finds loose pictures by their names. A zeroed NameIndex is empty and ready to use. */
#ifndef UNDERFOOT_GFX_PACK_NAME_MATCH_H
#define UNDERFOOT_GFX_PACK_NAME_MATCH_H

#include "underfoot/base/arena.h"
#include "underfoot/gfx/picture_pack.h"

typedef struct IndexedName {
    const char *file;
    const char *words; /* " giant crab " for "Giant-Crab_2.png" */
    unsigned families; /* that its folders speak of, a bit each */
} IndexedName;

typedef struct NameIndex {
    ARRAY(IndexedName) names;
    Arena arena;
} NameIndex;

/* Borrows the name, which is a path within the set. */
void name_index_add(NameIndex *index, const char *file);
void name_index_free(NameIndex *index);

/* Both return a place in `names`, or -1. The first is sure only of the very name, where no folder says that
 * it is another family's and no second folder has as good a claim. */
int name_index_match(const NameIndex *index, const Sought *sought);
int name_index_suggest(const NameIndex *index, const Sought *sought);

#endif
