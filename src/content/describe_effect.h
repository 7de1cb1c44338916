/* The words for effects and triggers, and the draft that any description is written in. */
#ifndef UNDERFOOT_CONTENT_DESCRIBE_EFFECT_H
#define UNDERFOOT_CONTENT_DESCRIBE_EFFECT_H

#include "underfoot/base/text.h"
#include "underfoot/content/describe.h"

/* A description in the making: rules one to a line, or the parts of one phrase. */
typedef struct Draft {
    const char *separator;
    Description description;
} Draft;

/* Adds the words if they apply. */
void rule(Draft *draft, bool applies, const char *format, ...) PRINTF_LIKE(3);

Description capitalize(const char *text);

/* Whose effect it is. A zeroed one is the hero's item. */
typedef struct Wielder {
    const CreatureDef *creature; /* whose damage follows its size */
    Size size;
    bool is_anyone;
} Wielder;

/* As one phrase: "3 damage, knocks back 1". */
Description describe_effect(const Effect *effect, const Wielder *wielder);

/* What follows "It", for one step of a trigger's: "stuns the attacker for 2 turns". */
Description describe_deed(const EffectStep *step, const Wielder *wielder, const char *other);

/* What a card calls the other party: "the attacker". */
const char *occasion_other(When when);

/* "When something hurts it, if the attacker is large". `cue`, unless it is NULL, replaces the first part. */
Description describe_occasion(const Trigger *trigger, const Wielder *wielder, const char *cue);

/* One rule for each. */
void describe_triggers(Draft *rules, const Triggers *triggers, const Wielder *wielder);

#endif
