/* What to generate at one depth. docs/floors.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_FLOOR_H
#define UNDERFOOT_CONTENT_FLOOR_H

#include "underfoot/content/picks.h"

enum {
    FLOOR_MIN_SIDE = 24,
    FLOOR_MAX_SIDE = 128,
};

typedef enum Generator {
    GENERATOR_ROOMS,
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
    Company escort;
    Company reward;
    Scatter traps;
} Encounter;

struct FloorDef {
    Label label; /* its colour is that of the floor's light */
    int depth;
    const char *look; /* the prefix of its sprites; may be empty */

    Generator generator;
    int width;
    int height;
    int loops;
    LIST(Scatter) scatter;

    Encounter great_beast; /* picks nothing if there is none */
    LIST(Encounter) spawns;
};

#endif
