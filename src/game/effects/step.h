/* What each kind of step does. effect.h decides to whom. */
#ifndef UNDERFOOT_GAME_EFFECTS_STEP_H
#define UNDERFOOT_GAME_EFFECTS_STEP_H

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
    Victim only;    /* if set, it touches no other body */
    Victim other;   /* the other party to what set a trigger off */
    Direction away; /* from that party; with none, toward the aim */
} Casting;

typedef enum Scope {
    SCOPE_LIVING, /* done to each creature */
    SCOPE_BODIES, /* and to each carcass and prop too */
    SCOPE_ONCE,   /* with no victim */
} Scope;

typedef struct StepRule {
    Scope scope;
    /* Returns false, perhaps with a refusal, if nothing came of it. */
    bool (*run)(Game *game, const Casting *casting, const EffectStep *step, Victim victim);
} StepRule;

#define DECLARE_STEP(KIND, key, ...) extern const StepRule RULE_##key;
EFFECT_STEPS(DECLARE_STEP)

/* Begins the function for a row of EFFECT_STEPS. All share one signature, and few need the whole of it. */
#define UNUSED __attribute__((unused))
#define STEP(key, scope)                                                                             \
    static bool step_##key(Game *, const Casting *, const EffectStep *, Victim);                     \
    const StepRule RULE_##key = {scope, step_##key};                                                 \
    static bool step_##key(Game *game, UNUSED const Casting *casting, UNUSED const EffectStep *step, \
                           UNUSED Victim victim)

#endif
