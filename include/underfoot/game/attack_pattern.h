/* What one attack marks on open ground, for a diagram. The real rules aim it, on a floor staged for that. */
#ifndef UNDERFOOT_GAME_ATTACK_PATTERN_H
#define UNDERFOOT_GAME_ATTACK_PATTERN_H

#include "underfoot/content/content.h"
#include "underfoot/game/area.h"

typedef struct AttackPattern {
    Point at;     /* the top-left of the attacker, which stands as it is drawn */
    Point target; /* at full range, or riding it */
    Area marks;
} AttackPattern;

/* `attack` is one of the creature's own. It has no marks if the creature cannot be staged. */
AttackPattern attack_pattern(const Content *content, const CreatureDef *creature, const AttackDef *attack);

#endif
