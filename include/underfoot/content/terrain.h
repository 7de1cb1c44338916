/* Terrain, and which bodies it lets in. */
#ifndef UNDERFOOT_CONTENT_TERRAIN_H
#define UNDERFOOT_CONTENT_TERRAIN_H

#include "underfoot/content/label.h"
#include "underfoot/content/size.h"

#include <stdbool.h>

enum {
    TERRAIN_MAX_KINDS = 100,
    /* From this weight a body wades where lighter ones must swim. */
    WEIGHT_WADING = 4,
    /* A hero who is grown to this many cells a side breaks walls. */
    SMASHING_STATURE = 3,
    DAMAGE_PER_SIZE = 2,
    FALL_DAMAGE = 4,
    /* Terrain that `hides` does not from this near. */
    HIDING_DISTANCE = 2,
    KINDLED_TURNS = 4,
};

typedef enum Ground {
    GROUND_FLOOR,
    GROUND_WALL,
    GROUND_DOOR,
    GROUND_CRACK,
    GROUND_WATER,
    GROUND_CHASM,
    GROUND_STAIRS,
} Ground;

/* What happens under a heavy body: a bridge collapses, a plate trips. */
typedef struct Yield {
    int weight;
    const TerrainDef *into; /* NULL where nothing does */
    int damage;
    int topple; /* turns */
    int hold;   /* turns */
} Yield;

struct TerrainDef {
    Label label;
    char symbol; /* stands for it in scenarios and vaults */
    Ground ground;
    const TerrainDef *breaks_into; /* NULL if nothing breaks it */
    const TerrainDef *opens_into;  /* of a door */
    Yield yields;
    int burns;                      /* damage to a body that ends its move there */
    bool scorches;                  /* it burns the large too */
    bool ignites;                   /* it sets light to what is beside it */
    const TerrainDef *kindles_into; /* for a while, when lit; it then leaves floor */
    bool hides;                     /* the small, from all but those close by */
    bool slippery;                  /* what is pushed over it does not slow */
    bool stands_alone;              /* a solid terrain that is drawn on floor, not as part of a wall */
    bool track;                     /* floor that is drawn along its own run, as rails are */
    Color light;                    /* 0 if it gives none */
    int index;                      /* from 1; 0 is unknown terrain */
};

typedef enum Gait {
    GAIT_WALK,
    GAIT_SWIM, /* keeps to water */
    GAIT_FLY,
} Gait;

/* All that terrain asks about a body, apart from its shape. */
typedef struct Mover {
    int weight;
    /* Packed, so that the whole is passed in one register. */
    Gait gait : 8;
    bool is_long : 1; /* it has limbs, and so wades whatever its weight */
    bool opens_doors : 1;
    bool is_fireproof : 1;
    bool digs : 1; /* for planning: counts what it could break as broken */
} Mover;

/* A hero of normal size with no gear, for whom floors are made. */
#define PLAIN_HERO ((Mover){.gait = GAIT_WALK, .weight = 1, .opens_doors = true})
/* The same hero, shrunk: the one who can reach the most. */
#define TINY_HERO ((Mover){.gait = GAIT_WALK, .weight = WEIGHT_TINY, .opens_doors = true})

/* A walker too light to wade, through water or through fire. */
static inline bool mover_is_low(Mover mover)
{
    return mover.gait == GAIT_WALK && mover.weight < WEIGHT_WADING && !mover.is_long;
}

/* From worst to best. */
typedef enum Footing {
    FOOTING_BLOCKED,
    FOOTING_NONE, /* there is room, but nothing to stand on */
    FOOTING_FIRM,
} Footing;

Footing terrain_footing(const TerrainDef *terrain, Mover mover);

bool terrain_yields_to(const TerrainDef *terrain, Mover mover);

static inline bool terrain_burns(const TerrainDef *terrain, Mover mover)
{
    return terrain->burns > 0 && !mover.is_fireproof &&
           (mover_is_low(mover) || (terrain->scorches && mover.gait == GAIT_WALK));
}

/* A wall, a closed door or a crack: what stops a diagonal blow, a shot or a limb. */
static inline bool terrain_is_solid(const TerrainDef *terrain)
{
    return terrain->ground == GROUND_WALL || terrain->ground == GROUND_DOOR ||
           terrain->ground == GROUND_CRACK;
}

static inline bool terrain_is_opaque(const TerrainDef *terrain)
{
    return terrain->ground == GROUND_WALL || terrain->ground == GROUND_DOOR;
}

#endif
