/* The files that make up a tile set. Anything else in its folder is ignored. */
#ifndef UNDERFOOT_GFX_TILESET_SET_FILES_H
#define UNDERFOOT_GFX_TILESET_SET_FILES_H

#include "underfoot/base/file.h"

#define OPTIONS_FILE "tileset.yaml"
#define SPRITES_FOLDER "sprites"
#define CLIPS_FOLDER "clips"
#define RIG_ENDING ".rig.yaml"

typedef enum SetPart {
    PART_OPTIONS,
    PART_SHEETS, /* images and fonts: the one named "sheet", or else all of them */
    PART_SPRITES,
    PART_RIGS,
    PART_CLIPS,
    PARTS,
} SetPart;

typedef struct SetFiles {
    Paths parts[PARTS];
} SetFiles;

/* A path that is no folder is a bare sheet. Opens no file, and warns of a folder that it cannot read. */
SetFiles set_files_list(const char *path, Problems *problems);
void set_files_free(SetFiles *files);

#endif
