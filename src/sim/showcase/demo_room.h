/* A furnished room that is cut to fit one creature, prop or item. */
#ifndef UNDERFOOT_SIM_SHOWCASE_DEMO_ROOM_H
#define UNDERFOOT_SIM_SHOWCASE_DEMO_ROOM_H

#include "underfoot/content/content.h"

/* Adds a scenario's `map`, `spawn` and `player`. A foe faces the hero. Anything else gets a foe to be tried
 * on: a hero is played, an item is in the pack, and an ally or a prop is at hand. */
void demo_room_write(TextBuffer *text, const Content *content, Kind kind, const CreatureDef *hero);

#endif
