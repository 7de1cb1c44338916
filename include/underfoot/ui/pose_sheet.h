/* One picture of a creature in all of its poses, for the author of a rig. */
#ifndef UNDERFOOT_UI_POSE_SHEET_H
#define UNDERFOOT_UI_POSE_SHEET_H

#include "underfoot/content/content.h"
#include "underfoot/gfx/font.h"
#include "underfoot/gfx/tileset.h"

typedef struct PoseSheet {
    const Content *content;
    Tileset *tiles;
    Fonts *fonts;
    const char *creature; /* its id */
    const char *clip;     /* the only one to show, such as "strike-stomp"; or NULL */
} PoseSheet;

/* Returns false after adding a problem. */
bool pose_sheet_save(const PoseSheet *sheet, const char *path, Problems *problems);

#endif
