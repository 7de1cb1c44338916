/* Centred rows of pills that can be pointed at and clicked. */
#ifndef UNDERFOOT_UI_HUD_CHIPS_H
#define UNDERFOOT_UI_HUD_CHIPS_H

#include "hud/panels.h"

typedef struct Chip {
    Words text;
    Choice choice;
    Topic about; /* of the card that it shows */
} Chip;

typedef ARRAY(Chip) Chips;

/* In as many rows as it takes, each of which is cut off that side of `area`. */
void chips_draw(Hud *hud, const Chips *chips, Rect *area, Direction side);

#endif
