/* What lasts on a creature for some turns. */
#ifndef UNDERFOOT_CONTENT_STATUS_H
#define UNDERFOOT_CONTENT_STATUS_H

#include "underfoot/content/trigger.h"

/* All that the rules ask of a status. */
typedef enum StatusFlag {
    STATUS_HELPLESS = 1 << 0, /* does nothing at all; the hero, who never loses a turn, only cannot step */
    STATUS_OPEN = 1 << 1,     /* takes double damage */
    STATUS_HELD = 1 << 2,     /* cannot step, or begin a charge or a pounce */
    STATUS_HASTED = 1 << 3,   /* the hero acts twice a turn */

    /* Only the rules give these. */
    STATUS_RESTING = 1 << 4, /* has had its turn, though its limbs still act */
    STATUS_RESIZED = 1 << 5, /* ends only when there is room for its own size */
} StatusFlag;

typedef unsigned StatusFlags;

struct StatusDef {
    Label label; /* its name follows "is": "poisoned" */
    StatusFlags flags;
    int damage; /* added to plain blows */
    int armor;  /* off each hit, which still does 1 */
    Triggers triggers;
};

/* Those that the rules name. Any content has them. */
extern const StatusDef STUNNED, HELD, HASTED, RESTING, RESIZED;

/* One of those, by its id in any letter case, or NULL. */
const StatusDef *status_built_in(const char *id);

#endif
