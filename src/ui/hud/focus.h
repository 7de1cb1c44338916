/* What the player is attending to: the cell or the panel that is pointed at, and the command that is in mind.
 */
#ifndef UNDERFOOT_UI_HUD_FOCUS_H
#define UNDERFOOT_UI_HUD_FOCUS_H

#include "hud/panels.h"
#include "map/scene.h"

typedef struct Focus {
    bool has_cell;
    Point cell; /* under the keys' cursor, or else the mouse */
    Topic topic;
    Point card_near;
    const Prospect *proposed; /* or NULL */
} Focus;

/* Once the camera is aimed, and the panels have their hotspots. A `cursor` takes the place of the mouse. */
Focus focus_find(const Hud *hud, const Point *cursor);

/* What the map shows of it. They point into the focus. */
Guides focus_guides(const Hud *hud, const Focus *focus);

#endif
