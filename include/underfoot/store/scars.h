/* What fights have left on the ground of one floor, gathered from the Events. No rule reads it. */
#ifndef UNDERFOOT_STORE_SCARS_H
#define UNDERFOOT_STORE_SCARS_H

#include "underfoot/game/event.h"

enum {
    SCARS_OF_A_KIND = 48, /* after which the oldest goes */
    SCAR_MAX_SIDE = 5,
};

/* Saves hold their numbers. */
typedef enum ScarKind {
    SCAR_BLOOD,
    SCAR_POOL, /* of a giant's blood */
    SCAR_SCORCH,
    SCAR_ASH,
    SCAR_CRATER,
    SCAR_SKID,
    SCAR_PRINT,
    SCAR_DEBRIS,
    SCAR_TIMBER, /* the debris of a wooden prop */
    SCAR_KINDS,
} ScarKind;

typedef struct Scar {
    ScarKind kind;
    Point at; /* the top-left of a square */
    int side;
    Color color;
    Direction heading; /* a straight one */
} Scar;

/* The oldest first. */
typedef ARRAY(Scar) Scars;

static inline Rect scar_bounds(const Scar *scar)
{
    return (Rect){scar->at.x, scar->at.y, scar->side, scar->side};
}

/* Changes nothing where there is one of its kind already. */
void scars_add(Scars *scars, Scar scar);

/* Adds what the event leaves. A new floor starts clean. */
void scars_note(Scars *scars, const Event *event);

#endif
