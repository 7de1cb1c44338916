/* Lays one command's events out in time.
 *
 * Actions land in the order in which they happened, though their swings overlap. What comes of an action
 * follows as it spreads to each cell. No body does two things at once, and all that walk set off together. */
#ifndef UNDERFOOT_UI_MOTION_TIMELINE_H
#define UNDERFOOT_UI_MOTION_TIMELINE_H

#include "motion/cue.h"

enum {
    /* A turn that would take longer to reach its last event is played faster. */
    LONGEST_TURN_MS = 1400
};

/* Times the cues from `first` on, which have only their events, to begin at `now`. */
void timeline_lay(Cues *cues, int first, Millis now);

#endif
