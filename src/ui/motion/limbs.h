/* Tentacles and vines change their cells with no event, so their motion comes from comparing two turns. */
#ifndef UNDERFOOT_UI_MOTION_LIMBS_H
#define UNDERFOOT_UI_MOTION_LIMBS_H

#include "motion/motion.h"

#include "underfoot/gfx/spot.h"

typedef struct LimbChange {
    Body before;    /* as the turn began; good until the next */
    float progress; /* from there to the body as it is shown; 1 if there is nothing to play */
} LimbChange;

LimbChange limb_change(const Motion *motion, const CreatureView *creature);

/* In cells: where the limb on `cell` leaves the cells that `settled` also covers. */
Spot limb_root(const Body *body, const Body *settled, Point cell);

#endif
