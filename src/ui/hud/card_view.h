/* Places a card on the screen, and draws it. */
#ifndef UNDERFOOT_UI_HUD_CARD_VIEW_H
#define UNDERFOOT_UI_HUD_CARD_VIEW_H

#include "hud/card.h"
#include "map/clutter.h"

/* Where it hides least, and by choice about the pixel `near`. A creature's card is abridged if it would
 * otherwise cover a body. */
Rect card_place(const Ui *ui, const Frame *frame, const Clutter *clutter, Card *card, Point near);

void card_draw(const Ui *ui, const Frame *frame, Rect area, const Card *card);

#endif
