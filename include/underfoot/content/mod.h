/* A mod: a folder or a zip with any of mod.yaml, content/, sprites/, clips/, sounds/ and trials/, at its top
 * or inside one folder. Its content is read on opening, and never changes. docs/mods.md is its manual. */
#ifndef UNDERFOOT_CONTENT_MOD_H
#define UNDERFOOT_CONTENT_MOD_H

#include "underfoot/base/arena.h"
#include "underfoot/base/zip.h"

enum {
    MODS_MAX = 100,
    MODS_MAX_CONTENT_MIB = 4, /* of all together, since each save holds it */
    MOD_VERSION_MAX_BYTES = 24,
};

#define MODS_FOLDER "mods"

typedef struct ModFile {
    const char *name; /* within the mod: "content/wyrm.yaml" */
    const char *text; /* in UTF-8 */
    size_t size;
} ModFile;

typedef struct Mod {
    /* From mod.yaml. The name is that of the folder or zip by default, and the rest are empty. */
    const char *name;
    const char *version;
    const char *author;
    const char *description;

    const char *path;      /* of its folder or zip */
    const char *real_path; /* the same, from anywhere */
    const char *root;      /* the folder that holds its parts; NULL if it has only its content */
    ARRAY(ModFile) files;
    Zip *zip;
    struct Mod *lender; /* of that folder */
    int holders;
    Arena arena;
} Mod;

/* In order: each changes what those before it have made. A list holds its mods. */
typedef ARRAY(Mod *) Mods;

/* Whether a folder or a zip is a mod, and could not as well be a tile set. */
bool path_is_mod(const char *path);

/* By its name alone. */
bool path_is_mod_part(const char *path);

/* Returns NULL after adding a problem. */
Mod *mod_open(const char *path, Problems *problems);

/* One with no files and no folder, for what a save holds. */
Mod *mod_create(const char *name, const char *version, const char *path);
void mod_add_file(Mod *mod, const char *name, const char *text, size_t size);

/* Gives such a mod all the parts of another, but for its content. */
void mod_borrow_parts(Mod *mod, Mod *lender);

/* It lasts until its maker and each holder have released it. Only one thread may do either. */
Mod *mod_hold(Mod *mod);
void mod_release(Mod *mod);

/* The path of a part, such as "sprites", or NULL if it has none. The caller frees it. */
char *mod_part(const Mod *mod, const char *part);

/* Whether the two hold the same content. */
bool mod_plays_as(const Mod *mod, const Mod *other);

/* The path itself, unless it is only the name of a mod in the assets' mods/. The caller frees it. */
char *mod_locate(const char *assets, const char *name_or_path);

/* Opens each that is named, and adds it once. Returns false after adding problems. */
bool mods_open(Mods *mods, const char *assets, const char *const *names, int count, Problems *problems);

/* Holds the mod. */
void mods_add(Mods *mods, Mod *mod);

/* Whether they are the same by name and by content, in the same order. */
bool mods_play_as(const Mods *mods, const Mods *others);

/* That part of each mod that has it, in order. */
Paths mods_parts(const Mods *mods, const char *part);

void mods_free(Mods *mods);

#endif
