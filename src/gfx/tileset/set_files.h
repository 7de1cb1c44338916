/* The files that make up a tile set. Anything else in its folder is ignored. */
#ifndef UNDERFOOT_GFX_TILESET_SET_FILES_H
#define UNDERFOOT_GFX_TILESET_SET_FILES_H

#include "underfoot/base/file.h"

#define OPTIONS_FILE "tileset.yaml"
#define SPRITES_FOLDER "sprites"
#define CLIPS_FOLDER "clips"
#define SCENERY_FOLDER "scenery"
#define RIG_ENDING ".rig.yaml"

typedef enum SetPart {
    PART_OPTIONS,
    PART_SHEETS, /* images and fonts: the one named "sheet", or else all of them */
    PART_SPRITES,
    PART_RIGS,
    PART_CLIPS,
    PART_PICTURES, /* the images that the options may name, if there are options */
    PARTS,
} SetPart;

typedef struct SetFiles {
    Paths parts[PARTS];
    size_t root_length; /* of what every path starts with */
} SetFiles;

/* A path that is no folder is a bare sheet. Opens no file, and warns of a folder that it cannot read. */
SetFiles set_files_list(const char *path, Problems *problems);
void set_files_free(SetFiles *files);

/* The path within the set of one of its files. Empty for a bare sheet. */
static inline const char *set_files_name(const SetFiles *files, const char *path)
{
    return path + files->root_length;
}

/* The path of the picture with that name, in any letter case and with either kind of slash, or NULL. */
const char *set_files_find(const SetFiles *files, const char *name);

/* All go by the name alone. */
bool path_is_picture(const char *path);
bool path_is_sheet(const char *path);
bool path_is_named_sheet(const char *path);
bool path_is_options(const char *path);

#endif
