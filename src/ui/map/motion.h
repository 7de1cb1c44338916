/* Animation, as a pure function of recent events and the time. The game is never held up by it:
 * everything is drawn where the View has it, less what remains of the way there. */
#ifndef UNDERFOOT_UI_MAP_MOTION_H
#define UNDERFOOT_UI_MAP_MOTION_H

#include "map/camera.h"

#include "underfoot/game/event.h"
#include "underfoot/ui/input.h"

typedef struct Cue {
    Event event;
    Millis start;
} Cue;

/* A zeroed Motion is still. */
typedef struct Motion {
    ARRAY(Cue) cues;
    Millis now;
    Point lean; /* cells from the hero to the middle of the screen */
} Motion;

/* With `is_reduced`, only the numbers of damage and healing are shown. */
void motion_add(Motion *motion, const Events *events, bool is_reduced);

/* Forgets what has finished by then. */
void motion_advance(Motion *motion, Millis now);

/* From 0 to FINE, or negative until it starts. */
int motion_progress(const Motion *motion, const Cue *cue);

/* Each is an offset in FINE parts of a cell. */
Point motion_slide(const Motion *motion, int creature);
Point motion_lunge(const Motion *motion, int creature);
Point motion_shake(const Motion *motion);

/* From 0 to FINE: how freshly the creature was hurt. */
int motion_flash(const Motion *motion, int creature);

/* Leans the camera toward a giant that would be cut off by the top or the bottom of the screen. */
void motion_lean(Motion *motion, const View *view, bool is_reduced);

/* How far the camera is behind that lean. */
Point motion_lean_lag(const Motion *motion);

#endif
