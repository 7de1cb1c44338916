/* How one body stands and moves just now: what its cues, and else its state, make of it. */
#ifndef UNDERFOOT_UI_MOTION_ACTING_H
#define UNDERFOOT_UI_MOTION_ACTING_H

#include "motion/motion.h"

#include "underfoot/gfx/canvas.h"
#include "underfoot/gfx/pose.h"
#include "underfoot/gfx/spot.h"

/* Lengths are in cells, and shares from 0 to 1. */
typedef struct Acting {
    Pose pose;
    Spot slide;       /* from the cells that the View gives it to the ground that it is over */
    Spot lunge;       /* from there to its picture, as it strikes or reels */
    Point lunge_cell; /* the one that strikes, which may be a limb's */
    float lift;       /* off the ground */
    float flash;
    float fade;
    float decay; /* to a stain on the ground */
    float swell; /* added to its size, as a share of that */
    float stir;  /* how much its limbs writhe */

    /* Of a prop. */
    float spin;    /* clockwise, in radians */
    float drop;    /* of one that hangs, the share of the way to the ground */
    Spot fall;     /* the way that it topples, as long as the share that it has */
    float stretch; /* how much longer it lies than it stood */
} Acting;

/* Of a body in the View that is shown, or of one that is leaving it. */
Acting acting_of(const Motion *motion, const View *view, const CreatureView *creature);

/* The carcass in the same pose as the death that left it. Returns false while that is still to be seen. */
bool acting_of_carcass(const Motion *motion, CreatureView *carcass, Pose *pose);

/* The `slide` alone, which is quicker to find. */
Spot acting_slide(const Motion *motion, int id);

/* Whether the cue's subject is out of the View, and is drawn only for as long as the cue lasts. */
bool cue_is_exit(const Cue *cue);

#endif
