/* The bar over the map for a great beast in sight: its name, its health and a chip for each part. */
#ifndef UNDERFOOT_UI_HUD_BEAST_BAR_H
#define UNDERFOOT_UI_HUD_BEAST_BAR_H

#include "forecast/prospect.h"

/* The nearest, or NULL. */
const CreatureView *beast_in_sight(const View *view);

/* The pixels that it takes from the top of the map; 0 with no such beast. */
int beast_bar_height(const Frame *frame, const View *view);

/* The health that `prospect` would take is picked out; that may be NULL. Clicks pass through the bar. */
void beast_bar_draw(const Frame *frame, Rect map, const View *view, const Prospect *prospect);

#endif
