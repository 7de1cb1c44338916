/* One kind of floor, of those that its depth has. docs/floors.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_FLOOR_H
#define UNDERFOOT_CONTENT_FLOOR_H

#include "underfoot/content/picks.h"
#include "underfoot/content/terrain.h"

enum {
    WRATH_MOST_A_FLOOR = 100,
    FLOOR_MAX_DEPTH = 100,
    FLOOR_MIN_SIDE = 24,
    FLOOR_MAX_SIDE = 128,
    FLOOR_MAX_ROOMS = 12,
    FLOOR_MAX_FEATURES = 500, /* patches, vaults, creatures and items together */
};

typedef enum Generator {
    GENERATOR_ROOMS,
    GENERATOR_HALLS,
    GENERATOR_CAVES,
    GENERATOR_BURROWS,
    GENERATOR_FLOODED,
    GENERATOR_CANALS,
    GENERATOR_CHASMS,
    GENERATOR_ENCOUNTERS,
} Generator;

/* Patches of one terrain. A solid one is set into walls; any other covers floor. */
typedef struct Scatter {
    const TerrainDef *terrain;
    Range count;
    Range cells; /* in each patch */
} Scatter;

/* What stands or lies near a creature. */
typedef struct Company {
    Picks pick;
    Range count;
} Company;

/* One line of a floor's roster. */
typedef struct Encounter {
    Picks pick;
    Range count;
    Range pack; /* how many of the picked kind stand together */
    int roam;   /* the fewest places that a giant or a swimmer must be able to move to */
    int refuge; /* if set, a corridor one cell wide lies within this many steps of a giant */
    Company escort;
    Company reward;
    Scatter traps; /* single cells of a floor terrain */
} Encounter;

typedef const VaultDef *VaultRef;

typedef LIST(VaultRef) VaultPool;

/* An index, by the vaults' weights. The pool must not be empty. */
int vault_pool_draw(VaultPool pool, Rng *rng);

bool vault_pool_has(VaultPool pool, const VaultDef *vault);

/* Some vaults out of a list. A floor never has the same one twice. */
typedef struct VaultGroup {
    VaultPool pick;
    Range count;
} VaultGroup;

typedef LIST(VaultGroup) VaultGroups;

/* How a floor looks, which no rule reads. docs/scenery.md lists the keys. */
typedef struct SceneryDef {
    const char *name; /* the prefix of its textures; if NULL, the floor's look is */
    const char *bed;  /* names its ambience; if NULL, the prefix does */
    bool rough;       /* its walls are rock, and not masonry */
    Color gloom;      /* the light on what is in sight, without the lantern */
    Color wash;       /* takes the place of that here and there */
    Color growth;     /* of patches of ground, in a set of glyphs */
} SceneryDef;

struct FloorDef {
    Label label; /* its colour is that of the floor's light */
    int depth;
    bool first;       /* of the kinds at its depth */
    const char *look; /* the prefix of its sprites; may be empty */
    SceneryDef scenery;

    Generator generator;
    int width;
    int height;
    int loops;             /* shortcuts dug through walls */
    int cracks;            /* shortcuts for the tiny */
    int bridges;           /* shortcuts over chasms */
    int doors;             /* per cent of doorways */
    LIST(Scatter) furnish; /* rooms to be given pillars of a solid terrain, or a basin of any other */
    LIST(Scatter) scatter;

    VaultGroups rooms; /* of a chain of encounters, in the order in which they are met */
    VaultPool arena;   /* one of these ends the chain */

    VaultGroups vaults;
    Picks treasure;        /* for vaults; may be empty if they hold none */
    Picks prize;           /* the item that its sign promises; empty to leave that to the arena */
    Encounter great_beast; /* picks nothing if there is none */
    LIST(Encounter) spawns;

    int wrath;          /* turns that leaving its great beast alive adds to the wrath of those below */
    int variant_chance; /* per cent, for each giant */
    LIST(const VariantDef *) variants; /* empty for all that belong at its depth */
};

/* The order of the kinds at one depth. */
bool floor_comes_before(const FloorDef *a, const FloorDef *b);

static inline const char *scenery_name(const FloorDef *floor)
{
    return floor->scenery.name != NULL ? floor->scenery.name : floor->look;
}

static inline const char *bed_name(const FloorDef *floor)
{
    return floor->scenery.bed != NULL ? floor->scenery.bed : scenery_name(floor);
}

/* A chasm, or what can turn into one. */
static inline bool terrain_can_drop(const TerrainDef *terrain)
{
    return terrain->ground == GROUND_CHASM ||
           (terrain->breaks_into != NULL && terrain->breaks_into->ground == GROUND_CHASM) ||
           (terrain->yields.into != NULL && terrain->yields.into->ground == GROUND_CHASM);
}

#endif
