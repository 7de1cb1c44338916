/* What the parts of the play screen share. Each part is drawn twice a frame: first with all clipped away, to
 * learn where it lies and what the mouse is on, and then over the map. */
#ifndef UNDERFOOT_UI_HUD_PANELS_H
#define UNDERFOOT_UI_HUD_PANELS_H

#include "hud/card.h"
#include "map/clutter.h"

typedef struct Hud {
    Ui *ui;
    const Frame *frame;
    const View *view;
    const Prospect *waiting; /* NULL unless the hero can act */
    const Prospect *shown;   /* on the map; may be NULL */
    Topic pointed;           /* what the mouse is on, of the panels */
    Clutter clutter;
} Hud;

/* Notes that a panel lies there. */
void hud_cover(Hud *hud, Rect area, SightKind kind);

/* A quiet backing, with no border. */
void hud_shade(const Hud *hud, Rect area);

/* One line straight on the map, at the left of `area`. */
void hud_write(Hud *hud, Pen pen, Rect area, const char *text);

/* As much as there is of that width, in the middle of `area`. */
Rect rect_middle(Rect area, int width);

#endif
