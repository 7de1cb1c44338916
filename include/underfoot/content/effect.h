/* What an item, a marked attack, a spell or a trigger does: a list of steps, carried out in order. */
#ifndef UNDERFOOT_CONTENT_EFFECT_H
#define UNDERFOOT_CONTENT_EFFECT_H

#include "underfoot/content/label.h"
#include "underfoot/content/size.h"
#include "underfoot/grid/shape.h"

enum {
    HEALTH_MAX = 1000000,
    /* Range plus radius. */
    EFFECT_MAX_REACH = 12,
    EFFECT_MAX_TURNS = 1000,
    EFFECT_MAX_STEPS = 32,
    /* Of a quake, in cells. */
    QUAKE_REACH = 4,
    /* So that moving the Colossus off the amulet takes more than one wand. */
    SWAP_MOST_SIZES = 2,
};

typedef struct StepInfo {
    /* On a card. {whom} and {to} name a recipient, and {deals} and {makes} supply a verb, where the card
     * writes whole sentences. */
    const char *words;
    bool harms;        /* so the forecast marks the cells that a prop does it to */
    const char *lasts; /* what it makes, if that needs `turns` */
} StepInfo;

#define SIZE_OR_TERRAIN "the new size or the raised terrain"

/* Every kind of step: its key, the value that the key takes, and its StepInfo. Keys that share a map run in
 * this order. The game does each in the function step_<key>. */
/* clang-format off */
#define EFFECT_STEPS(X)                                                                                   \
    X(DAMAGE,    damage,    NUMBER(0, HEALTH_MAX),       "{deals}{amount} damage{to}", .harms = true)     \
    X(FORTIFY,   fortify,   NUMBER(0, 1000),             "adds {amount} health for good")                 \
    X(HEAL,      heal,      NUMBER(0, HEALTH_MAX),       "heals{whom} {amount}")                          \
    X(RESIZE,    resize,    SIZE,                        "{makes}{size} for {turns} turns{gains}",        \
                                                         .lasts = SIZE_OR_TERRAIN)                        \
    X(GROW,      grow,      NUMBER(-8, 8),               "{makes}{amount} size{s} {way} for {turns} turns", \
                                                         .lasts = SIZE_OR_TERRAIN)                        \
    X(SWAP,      swap,      FLAG,                        "swaps places, if within {swap} sizes")          \
    X(PULL,      pull,      FLAG,                        "draws the lighter body to the heavier")         \
    X(KNOCKBACK, knockback, NUMBER(0, EFFECT_MAX_REACH), "knocks{whom} back {amount}", .harms = true)     \
    X(STUN,      stun,      NUMBER(0, EFFECT_MAX_TURNS), "stuns{whom} for {amount} turn{s}", .harms = true) \
    X(HOLD,      hold,      NUMBER(0, EFFECT_MAX_TURNS), "holds{whom} fast for {amount} turn{s}",         \
                                                         .harms = true)                                   \
    X(HASTE,     haste,     NUMBER(0, EFFECT_MAX_TURNS), "gives{whom} two actions a turn for {amount} turns") \
    X(STATUS,    status,    NAMED(status),               "{makes}{thing} for {turns} turns",              \
                                                         .harms = true, .lasts = "the status")            \
    X(TOPPLE,    topple,    NUMBER(0, EFFECT_MAX_TURNS), "knocks{whom} down for {amount} turn{s}",        \
                                                         .harms = true)                                   \
    X(LURE,      lure,      NUMBER(0, EFFECT_MAX_TURNS), "draws giants to attack it for {amount} turns")  \
    X(FLING,     fling,     NUMBER(0, EFFECT_MAX_REACH), "throws{whom} up to {amount} cells beyond it, on to any giant in line") \
    X(PROVOKE,   provoke,   NUMBER(0, EFFECT_MAX_TURNS), "turns{whom} on its nearest fellow for {amount} turns") \
    X(BAFFLE,    baffle,    FLAG,                        "makes{whom} forget the goad and all that it has learnt") \
    X(TAME,      tame,      FLAG,                        "wins{whom} over, if it is small")               \
    X(NERVE,     nerve,     NUMBER(0, 100),              "gives back {amount} nerve")                     \
    X(GAIN,      gain,      NAMED(item),                 "gives you one {thing}")                         \
    X(BREAKS,    breaks,    FLAG,                        "breaks walls and bridges")                      \
    X(RAISE,     raise,     NAMED(terrain),              "leaves {thing} for {turns} turns",              \
                                                         .lasts = SIZE_OR_TERRAIN)                        \
    X(BLINK,     blink,     FLAG,                        "jumps there")                                   \
    X(REVEAL,    reveal,    FLAG,                        "shows the whole floor and its items")           \
    X(SUMMON,    summon,    NAMED(creature),             "summons one {thing}")                           \
    X(PLACE,     place,     NAMED(prop),                 "sets down one {thing}")                         \
    X(ROLL,      roll,      NUMBER(0, EFFECT_MAX_REACH), "travels up to {amount} cells")                  \
    X(QUAKE,     quake,     FLAG,                        "shakes the roof")                               \
    X(BEGIN,     begin,     ID,                          "soon {verb}")                                   \
    X(DIVE,      dive,      FLAG,                        "dive under a giant and out of the far side")    \
    X(MOUNT,     mount,     FLAG,                        "land on it if it can be climbed, or else beside it") \
    X(TAUNT,     taunt,     FLAG,                        "the nearest foe that can reach that place attacks it at once") \
    X(SHIFT,     shift,     FLAG,                        "turn 2x2 for {turns} turns, or tiny if you are large or have no room", \
                                                         .lasts = SIZE_OR_TERRAIN)                        \
    X(HURL,      hurl,      NUMBER(0, HEALTH_MAX),       "throw something small beside you there: both take {amount}") \
    X(SPENT,     spent,     FLAG,                        "is gone")

#define STEP_KIND(KIND, ...) STEP_##KIND,
typedef enum StepKind {
    EFFECT_STEPS(STEP_KIND)
    STEP_KIND_COUNT
} StepKind;
/* clang-format on */

/* Whom a step is done to. */
typedef enum Recipient {
    ON_TARGET, /* whatever the effect is aimed at; for a trigger, its bearer */
    ON_SELF,   /* the user, attacker or bearer */
    ON_OTHER,  /* the other party to what set a trigger off */
    ON_AHEAD,  /* a line of `length` cells from the bearer, straight away from that party */
    ON_MOUNT,  /* the giant that the hero rides, at the cell beneath */
} Recipient;

typedef struct EffectStep {
    StepKind kind;
    Recipient on;
    int radius; /* if set, it is done round the recipient, and spares the user */
    int length;
    int turns; /* that a size, a status or raised terrain lasts */

    /* Its value is one of these. */
    int amount;
    bool is_set;
    Size size;
    const char *name; /* of one of the source's attacks */
    union {
        const Label *thing;
        const StatusDef *status;
        const TerrainDef *terrain;
        const CreatureDef *creature;
        const CreatureDef *prop;
        const ItemDef *item;
    };
} EffectStep;

typedef LIST(EffectStep) Effect;

const StepInfo *step_info(StepKind kind);

/* Whether any of its steps takes `turns`. */
bool effect_lasts(const Effect *effect);

bool effect_harms(const Effect *effect);

static inline bool effect_has(const Effect *effect, StepKind kind)
{
    FOR_EACH (const EffectStep, step, effect) {
        if (step->kind == kind) {
            return true;
        }
    }
    return false;
}

static inline bool steps_share_reach(const EffectStep *a, const EffectStep *b)
{
    return a->on == b->on && a->radius == b->radius && a->length == b->length;
}

/* That it does to each body in its way, before sizes and armour. */
static inline int effect_damage(const Effect *effect)
{
    int damage = 0;
    FOR_EACH (const EffectStep, step, effect) {
        damage += step->kind == STEP_DAMAGE && (step->on != ON_SELF || step->radius > 0) ? step->amount : 0;
    }
    return damage;
}

static inline int effect_healing(const Effect *effect)
{
    int healing = 0;
    FOR_EACH (const EffectStep, step, effect) {
        healing += step->kind == STEP_HEAL ? step->amount : 0;
    }
    return healing;
}

#endif
