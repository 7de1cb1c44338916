/* A named group of a body's cells, with health and armour of its own. A weak cell and a creature's limbs are
 * parts too, which the loader makes from `armor` and `limbs`. */
#ifndef UNDERFOOT_CONTENT_PART_H
#define UNDERFOOT_CONTENT_PART_H

#include "underfoot/content/status.h"

enum {
    PARTS_MAX = 8
};

/* Each trait's key, and its words on a card. docs/giants.md has their rules. */
#define PART_TRAITS(X)                                        \
    X(HIGH, high, "High.")                                    \
    X(THICK, thick, "Under its hide.")                        \
    X(ICY, icy, "Too icy to climb. Fire beside it melts it.") \
    X(HEAD, head, "Goad from here.")                          \
    X(HANDHOLD, handhold, "A handhold.")                      \
    X(LIMBS, limbs, "")

#define PART_TRAIT_INDEX(KIND, key, words) PART_INDEX_##KIND,
#define PART_TRAIT_BIT(KIND, key, words) PART_##KIND = 1 << PART_INDEX_##KIND,

enum {
    PART_TRAITS(PART_TRAIT_INDEX)
};

typedef enum PartTrait {
    PART_TRAITS(PART_TRAIT_BIT)
} PartTrait;

typedef struct PartDef PartDef;

struct PartDef {
    Label label;
    Shape cells; /* as the body is drawn */
    int health;  /* 0 if it cannot break */
    int armor;   /* off each hit */
    int tender;  /* added to each hit */
    int most;    /* that a hit can do; 0 for no limit */
    unsigned traits;
    const PartDef *under; /* which must break before this can be reached */
    StatusFlags leaves;   /* for good, once it is broken */
    Trigger broken;
    Trigger trophy; /* the hero's: it gains the item, if it has a step */
};

typedef LIST(PartDef) PartDefs;

/* NULL, the bare body, has no traits. */
static inline bool part_has(const PartDef *part, PartTrait trait)
{
    return part != NULL && (part->traits & trait) != 0;
}

#endif
