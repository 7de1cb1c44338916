/* Reads the known terrain for a set's Landscape: which cells it shapes, and what lies around each. */
#ifndef UNDERFOOT_UI_MAP_PLOTS_H
#define UNDERFOOT_UI_MAP_PLOTS_H

#include "map/scene.h"

typedef struct Plots {
    const Scene *scene;
    Landscape *landscape; /* NULL if no scenery is shown; nothing else is then set */
    Rect bounds;
    uint8_t *shown;  /* of each cell: the index of the terrain that shapes it, and whether that is known */
    uint64_t *marks; /* of each cell: a hash of the decals on it */
    Decals decals;
    Source textures[TERRAIN_MAX_KINDS + 1]; /* by index: of the rock or the surface that stands for it */
} Plots;

/* Of the cells on the screen. */
Plots plots_make(const Scene *scene);
void plots_free(Plots *plots);

/* The landscape's picture of a cell, or NULL. Valid until the next call. */
const Tile *plots_tile(const Plots *plots, Point cell);

/* Adds what lies on that picture, if it was of bare rock. */
void plots_add_inlays(const Plots *plots, Point cell, Stack *stack);

/* Whether that picture stands in for this one of a terrain's own. */
bool plots_replace(const Plots *plots, const TerrainDef *terrain, const Subject *piece);

#endif
