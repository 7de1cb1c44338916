/* Plays each turn's events in order, as a pure function of the time. The game is never held up by it: the
 * next command, or a skip, brings it to the end at once.
 *
 *     motion_add(&motion, game_events(game), game_view(game), is_reduced);
 *     ... each frame ...
 *     motion_advance(&motion, now);
 *     hear(&motion.shown), motion.shown.count = 0;
 *     draw(motion_view(&motion, game_view(game)), &motion);
 */
#ifndef UNDERFOOT_UI_MOTION_MOTION_H
#define UNDERFOOT_UI_MOTION_MOTION_H

#include "motion/rewind.h"

enum {
    /* After the last thing that is shown, the camera takes this long to come to rest. */
    GLIDE_MS = 380,
    BREATH_MS = 1500,
    BREATH_FRAME_MS = 50,
    ENTRANCE_MS = 2300,
    ENTRANCE_ROAR_MS = 850,
};

/* A great beast's first moments awake and in sight. */
typedef struct Entrance {
    int beast; /* its id; 0 before there has been one */
    Millis start;
    Millis end;
} Entrance;

/* A zeroed Motion is still. */
typedef struct Motion {
    Millis now;
    Cues cues;    /* in the order of their events */
    Events shown; /* those whose moment has come, each once, for the owner to take */
    bool is_reduced;
    bool is_skipped; /* the latest turn was */
    Entrance entrance;
    ARRAY(Likeness) fallen; /* the giants that have died on this floor, which their carcasses take after */
    int floors;             /* how many have been arrived on */

    Millis turn_began;
    Millis changed; /* when the View that is shown last did */
    Millis woke;    /* creatures breathe from then, */
    Millis rests;   /* and begin no breath after this */

    /* The rest is private. */
    int turn_first; /* the first of the cues that is of the latest turn */
    int waiting;    /* cues that have not begun */
    Past before;    /* the latest turn */
    Past after;
    Rewind rewind;
    bool is_rewound;
} Motion;

void motion_free(Motion *motion);

/* Skips what is left of the turn before. With `is_reduced`, all happens at once, and only numbers are shown.
 */
void motion_add(Motion *motion, const Events *events, const View *view, bool is_reduced);

void motion_advance(Motion *motion, Millis now);

/* Has all that is still to come happen now, and cuts short an entrance. Dust is left to settle. */
void motion_skip(Motion *motion);

/* The same, and nothing is left moving. */
void motion_settle(Motion *motion);

/* What to draw, given the game's own View. Good until the motion or the game next changes. */
const View *motion_view(Motion *motion, const View *last);

/* Whether the View that is shown is behind the game's. */
static inline bool motion_is_behind(const Motion *motion)
{
    return motion->waiting > 0;
}

static inline bool motion_is_in_entrance(const Motion *motion)
{
    const Entrance *entrance = &motion->entrance;
    return motion->now >= entrance->start && motion->now < entrance->end;
}

/* Whether anything of a turn is still being drawn. */
static inline bool motion_is_playing(const Motion *motion)
{
    return motion->cues.count > 0 || motion->now < motion->entrance.end;
}

/* Whether a screen that the turn leads to should wait for it. */
static inline bool motion_holds_screen(const Motion *motion)
{
    return motion->cues.count > 0 && !motion->is_skipped;
}

/* Whether more than breath moves. */
static inline bool motion_is_lively(const Motion *motion)
{
    return motion_is_playing(motion) || (motion->after.bodies.count > 0 && !motion->is_reduced &&
                                         motion->now < motion->changed + GLIDE_MS);
}

static inline bool motion_is_still(const Motion *motion)
{
    return !motion_is_lively(motion) && (motion->rests == 0 || motion->now >= motion->rests + BREATH_MS);
}

#endif
