/* What listing, installing and searching share of the library. */
#ifndef UNDERFOOT_GFX_TILESET_LIBRARY_PRIVATE_H
#define UNDERFOOT_GFX_TILESET_LIBRARY_PRIVATE_H

#include "underfoot/gfx/library.h"

/* The length of a name without its extension. */
int library_stem_length(const char *name);

const char *library_find_named(const Paths *sets, const char *name);

/* Of the name of each of a set's files, and of what `measure` gives for it. */
uint64_t library_hash_set(const char *path, uint64_t (*measure)(const char *file));

/* Copies a file or folder that loads as a set, under that name or a numbered form of it. Returns the path of
 * the copy, which the caller frees, or NULL after adding a problem. */
char *library_install_as(const Library *library, const char *path, const char *name, Problems *problems);

/* Pictures from anywhere, to be copied into a set of their own. */
typedef struct Haul {
    const char *name;
    const Paths *files;
    size_t root_length; /* of what is left off the front of each path */
} Haul;

/* Finds the set that already holds them, if there is one. */
Import library_install_pack(const Library *library, const Haul *haul, Problems *problems);

#endif
