/* The abilities that are one number. A row gives a creature's key and its member of CreatureDef, the tag that
 * the game puts on creatures where it is not 0, and the sentence on their card. */
#ifndef UNDERFOOT_CONTENT_TALENTS_H
#define UNDERFOOT_CONTENT_TALENTS_H

/* clang-format off */
#define TALENTS(X)                                                                         \
    X(crush,    Crushes,       "Shoves smaller bodies aside, or crushes them for %d.")     \
    X(retreats, Retreats,      "If it cannot get at you, it backs off and heals %d a turn.") \
    X(carcass,  LeavesCarcass, "Leaves a carcass of %d health, which stops shots.")
/* clang-format on */

#endif
