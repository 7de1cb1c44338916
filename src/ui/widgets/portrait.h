/* A creature or an item, drawn large. */
#ifndef UNDERFOOT_UI_WIDGETS_PORTRAIT_H
#define UNDERFOOT_UI_WIDGETS_PORTRAIT_H

#include "frame.h"

typedef struct Portrait {
    const Label *label;
    Pose pose;
    bool is_mirrored;
    int shade; /* how far it is lost in the dark, up to FULL */
} Portrait;

/* Fills as much of the area as it can, and stands on its foot. Returns the part that it covers. */
Rect portrait_stand(const Frame *frame, Tileset *tiles, Rect area, const Portrait *portrait);

/* At rest, over an area in the shape of its footprint, so that its parts lie on their cells. */
void portrait_draw(const Frame *frame, Tileset *tiles, Rect area, const CreatureDef *creature);

/* A soft round light to stand against, as large as fits. High contrast has none. */
void portrait_glow(const Frame *frame, Rect area, Color color);

/* As frame_icon, against a glow of its own colour. */
void portrait_showcase(const Frame *frame, Tileset *tiles, Rect area, const Label *label);

/* Lost in the dark, behind a padlock. */
void portrait_locked(const Frame *frame, Tileset *tiles, Rect area, const Label *label);

#endif
