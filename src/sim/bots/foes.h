/* The foes that a bot has met on this floor, and whether they are still worth going after.
 * A zeroed Foes is empty. */
#ifndef UNDERFOOT_SIM_BOTS_FOES_H
#define UNDERFOOT_SIM_BOTS_FOES_H

#include "underfoot/game/view.h"

typedef struct Foe {
    int id;
    Rect cells; /* to get beside, as last seen */
    int least_health;
    int wrath_turns; /* as last seen */
    int patience;    /* turns of pursuit that are left, unless its health falls further */
    bool is_quarry;  /* it is awake to the hero, or holds a prize */
    bool is_seen;
} Foe;

typedef ARRAY(Foe) Foes;

/* Call it once a turn. Returns whether any foe was worn down further than before. */
bool foes_observe(Foes *foes, const View *view);

/* A foe that knows of the hero. */
static inline bool is_alert(const CreatureView *creature)
{
    return !creature->is_ally && creature->intent != INTENT_NONE && creature->intent != INTENT_ASLEEP &&
           creature->intent != INTENT_WANDERING;
}

#endif
