/* Keeps a hero of another size from being stranded when it wears off: beyond a crack, or across a chasm.
 *
 * Home is all that the hero, at their own size, could walk to from the stairs or from where they have been.
 * A place is safe if a hero whose size wore off there would be at home. */
#ifndef UNDERFOOT_GAME_TRAVEL_STRANDING_H
#define UNDERFOOT_GAME_TRAVEL_STRANDING_H

#include "travel/recall.h"

/* Sets `safe` to those of the places that are. `other_home` is one more place to count as home, or NULL. */
void stranding_find_safe(const Recall *recall, const View *view, const BitGrid *places,
                         const Point *other_home, BitGrid *safe);

/* Adds to `too_far` the places that the hero could not walk to, and on to a safe one, with that many turns to
 * spare. The shortest ways back are never too far. Returns false, and adds none, if it is too late for those.
 */
bool stranding_find_too_far(const View *view, const BitGrid *walkable, const BitGrid *safe, int spare_turns,
                            BitGrid *too_far);

#endif
