/* What gear is worth for the rest of a run, from its definition alone. */
#ifndef UNDERFOOT_SIM_BOTS_APPRAISE_H
#define UNDERFOOT_SIM_BOTS_APPRAISE_H

#include "underfoot/game/view.h"

/* Of all that is worn, in the units of judge.h. Health is left out, since the hero's own shows it. */
int appraise_gear(const View *view);

/* What a relic would add to the rest, by the themes that it shares with them. */
int appraise_fit(const View *view, const ItemDef *relic);

/* Whether it heals, and the pack cannot make the hero whole. `item` may be NULL. */
bool appraise_is_needed_cure(const View *view, const ItemDef *item);

#endif
