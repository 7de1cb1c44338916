/* Which picture of a tile set stands for each thing on the map. */
#ifndef UNDERFOOT_UI_SUBJECTS_H
#define UNDERFOOT_UI_SUBJECTS_H

#include "underfoot/gfx/tileset.h"
#include "underfoot/mapgen/terrain_map.h"
#include "underfoot/store/scars.h"

enum {
    SIDES_NORTH_SOUTH = 1 << NORTH | 1 << SOUTH,
    SIDES_EAST_WEST = 1 << EAST | 1 << WEST,
};

/* How a terrain's piece depends on its neighbours. */
typedef enum Joinery {
    JOINERY_NONE,
    JOINERY_WALL,   /* the wall's piece, and over that its own picture */
    JOINERY_POOL,   /* joins its own kind */
    JOINERY_BRIDGE, /* runs one way or the other */
    JOINERY_TRACK,  /* the same, on floor */
} Joinery;

Joinery terrain_joinery(const TerrainDef *terrain);
Sides terrain_sides(const TerrainMap *map, Point cell);

typedef struct SurfaceName {
    char text[ID_MAX_BYTES + sizeof SURFACE_ENDING];
} SurfaceName;

SurfaceName surface_name(const TerrainDef *terrain);

typedef struct TallName {
    char text[ID_MAX_BYTES + sizeof "-tall-hurt"];
} TallName;

TallName tall_name(const CreatureDef *prop);

/* Of one that has lost health, such as a tree that has been loosened. */
TallName tall_hurt_name(const CreatureDef *prop);

/* A prop's own cell, and the one to its north. */
Subject subject_of_tall(const TallName *name);

typedef struct IconName {
    char text[ID_MAX_BYTES + sizeof "-icon"];
} IconName;

/* For cards and lists, where a thing's piece of the map would not tell what it is. */
IconName icon_name(const Label *label);

/* Of a terrain, seen from the side, for the hero whom it killed to lie in. */
IconName pool_name(const Label *label);

/* Whether a set has `special` to show in place of `plain`. A borrowed picture never replaces its own. */
bool subject_is_preferred(Tileset *tiles, const Subject *special, const Subject *plain);

const char *scar_sprite(ScarKind kind);

typedef struct LimbName {
    char text[ID_MAX_BYTES + sizeof "-limb"];
} LimbName;

LimbName limb_name(const CreatureDef *creature);

Subject subject_of(const Label *label);
Subject subject_of_terrain(const TerrainDef *terrain, const FloorDef *floor);

/* Each cell picks one of the variants. */
Subject subject_of_cell(const TerrainDef *terrain, const FloorDef *floor, Point cell);

/* At its own size, and facing as it is drawn. */
Subject subject_of_creature(const CreatureDef *creature);

typedef struct OverlayName {
    char text[ID_MAX_BYTES + sizeof "-overlay"];
} OverlayName;

OverlayName overlay_name(const VariantDef *variant);

/* A variant that has this sprite is drawn in chains. */
OverlayName stake_name(const VariantDef *variant);

/* Laid over a giant of that variant, here and there. */
Subject subject_of_overlay(const VariantDef *variant, const OverlayName *name);

Subject subject_of_carcass(void);

/* Laid over a broken part. */
Subject subject_of_break(void);

#endif
