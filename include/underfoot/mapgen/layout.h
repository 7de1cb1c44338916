/* A floor before play starts on it, whether generated or drawn in a scenario. */
#ifndef UNDERFOOT_MAPGEN_LAYOUT_H
#define UNDERFOOT_MAPGEN_LAYOUT_H

#include "underfoot/mapgen/fork.h"
#include "underfoot/mapgen/terrain_map.h"

typedef struct Spawn {
    Kind kind;
    Point at;            /* the top-left of a creature's solid part; limbs sprout where there is room */
    bool is_great_beast; /* killing it offers a choice of relics */
    int band;            /* shared by those who wait and hunt together; 0 for none */
    int health;          /* 0 for all of it */
    Facing facing;       /* FACING_FRONT for as it is drawn */
    bool is_asleep;      /* whether or not its kind sleeps */
} Spawn;

typedef ARRAY(Spawn) Spawns;

typedef struct Layout {
    TerrainMap terrain;
    Point start;
    Spawns spawns;      /* the amulet among them; stairs are terrain */
    Rect arena;         /* the room that ends a chain of encounters; empty if there is none */
    Point second_stair; /* which takes the second way of a fork; (0, 0) if there is none */
} Layout;

/* The same seed and floor always give the same layout. The last floor has the amulet, the others stairs. */
Layout layout_generate(const Content *content, const FloorDef *floor, uint64_t seed);

void layout_free(Layout *layout);

#endif
