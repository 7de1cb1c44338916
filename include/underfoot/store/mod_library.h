/* The mods that are installed or were named on the command line, in order, and which of them are on.
 *
 *     ModLibrary library = {.assets = assets, .data = data};
 *     mod_library_scan(&library, &problems);
 *     Content *content = mod_library_load(&library, &problems);
 *     mod_library_free(&library);
 */
#ifndef UNDERFOOT_STORE_MOD_LIBRARY_H
#define UNDERFOOT_STORE_MOD_LIBRARY_H

#include "underfoot/content/content.h"

typedef struct ListedMod {
    char *path;
    bool is_named; /* on the command line, so that nothing is stored of it */
    bool is_on;
    Mod *mod;          /* NULL until it is needed, or if it cannot be opened */
    Problems opening;  /* what opening it found */
    Problems problems; /* that, and what the latest load found. With any mistake, it was left out */
} ListedMod;

typedef struct ModLibrary {
    /* Borrowed. Each folder may hold mods/, as may the program's. */
    const char *assets; /* whose mods start off */
    const char *data;   /* may be NULL */
    LIST(const char *) named;

    ARRAY(ListedMod) entries;
    uint64_t stamp; /* as of the latest scan */
} ModLibrary;

void mod_library_free(ModLibrary *library);

/* Lists them afresh. The problems are those of the stored order, which is then passed over. */
void mod_library_scan(ModLibrary *library, Problems *problems);

/* Whether a mod has come or gone since the scan, or a file of one that is on has been saved. */
bool mod_library_is_stale(const ModLibrary *library);

/* Where to watch for that. */
Paths mod_library_places(const ModLibrary *library);

/* Of the content alone, of those that are on, as it was when they were opened. */
uint64_t mod_library_content_stamp(const ModLibrary *library);

/* One that the latest load left out, of those that are in the list; or NULL. */
const ListedMod *mod_library_find_broken(const ModLibrary *library, const Mods *mods);

/* Whether the latest load left out one that was named. */
bool mod_library_lacks_named(const ModLibrary *library);

/* Returns its `mod`. */
Mod *listed_mod_open(ListedMod *entry);

/* That of the mod if it is open, or else of its file. */
const char *listed_mod_name(const ListedMod *entry);

/* The content with all the mods that are on. One that is broken, or cannot load with an earlier one, is left
 * out, with problems added. NULL only if the content cannot load without mods either. */
Content *mod_library_load(ModLibrary *library, Problems *problems);

/* Keeps the order, and which are on, for the next scan. */
bool mod_library_store(ModLibrary *library, Problems *problems);

/* Copies a mod into the data folder, where it is on and last, and any other of its name is off. Nothing is
 * replaced. Returns its entry, or NULL after adding a problem. */
ListedMod *mod_library_install(ModLibrary *library, const char *path, Problems *problems);

/* Lends a mod that was read from a save the pictures and sounds of the nearest thing to it that is left. */
void mod_library_furnish(ModLibrary *library, Mod *saved);

#endif
