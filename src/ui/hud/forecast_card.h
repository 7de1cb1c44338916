/* The card that sums up a forecast. It has a place of its own beside the log, so that it hides nothing. */
#ifndef UNDERFOOT_UI_HUD_FORECAST_CARD_H
#define UNDERFOOT_UI_HUD_FORECAST_CARD_H

#include "forecast/prospect.h"

/* With `is_proposed` false, the prospect is that of waiting, and is drawn only if something comes of it.
 * `keys` says how to go ahead, or is NULL. */
void forecast_card_draw(const Frame *frame, Rect area, const Prospect *prospect, bool is_proposed,
                        const char *keys);

#endif
