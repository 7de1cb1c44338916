/* The abilities that a row of a table is enough to declare. Each row gives a creature's key, which is also
 * its member of CreatureDef, and the tag that the game puts on creatures that have it. */
#ifndef UNDERFOOT_CONTENT_TALENTS_H
#define UNDERFOOT_CONTENT_TALENTS_H

#include "underfoot/content/label.h"
#include "underfoot/grid/point.h"

typedef struct ArmorDef {
    int blocks; /* damage taken off each hit elsewhere */
    Point weak_cell;
} ArmorDef;

typedef struct PhaseDef {
    const CreatureDef *becomes; /* has the same shape */
    int at_health;
} PhaseDef;

/* What it leaves on death. */
typedef struct BurstDef {
    const CreatureDef *into;
    int count;
} BurstDef;

/* clang-format off */
/* Those that are one number, with the sentence on the card. */
#define TALENTS(X)                                                                           \
    X(crush,    Crushes,       "Shoves smaller bodies aside, or crushes them for %d.")       \
    X(retreats, Retreats,      "If it cannot get at you, it backs off and heals %d a turn.") \
    X(carcass,  LeavesCarcass, "Leaves a carcass of %d health, which stops shots.")

/* Those with keys of their own, with their struct and a member that is 0 only where they are absent.
 * talents.c has the schema and the words of each. */
#define KEYED_TALENTS(X)                    \
    X(armor,  Armored, ArmorDef, blocks)    \
    X(phase,  Phased,  PhaseDef, at_health) \
    X(bursts, Bursts,  BurstDef, count)
/* clang-format on */

#endif
