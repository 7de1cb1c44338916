/* Everything that an entity can be or have. Rules are decided by these, never by a creature's name. */
#ifndef UNDERFOOT_GAME_COMPONENTS_H
#define UNDERFOOT_GAME_COMPONENTS_H

#include "underfoot/content/item.h"
#include "underfoot/ecs/ecs.h"
#include "underfoot/game/view.h"
#include "underfoot/grid/fov.h"

/* --- What a thing is, and where --- */

/* Every entity has one. It settles who goes first, so that no rule depends on the order of tables. */
typedef struct Serial {
    int number;
} Serial;

typedef struct Position {
    Point at;
} Position;

typedef struct Footprint {
    Size size;       /* the way round that it faces */
    int is_mirrored; /* from how it is drawn */
} Footprint;

typedef struct Limbs {
    Segment segments[LIMBS_MAX_CELLS];
    int count;
    int length;    /* that a limb may grow to; a split chain keeps only its share */
    int grows_at;  /* the round from which they may grow again */
    int cut_until; /* the round in which they get over the latest cut */
} Limbs;

typedef struct Creature {
    const CreatureDef *def;
} Creature;

typedef struct Health {
    int current;
    int max;
} Health;

/* Of each of its definition's parts. */
typedef struct Parts {
    int wounds[PARTS_MAX + IMPLIED_PARTS];
} Parts;

typedef struct Viewshed {
    int range;
    bool dirty;
    Fov seen;
} Viewshed;

typedef struct Item {
    const ItemDef *def;
    int uses;
} Item;

/* --- Abilities that keep some state --- */

typedef struct Post {
    Point at;
} Post;

typedef struct MarkedAttacks {
    int ready_at[ATTACKS_MAX];
    int openings[ATTACKS_MAX]; /* that each has left, for one that learns */
    int dodges;                /* that it has paid for */
} MarkedAttacks;

typedef struct Spellcaster {
    int ready_at;
} Spellcaster;

typedef struct Rage {
    int turns; /* that it has built for */
} Rage;

typedef struct Summoned {
    int by; /* a serial number */
} Summoned;

/* One of a pack or an escort, which keeps its place until any of them notices the hero. */
typedef struct Band {
    int number;
} Band;

/* --- What lasts a while --- */

/* Every actor has one: the hero and each monster, but nothing Inert. */
typedef struct Statuses {
    StatusFlags lasting; /* that its broken parts leave */
    StatusFlags flags;   /* those, and those of all its statuses */
    int count;
    StatusTimer items[STATUSES_MAX];
} Statuses;

typedef struct Grudge {
    int against; /* a serial number */
    int until;
} Grudge;

enum {
    TARGET_HERO = 0,
    TARGET_NOBODY = -1, /* it was goaded, taunted or set off, and cannot miss */
};

typedef struct WindUp {
    int attack; /* an index into the creature's */
    int lands_at;
    Area marks;
    Point aim;
    Direction direction; /* of a charge */
    int run;             /* its steps */
    int target;          /* a serial number, or one of those */
    int is_at_cover;     /* it stops short of its target, who has nothing to dodge */
} WindUp;

/* Raised terrain, and what was there before. */
typedef struct Crumbles {
    int until;
    const TerrainDef *into;
} Crumbles;

/* A carcass or a prop as the hero last saw it. */
typedef struct Recalled {
    const CreatureDef *def;
    Size size;
    int health;
} Recalled;

/* What changed content has taken below 1, and would have to be made up if it changed back. */
typedef struct Shortfall {
    int health;
    int max_health;
} Shortfall;

/* --- Intents and consequences, each gone by the end of the turn --- */

/* A foe other than the hero; or the hero's own. */
typedef struct Target {
    Entity entity;
} Target;

typedef struct WantsToMove {
    Direction steps[ALL_DIRECTIONS]; /* best first */
    int forward;                     /* how many of them make progress; the rest only step round a crowd */
    int count;
    int distance; /* the nearest go first, so that a queue moves as one */
} WantsToMove;

typedef struct Blow {
    Point from;
    Point at;
} Blow;

enum {
    /* All that can touch the largest body. */
    BLOWS_MAX = 4 * (SHAPE_MAX_SIDE + 1)
};

typedef struct WantsToAttack {
    Blow blows[BLOWS_MAX];
    int count;
    bool by_limbs;
} WantsToAttack;

typedef struct WantsToUse {
    const ItemDef *item; /* carried, on offer or a skill; NULL to end a draught's change of size */
    Point target;
} WantsToUse;

typedef struct WantsToManeuver {
    CommandKind kind; /* a move is a rider's */
    Direction direction;
} WantsToManeuver;

typedef struct Severed {
    Point at;
} Severed;

/* A creature about to appear wherever there is room. */
typedef struct Summoning {
    const CreatureDef *def;
    Rect near;
    int by;
    bool is_ally;
} Summoning;

/* Components whose data outlasts a turn. components.c lists their members. */
/* clang-format off */
#define LASTING_COMPONENTS(X)                                                                       \
    X(Serial) X(Position) X(Footprint) X(Limbs) X(Creature) X(Health) X(Viewshed) X(Item) X(Post)   \
    X(MarkedAttacks) X(Spellcaster) X(Summoned) X(Statuses) X(WindUp) X(Crumbles) X(Recalled)       \
    X(Band) X(Shortfall) X(Parts) X(Grudge) X(Rage)

#define PASSING_COMPONENTS(X) X(WantsToMove) X(WantsToAttack) X(WantsToUse) X(WantsToManeuver) X(Severed) X(Summoning) X(Target)
#define PASSING_TAGS(X) X(Underfoot) X(Falling) X(Dying)

#define TAGS(X)                                                             \
    X(Player)                                                               \
    X(Monster)                                                              \
    X(Inert)         /* a carcass or a prop */                              \
    X(Overhead)                                                             \
    X(Turns)                                                                \
    X(AmuletOfYala)                                                         \
    X(Hunts)         /* starts to chase on seeing the hero, or being hit */ \
    X(Wanders)                                                              \
    X(Asleep)                                                               \
    X(ChasingPlayer)                                                        \
    X(Thwarted)      /* no path leads to a place from which to strike */    \
    X(Rooted)                                                               \
    X(Fast)                                                                 \
    X(PlansRoute)    /* has costs of its own, so cannot share a map */      \
    X(Merges)                                                               \
    X(Phased)                                                               \
    X(Retreats)                                                             \
    X(Ally)          /* on the hero's side */                               \
    X(Feuds)         /* has foes other than the hero */                     \
    X(Phantom)       /* an imagined attacker, known only by its marks */    \
    X(GreatBeast)                                                           \
    X(Seen)          /* an item once seen, or a carcass now in sight */     \
    X(Carried)                                                              \
    X(Worn)                                                                 \
    X(Offered)

#define COMPONENT_ID(Type) ECS_ID_##Type,
typedef enum ComponentId {
    LASTING_COMPONENTS(COMPONENT_ID)
    PASSING_COMPONENTS(COMPONENT_ID)
    PASSING_TAGS(COMPONENT_ID)
    TAGS(COMPONENT_ID)
    COMPONENT_COUNT
} ComponentId;
/* clang-format on */

#define COMPONENT_BIT(Type) | WITH(Type)
#define PASSING (ECS_NONE PASSING_COMPONENTS(COMPONENT_BIT) PASSING_TAGS(COMPONENT_BIT))

/* A monster with any of these, or with STATUS_IDLE, has nothing more to decide this turn. */
#define BUSY WITH(WindUp, WantsToAttack, WantsToMove, Dying)

/* One with any of these, or with STATUS_HELD, does not go after its target. */
#define PINNED WITH(Rooted, Post)

/* --- The members of each component, for hashing and saving --- */

typedef enum MemberType {
    MEMBER_INTS, /* anything made of nothing but 32-bit numbers */
    MEMBER_SIZE,
    MEMBER_STATUSES, /* the whole component */
    MEMBER_CREATURE,
    MEMBER_ITEM,
    MEMBER_TERRAIN,
    MEMBER_FLOOR,
} MemberType;

typedef struct Member {
    const char *name;
    MemberType type;
    size_t offset;
    size_t size;
} Member;

#define MEMBER(Type, member, kind)                                         \
    {                                                                      \
        .name = #member, .type = (kind), .offset = offsetof(Type, member), \
        .size = sizeof(((Type *)0)->member)                                \
    }
#define INTS(Type, member) MEMBER(Type, member, MEMBER_INTS)

typedef struct ComponentInfo {
    const char *name;
    size_t size;
    const Member *members; /* ends with {0}; NULL for a tag or a passing component */
} ComponentInfo;

extern const ComponentInfo COMPONENTS[COMPONENT_COUNT];

EcsWorld *components_create_world(void);

#endif
