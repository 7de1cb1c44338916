/* An item is worn, used up or, in one case, won. docs/items.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_ITEM_H
#define UNDERFOOT_CONTENT_ITEM_H

#include "underfoot/content/trigger.h"

typedef enum Role {
    ROLE_TOOL,   /* has a `use` */
    ROLE_WEAPON, /* one is wielded at a time */
    ROLE_ARMOR,  /* one is worn at a time */
    ROLE_RELIC,  /* all work at once; great beasts give them */
    ROLE_AMULET, /* wins the run */
} Role;

/* In that order. */
extern const char *const ROLE_NAMES[];

/* What gear adds to the hero. All that is worn adds up. */
typedef struct Perks {
    int damage;
    int opening; /* further damage to a stunned creature */
    int knockback;
    int lunge; /* if set, a step straight at a creature also strikes it */
    int sweep; /* if set, a blow strikes all that the hero touches */
    int armor; /* off each hit, which still does 1 */
    int health;
    int sight;
    int range;     /* of aimed items */
    int warning;   /* further turns on marks */
    int thorns;    /* damage to whatever strikes a plain blow */
    int feast;     /* health for each kill of a creature of several cells */
    int steady;    /* cells less of knockback */
    int flight;    /* if set, crosses chasms */
    int fins;      /* if set, can strike while swimming */
    int fireproof; /* if set, no ground burns */
} Perks;

typedef enum Aim {
    AIM_SELF, /* the hero or, with a radius, all round the hero */
    AIM_CREATURE,
    AIM_CELL,
    AIM_LINE, /* every cell on the way, walls too */
} Aim;

typedef struct UseDef {
    Aim aim;
    int range;
    int radius;
    Effect effect;
} UseDef;

/* What the hero must be doing to use a skill. */
typedef enum Need {
    NEED_NOTHING,
    NEED_FOOTING, /* not riding */
    NEED_RIDING,
    NEED_SIZE, /* more than one cell */
} Need;

/* When a great beast may offer a relic. */
typedef enum Offering {
    OFFERED_ALWAYS,
    OFFERED_IF_SUITED, /* to one who holds something of its first theme */
    OFFERED_NEVER,
} Offering;

/* Words for ways to play, such as "fire". Two items that share one suit each other. */
typedef LIST(const char *) Themes;

/* A skill is a tool that is never used up, and costs nerve. */
struct ItemDef {
    Label label;
    Role role;
    int uses;
    int per_floor; /* the times that gear's triggers work on one floor; 0 for no limit */
    int nerve;     /* of a skill, from 1 */
    Need needs;
    UseDef use;
    Perks perks;
    Triggers triggers;   /* of gear while it is worn, and of a tool while it is carried */
    const char *summary; /* stands on the card for its rules; or NULL */
    Themes themes;
    Offering offered;
};

/* The first of an item's themes that the other has too, or NULL. */
const char *item_shared_theme(const ItemDef *item, const ItemDef *other);

void perks_add(Perks *total, const Perks *more);

/* A perk that is short for a trigger. Its summed value multiplies the trigger's amounts. */
typedef struct PerkTrigger {
    size_t offset; /* in Perks */
    Label label;
    Trigger trigger;
} PerkTrigger;

enum {
    PERK_TRIGGER_COUNT = 2
};

extern const PerkTrigger PERK_TRIGGERS[PERK_TRIGGER_COUNT];

static inline int perk_value(const Perks *perks, size_t offset)
{
    return *(const int *)((const char *)perks + offset);
}

/* Its own, and those that its perks stand for. */
int item_trigger_count(const ItemDef *item);

#endif
