/* The View as it stood part of the way through a turn, so that nothing is shown before its cause. */
#ifndef UNDERFOOT_UI_MOTION_REWIND_H
#define UNDERFOOT_UI_MOTION_REWIND_H

#include "motion/cue.h"

/* What is needed of a View once the game has moved on. A zeroed Past is empty. */
typedef struct Past {
    ARRAY(Likeness) bodies; /* the hero, and the nearest of the rest that were in sight */
    ARRAY(MarkView) marks;
    Fov sight;
    int mount;
} Past;

void past_keep(Past *past, const View *view);
void past_free(Past *past);

/* NULL if that body was not kept. */
const Likeness *past_body(const Past *past, int id);

/* A zeroed Rewind is ready to use. */
typedef struct Rewind {
    View view; /* owns its bodies' and marks' arrays, and borrows the rest */
    TerrainMap terrain;
} Rewind;

/* Takes out of the turn's `last` View all that comes of those of its cues that have not begun. The result is
 * good until any of the three changes. */
void rewind_view(Rewind *rewind, const View *last, const Past *past, const Cue *cues, int count);

void rewind_free(Rewind *rewind);

#endif
