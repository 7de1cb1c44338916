/* Composes the picture of a subject in a pose. */
#ifndef UNDERFOOT_GFX_TILESET_POSING_H
#define UNDERFOOT_GFX_TILESET_POSING_H

#include "tileset/tileset_private.h"

typedef struct PosedPicture {
    Canvas picture; /* release with canvas_free */
    Point corner;   /* of the room, within that */
    bool shows_breaks;
} PosedPicture;

/* The pose with its progress rounded to one of the steps that are drawn. */
Pose pose_quantised(const Pose *pose);

uint64_t pose_key(uint64_t hash, const Pose *pose);

typedef enum Showing {
    SHOWING_FIGURE,
    SHOWING_ICON,
} Showing;

/* Rasterises the pieces of a sprite that has never been shown that way, while the frame's budget lasts.
 * Returns whether it is time to draw it. One that has been shown never waits, so nothing blinks. */
bool posing_prepare(Tileset *set, const Subject *subject, Extent room, Showing showing);

/* The subject must have a sprite, which is fitted to `room`. The picture holds that, and any overhang up to
 * `margin`. */
PosedPicture posing_draw(Tileset *set, const Subject *subject, Extent room, int margin);

#endif
