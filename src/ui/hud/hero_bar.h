/* The panel of the hero's vitals, verbs, skills and pack. */
#ifndef UNDERFOOT_UI_HUD_HERO_BAR_H
#define UNDERFOOT_UI_HUD_HERO_BAR_H

#include "hud/panels.h"

enum {
    HERO_BAR_HEIGHT = 72
};

/* At the bottom of `area`, and cuts that much off it. Returns where it lies. */
Rect hero_bar_draw(Hud *hud, Rect *area);

/* Its parts, for another layout. Each fills the area with buttons that are `gap` apart. */
void hero_bar_draw_verbs(Hud *hud, Rect area, int gap);
void hero_bar_draw_slots(Hud *hud, Rect area, Extent grid, int gap); /* as many as the grid holds */
int hero_bar_count_slots(const Hud *hud);

#endif
