/* What a key stands for on the player's keyboard layout. */
#ifndef UNDERFOOT_UI_KEYCAPS_H
#define UNDERFOOT_UI_KEYCAPS_H

#include "underfoot/ui/input.h"

/* A press of the key in that place, by itself. */
Input keycap_press_at(const KeyLayout *layout, Key place);

/* A press of the key that stands for the symbol. It has no place if the symbol needs a modifier. */
Input keycap_press_for(const KeyLayout *layout, Key symbol);

/* What the key typed. One of another script, as most are on a Russian layout, also bears the US symbol, and
 * stands for that. KEY_NONE for any other that typed no ASCII. */
Key keycap_symbol(const KeyLayout *layout, const Input *input);

/* The same, but an accented letter too counts as the US symbol, so that the player can bind it. */
Key keycap_loose_symbol(const Input *input);

/* KEY_NONE if a modifier made another symbol of the key. */
Key keycap_place(const Input *input);

/* As it is printed on the key in that place: "Z" for 'w' on a French layout. */
KeyName keycap_name(const KeyLayout *layout, Key place);

#endif
