/* The tile sets that are installed: finding them, noticing changes, and adding more. */
#ifndef UNDERFOOT_GFX_LIBRARY_H
#define UNDERFOOT_GFX_LIBRARY_H

#include "underfoot/base/file.h"
#include "underfoot/gfx/tileset.h"

typedef struct Library {
    const char *shipped; /* assets/tilesets */
    const char *user;    /* tilesets/ in the data folder; it may be NULL, or not exist yet */
} Library;

/* The path of every set, unread, with the default first and the rest by name. A set's name is the
 * path_name of its path. One of the user's hides a shipped one of the same name. */
Paths library_list(const Library *library);

/* The path of a set, given its name (in any letter case, with or without its extension) or its path.
 * The caller frees it. Returns NULL after adding a problem. */
char *library_find(const Library *library, const char *name_or_path, Problems *problems);

/* Both change when a file of a set is added, saved or removed. They open no file. */
uint64_t library_stamp(const Library *library);
uint64_t library_stamp_of(const char *path);

/* What came of a search. */
typedef struct Import {
    char *path;   /* of the installed set to use, which the caller frees; NULL after adding a problem */
    int count;    /* of the sets that were installed */
    bool is_pack; /* it holds pictures that have yet to be given to things: see picture_pack.h */
    bool is_new;  /* no earlier import had installed that pack */
} Import;

/* Searches a file, a folder or a zip for sets, glyph sheets, fonts and pictures, and copies what is usable
 * into the user's folder, under names that no other sets have.
 * A folder named sprites/ makes a set only if enough of its names pass `tests`. */
Import library_import(const Library *library, const char *path, const NameTests *tests, Problems *problems);

#endif
