/* When a hero who is moving without the player's attention must stop: under a held key, or on a journey. */
#ifndef UNDERFOOT_UI_PLAY_VIGIL_H
#define UNDERFOOT_UI_PLAY_VIGIL_H

#include "underfoot/game/view.h"

/* How things stood when the hero set off. A zeroed one is ready to start. */
typedef struct Vigil {
    ARRAY(int) creatures;
    int health;
    Size size;
    int depth;
    int items;
    bool knows_goal;
    bool is_alarmed;
    const Label *news; /* what has just come into sight, or NULL */
} Vigil;

void vigil_start(Vigil *vigil, const View *view);

/* Whether anything new or dangerous has turned up. Once it has, the answer stays yes. */
bool vigil_is_alarmed(Vigil *vigil, const View *view);

/* A creature that is after the hero, and about to arrive; or NULL. */
const CreatureView *view_close_threat(const View *view);

/* Whether the step keeps out of marks, creatures, deep water and the way down. */
bool step_is_harmless(const View *view, Direction direction);

#endif
