/* What lasts on a creature for some turns. */
#ifndef UNDERFOOT_CONTENT_STATUS_H
#define UNDERFOOT_CONTENT_STATUS_H

#include "underfoot/content/trigger.h"

/* All that the rules ask of a status. */
typedef enum StatusFlag {
    /* A broken part can leave these for good. */
    STATUS_GROUNDED = 1 << 0, /* cannot fly */
    STATUS_LAME = 1 << 1,     /* rests after each step */
    STATUS_BLIND = 1 << 2,    /* aims where the hero was before the latest move */
    STATUS_HELD = 1 << 3,     /* cannot step, or begin a charge or a pounce */

    STATUS_HELPLESS = 1 << 4, /* does nothing at all; the hero, who never loses a turn, only cannot step */
    STATUS_OPEN = 1 << 5,     /* takes double damage, and can be climbed */
    STATUS_HASTED = 1 << 6,   /* the hero acts twice a turn */

    /* Only the rules give these. */
    STATUS_RESTING = 1 << 7,   /* has had its turn, though its limbs still act */
    STATUS_RESIZED = 1 << 8,   /* ends only when there is room for its own size */
    STATUS_TOPPLED = 1 << 9,   /* its high parts are within reach */
    STATUS_WISE = 1 << 10,     /* cannot be goaded */
    STATUS_WRATHFUL = 1 << 11, /* cannot be hurt or climbed */
} StatusFlag;

typedef unsigned StatusFlags;

struct StatusDef {
    Label label; /* its name follows "is": "poisoned" */
    StatusFlags flags;
    int damage;   /* added to plain blows */
    int armor;    /* off each hit, which still does 1 */
    bool renewed; /* by some trigger, so that its turns would mislead */
    Triggers triggers;
};

/* Those that the rules name. Any content has them. */
extern const StatusDef STUNNED, HELD, HASTED, RESTING, RESIZED, TOPPLED, WISE, WRATHFUL;

/* One of those, by its id in any letter case, or NULL. */
const StatusDef *status_built_in(const char *id);

#endif
