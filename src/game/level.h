/* Terrain, with what is worked out from it. The real floor and the hero's memory of it are one each, and
 * imagined games share them until one of them writes. */
#ifndef UNDERFOOT_GAME_LEVEL_H
#define UNDERFOOT_GAME_LEVEL_H

#include "underfoot/grid/fov.h"
#include "underfoot/mapgen/terrain_map.h"

enum {
    FIT_MASKS_KEPT = 16
};

typedef struct FitMask {
    Mover mover;
    Shape shape; /* empty while the mask is not in use */
    BitGrid fits;
} FitMask;

typedef struct Level {
    TerrainMap terrain;
    SightMap *sight;                   /* made on first use */
    FitMask fit_masks[FIT_MASKS_KEPT]; /* the latest used first */
    int holders;
} Level;

/* All unknown. */
Level *level_create(const Content *content, int width, int height);
Level *level_copy(const TerrainMap *terrain);

/* Each call, and each creation, needs one level_release. */
Level *level_share(Level *level);
void level_release(Level *level);

/* Replaces a level that has other holders with a copy. Returns whether lines of sight have changed. */
bool level_set(Level **level, Point cell, const TerrainDef *terrain);

/* What is unknown hides nothing, so that no danger is imagined away. */
SightMap *level_sight(Level *level);

/* As terrain_fit_mask. Borrowed: good until the terrain changes, or FIT_MASKS_KEPT others are asked for. */
BitGrid level_fits(Level *level, Mover mover, Shape shape);

#endif
