/* What each kind of step does. effect.h decides to whom. */
#ifndef UNDERFOOT_GAME_RULES_STEPS_H
#define UNDERFOOT_GAME_RULES_STEPS_H

#include "rules/damage.h"

/* One use of an effect. */
typedef struct Casting {
    Entity source;
    const Effect *effect;
    const Label
        *origin; /* an item or a status, which is the same in any hand; NULL for the source's own body */
    Harm harm;
    int strength; /* multiplies its amounts */
    Area area;
    Point aim;
    Victim only;  /* if set, it touches no other body */
    Victim other; /* the other party to what set a trigger off */
} Casting;

typedef enum Scope {
    SCOPE_LIVING, /* done to each creature */
    SCOPE_BODIES, /* and to each carcass too */
    SCOPE_ONCE,   /* with no victim */
} Scope;

typedef struct StepRule {
    Scope scope;
    /* Returns false, perhaps with a refusal, if nothing came of it. */
    bool (*run)(Game *game, const Casting *casting, const EffectStep *step, Victim victim);
} StepRule;

extern const StepRule *const STEP_RULES[STEP_KIND_COUNT];

/* It loses its turns and takes double damage. The hero, who never loses a turn, is held instead. */
void stun(Game *game, Entity entity, int turns);

#endif
