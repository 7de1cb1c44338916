/* The words for effects and triggers. */
#ifndef UNDERFOOT_CONTENT_DESCRIBE_EFFECT_H
#define UNDERFOOT_CONTENT_DESCRIBE_EFFECT_H

#include "prose.h"

/* Whose effect it is. A zeroed one is the hero's item. */
typedef struct Wielder {
    const CreatureDef *creature; /* whose damage follows its size */
    Size size;
    bool is_anyone;
} Wielder;

/* As one phrase: "3 damage, knocks back 1". */
Description describe_effect(const Effect *effect, const Wielder *wielder);

/* What follows "It", for one step of a trigger's: "stuns the attacker for 2 turns". */
Description describe_trigger_step(const EffectStep *step, const Wielder *wielder, const char *other);

/* What a card calls the other party: "the attacker". */
const char *occasion_other(When when);

/* "When something hurts it, if the attacker is large". `cue`, unless it is NULL, replaces the first part. */
Description describe_occasion(const Trigger *trigger, const Wielder *wielder, const char *cue);

/* One rule for each. */
void describe_triggers(Prose *rules, const Triggers *triggers, const Wielder *wielder);

#endif
