/* A named group of a body's cells, with health and armour of its own. A weak cell and a creature's limbs are
 * parts too, which the loader makes from `armor` and `limbs`. */
#ifndef UNDERFOOT_CONTENT_PART_H
#define UNDERFOOT_CONTENT_PART_H

#include "underfoot/content/status.h"

enum {
    PARTS_MAX = 8
};

typedef enum PartTrait {
    PART_HIGH = 1 << 0,     /* out of reach of the small, unless they ride or it has toppled */
    PART_HEAD = 1 << 1,     /* a rider can goad from it */
    PART_HANDHOLD = 1 << 2, /* a shake spares it */
    PART_LIMBS = 1 << 3,    /* it has no cells of the core, but every limb; they wither when it breaks */
    PART_THICK = 1 << 4,    /* the hide covers it too */
    PART_ICY = 1 << 5,      /* it bears no rider until it breaks, which it does at once beside fire */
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

#endif
