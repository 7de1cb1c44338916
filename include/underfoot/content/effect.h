/* What an item, a marked attack or a spell does to the cells it reaches. Any of its parts can be combined. */
#ifndef UNDERFOOT_CONTENT_EFFECT_H
#define UNDERFOOT_CONTENT_EFFECT_H

#include "underfoot/content/label.h"
#include "underfoot/grid/shape.h"

enum {
    /* Range plus radius. */
    EFFECT_MAX_REACH = 12,
    /* So that moving the Colossus off the amulet takes more than one wand. */
    SWAP_MOST_SIZES = 2,
};

typedef struct Size {
    Shape shape; /* empty where no size is given */
    bool tiny;   /* one cell, and small enough for cracks */
} Size;

typedef struct Effect {
    /* To each creature there. */
    int damage;
    int heal;
    int fortify;   /* lasting health */
    int stun;      /* turns */
    int hold;      /* turns without stepping */
    int haste;     /* turns at double speed, for the hero */
    int knockback; /* cells, fewer for larger bodies */
    Size resize;
    int grow;  /* sizes up, or down if negative */
    int turns; /* that a new size or raised terrain lasts */
    bool pull; /* the lighter of it and the source is drawn to the other */
    bool swap;

    /* To each cell. */
    bool breaks;
    const TerrainDef *raise;

    /* Once. */
    bool blink;  /* the source goes to the aimed cell */
    bool reveal; /* the hero learns the floor's terrain and items */
    const CreatureDef *summon;
} Effect;

#endif
