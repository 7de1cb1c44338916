/* What a bot learns from turn to turn, and the impatience that keeps it from going round in circles. */
#ifndef UNDERFOOT_SIM_BOTS_MEMORY_H
#define UNDERFOOT_SIM_BOTS_MEMORY_H

#include "bots/mind.h"

/* Takes in a new View. */
void memory_update(Bot *bot, const View *view);
void memory_free(FloorMemory *floor);

/* How often the hero has stood here since the fighting last got anywhere. */
int stays_here(const Bot *bot);
void forget_stays(FloorMemory *floor);

/* Whether another foe in sight summons its kind, so that killing it gains little. */
bool is_minion(const View *view, const CreatureView *foe);

/* Whether it has been in sight so long, to so little effect, that it is not worth going after. */
bool is_given_up(const Bot *bot, const CreatureView *foe);

#endif
