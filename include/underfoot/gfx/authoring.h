/* Tools for people who make tile sets. */
#ifndef UNDERFOOT_GFX_AUTHORING_H
#define UNDERFOOT_GFX_AUTHORING_H

#include "underfoot/gfx/tileset.h"

/* How the sheet or font of a set is read. */
typedef struct Inspection {
    Extent cell;
    const char *layout;     /* "rows", "columns" or "tcod" */
    const char *background; /* "alpha", "black", "white", "magenta" or "other" */
    Canvas atlas; /* 16x16 cells in CP437 order, with tintable ink in white; release with canvas_free */
} Inspection;

/* The first two arguments are those of tileset_load. */
bool authoring_inspect(const char *path, const char *shipped, Inspection *inspection, Problems *problems);

/* Writes a set to paint over into a new or empty folder: a tileset.yaml, and a PNG of each subject as the
 * default set draws it. Pass one subject for each piece that is wanted: each look, and each set of sides. */
bool authoring_export(const char *folder, const char *shipped, const Subject *subjects, int count,
                      Problems *problems);

/* Adds those of the textures that the default set has to scenery/ in that folder, where they are not read. */
bool authoring_export_scenery(const char *folder, const char *shipped, const Subject *textures, int count,
                              Problems *problems);

#endif
