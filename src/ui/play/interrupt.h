/* When a hero who is moving without the player's attention must stop: under a held key, or on a journey. */
#ifndef UNDERFOOT_UI_PLAY_INTERRUPT_H
#define UNDERFOOT_UI_PLAY_INTERRUPT_H

#include "underfoot/game/view.h"

/* How things stood when the hero set off. A zeroed one is ready to start. */
typedef struct Interrupt {
    ARRAY(int) creatures;
    int health;
    Size size;
    int depth;
    int items;
    bool knows_goal;
    bool is_raised;
    const Label *news; /* what has just come into sight, or NULL */
} Interrupt;

void interrupt_start(Interrupt *interrupt, const View *view);

/* Whether anything new or dangerous has turned up. Once it has, the answer stays yes. */
bool interrupt_check(Interrupt *interrupt, const View *view);

/* Whether the step keeps out of marks, creatures, a waiting hunter's reach, deep water and the way down. */
bool step_is_harmless(const View *view, Direction direction);

#endif
