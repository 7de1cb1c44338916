/* A creature is a body, a mind and any mix of abilities. docs/definitions.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_CREATURE_H
#define UNDERFOOT_CONTENT_CREATURE_H

#include "underfoot/content/deed.h"
#include "underfoot/content/part.h"
#include "underfoot/content/terrain.h"

enum {
    HEALTH_MOST_FORTIFIED = 2 * HEALTH_MAX,
    LIMBS_MAX_CELLS = 48,
    TENTACLES_MAX = 8,
    ATTACKS_MAX = 14,
    /* The attacks and the parts that the loader may add to those that were written. */
    USUAL_ANSWERS = 2,
    IMPLIED_PARTS = 2,
    SKILLS_MAX = 2,
    NERVE_MAX = 3,
    /* That one creature pays for, in nerve or to a trigger. */
    PAID_DODGES = 3,
    RIVALS_MAX = 32,
    /* The hero's cell, and all round it. */
    RAGE_MOST_DROPS = 9,
};

typedef enum Ai {
    AI_HUNT,   /* chases once it has seen the hero */
    AI_CHASE,  /* always knows where the hero is */
    AI_WANDER, /* strikes only what it bumps into */
    AI_STILL,  /* does nothing at all */
} Ai;

/* Creatures of different sides are foes. */
typedef enum Allegiance {
    SIDE_DUNGEON,
    SIDE_HERO,
    SIDE_WILD, /* a side for each kind */
} Allegiance;

typedef enum Speed {
    SPEED_NORMAL,
    SPEED_SLOW, /* rests a turn after each step */
    SPEED_FAST, /* two steps a turn, but one blow */
} Speed;

typedef enum Trait {
    TRAIT_SLEEPS = 1 << 0,
    TRAIT_OPENS_DOORS = 1 << 1,
    TRAIT_SMASHES = 1 << 2,
    TRAIT_WARY = 1 << 3,   /* keeps off what would yield under it */
    TRAIT_GUARDS = 1 << 4, /* fights from its post, and walks back to it */
    TRAIT_CLIMBABLE = 1 << 5,
    TRAIT_GRUDGES = 1 << 6,  /* turns for a while on any creature that hurts it */
    TRAIT_LEARNS = 1 << 7,   /* an attack's openings shorten to nothing, then start again */
    TRAIT_HUNGRY = 1 << 8,   /* goes for bait */
    TRAIT_PLAYABLE = 1 << 9, /* a hero */
    TRAIT_KEEPS_SIZE = 1 << 10,
    TRAIT_LISTENS = 1 << 11, /* aims as the blind do */
    TRAIT_FIREPROOF = 1 << 12,

    /* Of props. */
    TRAIT_FIXED = 1 << 20,     /* nothing moves it */
    TRAIT_OVERHEAD = 1 << 21,  /* it takes up no cell, and nothing can touch it */
    TRAIT_FLAMMABLE = 1 << 22, /* fire beside it counts as a hit */
    TRAIT_BAIT = 1 << 23,
} Trait;

typedef enum LimbKind {
    LIMBS_NONE,
    LIMBS_CHAIN,
    LIMBS_VINES,
    LIMBS_TENTACLES,
} LimbKind;

typedef struct LimbsDef {
    LimbKind kind;
    int count;  /* of tentacles */
    int length; /* cells beyond the body: of each tentacle, or of the whole chain or ivy */
    int damage; /* of a vine or a tentacle's tip */
    int every;  /* turns that vines take to grow a cell */
    bool splits;
} LimbsDef;

typedef enum AttackKind {
    ATTACK_STOMP,  /* all round the body */
    ATTACK_SWEEP,  /* along one side */
    ATTACK_CHARGE, /* a lane as wide as the body, which then runs down it */
    ATTACK_THROW,  /* round the hero */
    ATTACK_BREATH, /* a cone */
    ATTACK_SHOT,   /* a line */

    /* Answers to a rider, which mark the attacker's own body. */
    ATTACK_SWAT,   /* the rider's cell; a miss hurts the attacker */
    ATTACK_SHAKE,  /* all but the handholds */
    ATTACK_ROLL,   /* all of it, and the ground on one side */
    ATTACK_SCRAPE, /* the half that is against a wall */
} AttackKind;

/* How an attack is shown, which the rules never ask. */
typedef enum AttackLook {
    LOOK_THRUST,
    LOOK_SLASH,
    LOOK_WHIRL,
    LOOK_SLAM,
    LOOK_STOMP,
    LOOK_CHARGE,
    LOOK_POUNCE,
    LOOK_BLAST,
    LOOK_ROAR,
    LOOK_ROCK,
    LOOK_GLOB,
    LOOK_WEB,
    LOOK_ARROW,
    LOOK_BEAM,
    LOOK_TETHER,
    LOOK_SPRAY,
    LOOK_SPELL,
    LOOK_COUNT,
} AttackLook;

typedef enum Facing {
    FACING_FRONT, /* it is drawn from the front, and never needs to turn */
    FACING_EAST,
    FACING_WEST,
} Facing;

/* Where an attack can go, for a body that faces east or west. */
typedef enum Arc {
    ARC_ANY,
    ARC_FRONT,
    ARC_BACK,
} Arc;

typedef struct AttackDef {
    AttackKind kind;
    AttackLook look;
    const char *id;   /* for `then` and `begin`; may be empty */
    const char *verb; /* "charges" */
    int range;
    int radius;   /* of a throw */
    int windup;   /* the fewest turns of warning */
    int opening;  /* turns that a miss leaves it stunned */
    int cooldown; /* turns before it can be used again */
    bool fatal;   /* the attacker dies of it */
    bool cued;    /* only `then` or `begin` starts it */
    Arc arc;
    const PartDef *part;          /* that it needs whole */
    const PartDef *without;       /* that must be broken */
    const struct AttackDef *then; /* marked as this lands, in place of any opening */
    Effect effect;
} AttackDef;

/* As it is written: "stomp". */
const char *attack_kind_name(AttackKind kind);

static inline bool attack_answers_rider(const AttackDef *attack)
{
    return attack->kind >= ATTACK_SWAT;
}

typedef enum SpellTarget {
    SPELL_ON_SELF,
    SPELL_ON_ALLY,
} SpellTarget;

typedef struct SpellDef {
    SpellTarget on;
    int every;           /* turns; 0 for no spell */
    int most;            /* of its summons alive at once */
    const PartDef *part; /* that it needs whole */
    Effect effect;
} SpellDef;

/* In turns that it spends in the hero's sight, not helpless, while the hero is on foot. */
typedef struct RageDef {
    int after;
    int every;                       /* 0 for no rage */
    int most;                        /* drops at a time */
    int least;                       /* drops the first time */
    bool relentless;                 /* it goes on while helpless or ridden */
    LIST(const CreatureDef *) drops; /* props that hang overhead; the last is used for all the rest */
} RageDef;

typedef struct ArmorDef {
    int blocks; /* damage taken off each hit elsewhere */
    Point weak_cell;
} ArmorDef;

typedef struct PhaseDef {
    const CreatureDef *becomes; /* has the same shape */
    int at_health;
} PhaseDef;

/* What it leaves on death. */
typedef struct BurstDef {
    const CreatureDef *into;
    int count;
} BurstDef;

struct CreatureDef {
    Label label;
    bool is_prop;
    const VariantDef *variant; /* that is laid over it, or NULL */
    const CreatureDef *plain;  /* what it is without that */
    Size size;
    Facing faces; /* as it is drawn */
    PartDefs parts;
    int named_parts;              /* the first so many, which were written as parts */
    int hide;                     /* off each plain blow that meets no part, which still does 1 */
    int steady;                   /* cells less of knockback */
    LIST(const ItemDef *) skills; /* of a hero */
    int recovers;                 /* turns that the loader took off each attack's opening */
    Deed deed;                    /* that unlocks a hero */
    int health;
    int damage; /* of a plain blow; 0 if it has none */
    int knockback;
    int sight;
    Ai ai;
    Gait moves;
    Speed speed;
    unsigned traits; /* of Trait */
    Allegiance side;
    LIST(const CreatureDef *) rivals; /* foes, whatever their side */
    int crush;                        /* damage to lighter bodies that it cannot shove aside */
    int retreats;                     /* health a turn, while it cannot get at the hero */
    Color blood;                      /* what it stains the ground with; 0 for red */
    Color light;                      /* that a prop gives; 0 for none */
    bool wooden;                      /* a prop that leaves timber, where others leave stones */
    int carcass;                      /* the health of what it leaves */
    ArmorDef armor;
    PhaseDef phase;
    BurstDef bursts;
    Triggers triggers;
    LimbsDef limbs;
    LIST(AttackDef) attacks; /* in order of preference */
    SpellDef spell;
    RageDef rage;
    const CreatureDef *merges_into; /* with another of its kind that it touches */
};

/* The index of the attack with that id, or -1. */
int creature_find_attack(const CreatureDef *creature, const char *id);

/* Its kind, whatever its variant. */
static inline const CreatureDef *creature_plain(const CreatureDef *creature)
{
    return creature->variant != NULL ? creature->plain : creature;
}

static inline bool creature_has(const CreatureDef *creature, Trait trait)
{
    return (creature->traits & trait) != 0;
}

/* Having raged for so many turns: those still to pass before the next fall, and the drops that it will have.
 */
int rage_due_in(const RageDef *rage, int turns);
int rage_drops(const RageDef *rage, int turns);

/* When full-grown. */
int creature_cell_count(const CreatureDef *creature);

/* By nature, whatever size it has been given. */
static inline bool creature_is_large(const CreatureDef *creature)
{
    return creature_cell_count(creature) > 1;
}

/* At its own size, or at one that it was given. */
Mover creature_mover(const CreatureDef *creature, Size size);

/* `base` is the damage at the creature's own size; it hits harder grown, and softer shrunk. */
int creature_damage_at(const CreatureDef *creature, Size size, int base);

/* The knockback of its plain blow at that size. */
int creature_force_at(const CreatureDef *creature, Size size);

#endif
