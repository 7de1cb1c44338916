/* What happened, with no words: who, what, by whom, where and how much. Rules emit facts, triggers listen
 * to them, and the layer `narration` puts those that the hero noticed into sentences. */
#ifndef UNDERFOOT_GAME_FACT_H
#define UNDERFOOT_GAME_FACT_H

#include "underfoot/game/area.h"

/* Each kind, and its name in JSON. The comments say what the members of a Fact then hold. */
/* clang-format off */
#define FACT_KINDS(X)                                                                                      \
    X(REFUSED,   refused)   /* the command took no turn, for `refusal` */                                  \
    X(ARRIVED,   arrived)   /* on a floor, which is `thing` unless the run was only loaded or staged */    \
    X(DESCENDED, descended) /* the hero left the floor */                                                  \
    X(MOVED,     moved)     /* `from` and `to` are its top-left */                                         \
    X(TREAD,     tread)     /* a giant's step was heard; `amount` is its stature */                        \
    X(STRUCK,    struck)    /* a plain blow of `amount` at `other`, `from` one cell `to` another */        \
    X(SHOT,      shot)      /* something flew `from` one cell `to` another */                              \
    X(MARKED,    marked)    /* began `attack`, which lands in `amount` turns, aimed at `other` */          \
    X(SPOILED,   spoiled)   /* lost its wind-up */                                                         \
    X(IMPACT,    impact)    /* a marked attack or a blast landed; `amount` is the stature of its source */ \
    X(MISSED,    missed)    /* `attack` missed `other`, leaving it open for `amount` turns */              \
    X(CRASHED,   crashed)   /* a charge met a wall, leaving it open for `amount` turns */                  \
    X(SPENT,     spent)     /* died of its own `attack` */                                                 \
    X(HURT,      hurt)      /* by `other`, for `amount`, in the cell `to`; 0 if armour took it all */      \
    X(HEALED,    healed)    /* by `amount` */                                                              \
    X(FORTIFIED, fortified) /* by `amount` */                                                              \
    X(STATUS,    status)    /* gained the status `thing`, for `amount` turns */                            \
    X(GREW,      grew)      /* `to` a width and height; `is_final` if that is its own size */              \
    X(SHRANK,    shrank)    /* likewise, and to 0 by 0 if it is tiny */                                    \
    X(FELL,      fell)      /* into a chasm */                                                             \
    X(DIED,      died)      /* at the hand of `other` */                                                   \
    X(BROKE,     broke)     /* the terrain `thing`, at `to` */                                             \
    X(RAISED,    raised)    /* the terrain `thing`, at `to` */                                             \
    X(MAIMED,    maimed)    /* its `part` broke, at the hand of `other` */                                 \
    X(TURNED,    turned)    /* to face the other way */                                                    \
    X(ANGERED,   angered)   /* it turns on `other` */                                                      \
    X(TAMED,     tamed)     /* it is an ally from now on */                                                \
    X(CLIMBED,   climbed)   /* on to `other`, at `to` */                                                   \
    X(THROWN,    thrown)    /* off `other`, landing at `to` */                                             \
    X(GOADED,    goaded)    /* `other` */                                                                  \
    X(PUSHED,    pushed)    /* `other`, from the cell `from` toward `to` */                                \
    X(HURLED,    hurled)    /* `other`, likewise */                                                        \
    X(TRIGGERED, triggered) /* one of its triggers, which has a `verb`, began */                           \
    X(QUAKED,    quaked)    /* it shook the roof */                                                        \
    X(RAGED,     raged)     /* it brought `amount` things down round the hero */                           \
    X(CALMED,    calmed)    /* its wrath is spent, and it is stunned */                                    \
    X(NERVE,     nerve)     /* came back, by `amount` */                                                   \
    X(SKILL,     skill)     /* the hero used the skill `thing` */                                          \
    X(GAVE_WAY,  gave_way)  /* the terrain `thing`, under it */                                            \
    X(SMASHED,   smashed)   /* through a wall */                                                           \
    X(SHOVED,    shoved)    /* `other` aside */                                                            \
    X(SWAPPED,   swapped)   /* places with `other` */                                                      \
    X(WOKE,      woke)                                                                                     \
    X(CAST,      cast)      /* its spell */                                                                \
    X(SUMMONED,  summoned)  /* appeared */                                                                 \
    X(CHANGED,   changed)   /* into its next phase, `thing` */                                             \
    X(MERGED,    merged)    /* with `other`, into `thing` */                                               \
    X(SEVERED,   severed)   /* into two */                                                                 \
    X(TOOK,      took)      /* the item `thing`, at `to`; `is_final` if it was readied too */              \
    X(WIELDED,   wielded)   /* the weapon `thing` */                                                       \
    X(WORE,      wore)      /* the armour or relic `thing` */                                              \
    X(USED,      used)      /* the tool `thing` */                                                         \
    X(FLED,      fled)      /* for good, since the great beast that called it is dead */                   \
    X(SURVEYED,  surveyed)  /* the floor, having won its arena */                                          \
    X(SPARED,    spared)    /* the great beast above, so that the wrath is now `amount` */                 \
    X(OFFERED,   offered)   /* a choice of relics */                                                       \
    X(CHOSE,     chose)     /* the relic `thing` */

#define FACT_KIND(KIND, name) FACT_##KIND,
typedef enum FactKind {
    FACT_KINDS(FACT_KIND)
    FACT_KIND_COUNT
} FactKind;
/* clang-format on */

/* How a wound came about. */
typedef enum Harm {
    HARM_HIT,      /* an attack, an item, or a creature's or a prop's trigger */
    HARM_BLOW,     /* a plain blow or a stab */
    HARM_GEAR,     /* a trigger of the hero's item or perk `thing` */
    HARM_STATUS,   /* a trigger of the status `thing` */
    HARM_IMPACT,   /* knockback that was stopped short */
    HARM_CRUSH,    /* under a heavier body */
    HARM_BURN,     /* from the terrain `thing` */
    HARM_COLLAPSE, /* of the terrain `thing` */
    HARM_FALL,
} Harm;

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_BUMP, /* into a plain wall */
    REFUSAL_NO_EFFECT,
    REFUSAL_UNHURT,
    REFUSAL_FLOOR_KNOWN,
    REFUSAL_ROOTED,
    REFUSAL_TOO_HEAVY,
    REFUSAL_NO_ROOM,
    REFUSAL_NO_ROOM_TO_DRAW,
    REFUSAL_NO_ROOM_TO_SUMMON, /* `thing` */
    REFUSAL_NO_ROOM_TO_RESIZE, /* `to` a width and height */
    REFUSAL_SIZES_APART,       /* by more than `amount` */
    REFUSAL_FIXED_SIZE,
    REFUSAL_SAME_SIZE,
    REFUSAL_CRACK,     /* `thing` */
    REFUSAL_TOO_LARGE, /* at the width and height `to` */
    REFUSAL_CORNER,
    REFUSAL_HELD,
    REFUSAL_SWIMMING,
    REFUSAL_NO_STAIRS,
    REFUSAL_NOT_CARRIED,
    REFUSAL_NOT_OFFERED,
    REFUSAL_WORN, /* `thing` */
    REFUSAL_TOO_HURT,

    /* Of maneuvers and skills. */
    REFUSAL_NOBODY,
    REFUSAL_NOT_CLIMBABLE,
    REFUSAL_TOO_LARGE_TO_CLIMB,
    REFUSAL_NOT_OPEN,
    REFUSAL_ICY,
    REFUSAL_WRATHFUL,
    REFUSAL_NOT_RIDING,
    REFUSAL_RIDING,
    REFUSAL_NOT_ON_HEAD,
    REFUSAL_WISE,
    REFUSAL_NO_ATTACK,
    REFUSAL_NO_SKILL,
    REFUSAL_NO_NERVE,
    REFUSAL_NOT_LARGE,
    REFUSAL_NO_GIANT,
    REFUSAL_NO_TAKER,
    REFUSAL_NO_MISSILE,

    /* Of aiming. */
    REFUSAL_UNSEEN,
    REFUSAL_SELF,
    REFUSAL_RANGE,
    REFUSAL_NO_CREATURE,
    REFUSAL_COVER,
    REFUSAL_PROP_IN_THE_WAY,

    /* Of a move that COMMAND_JUMP would make. */
    REFUSAL_PIT,
    REFUSAL_FALL,
    REFUSAL_GIVES_WAY,
} Refusal;

static inline bool refusal_yields_to_jump(Refusal refusal)
{
    return refusal >= REFUSAL_PIT;
}

/* One who took part, as it then was. A zeroed Party is nobody. */
typedef struct Party {
    const CreatureDef *def;
    int id; /* a CreatureView's */
    bool is_hero;
    bool is_carcass;
    bool is_wrathful;
    bool is_unseen; /* in an Event, it then has no `def` and no `id` */
} Party;

static inline bool party_exists(Party party)
{
    return party.def != NULL || party.is_unseen;
}

static inline bool party_is_prop(Party party)
{
    return party.def != NULL && party.def->is_prop;
}

typedef struct Fact {
    FactKind kind;
    Refusal refusal;
    Party subject;
    Party other;
    const Label *thing;
    const AttackDef *attack;
    const PartDef *part; /* that a wound met, too */
    const char *verb;
    Point from;
    Point to;
    int amount;
    bool is_final;    /* a wound killed, or a miss was the attacker's last; and see the kinds */
    bool is_in_place; /* a move was only a turn about, or a change of size */

    /* Of a wound. */
    bool is_marked; /* it came of a wind-up or burning ground, which there was time to leave; a miss
                     * has it if the marks were on `other` to begin with */
    Harm harm;
    int lost; /* the amount, but no more than the health that was left */
} Fact;

typedef ARRAY(Fact) Facts;

/* Who or what dealt a wound. */
typedef enum Agent {
    AGENT_HERO,
    AGENT_CREATURE,
    AGENT_PROP,
    AGENT_GROUND,
} Agent;

static inline Agent wound_agent(const Fact *wound)
{
    if (!party_exists(wound->other)) {
        return AGENT_GROUND;
    }
    if (party_is_prop(wound->other)) {
        return AGENT_PROP;
    }
    return wound->other.is_hero && wound->harm != HARM_STATUS ? AGENT_HERO : AGENT_CREATURE;
}

#endif
