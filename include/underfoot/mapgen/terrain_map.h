/* The terrain of a floor, and where bodies fit in it. */
#ifndef UNDERFOOT_MAPGEN_TERRAIN_MAP_H
#define UNDERFOOT_MAPGEN_TERRAIN_MAP_H

#include "underfoot/content/content.h"
#include "underfoot/grid/bitgrid.h"

typedef struct TerrainMap {
    const Content *content;
    int width;
    int height;
    uint8_t *cells;  /* each one's TerrainDef.index */
    BitGrid *planes; /* by index, the cells that hold it: fit masks are unions of these */
} TerrainMap;

/* Every cell starts unknown, which acts as an unbreakable wall, as does all outside the map. */
TerrainMap terrain_map_create(const Content *content, int width, int height);

TerrainMap terrain_map_copy(const TerrainMap *map);

/* Safe on a zeroed map. */
void terrain_map_free(TerrainMap *map);

static inline Rect terrain_bounds(const TerrainMap *map)
{
    return (Rect){0, 0, map->width, map->height};
}

/* Never NULL. */
static inline const TerrainDef *terrain_at(const TerrainMap *map, Point cell)
{
    const int index = rect_contains(terrain_bounds(map), cell) ? map->cells[cell.y * map->width + cell.x] : 0;
    return map->content->terrain_by_index[index];
}

static inline bool terrain_is_known(const TerrainMap *map, Point cell)
{
    return terrain_at(map, cell)->index != 0;
}

int terrain_count_known(const TerrainMap *map);

/* The cell must be inside the map. */
void terrain_set(TerrainMap *map, Point cell, const TerrainDef *terrain);

/* The map's border never breaks, whatever it is made of. */
bool terrain_can_break(const TerrainMap *map, Point cell);

/* Blocked if any cell is; otherwise firm if any cell is, since a body falls only when all of it would. */
Footing terrain_bears(const TerrainMap *map, Mover mover, Shape shape, Point at);

/* Sets `fits` where terrain_bears is firm. */
void terrain_fit_mask(const TerrainMap *map, Mover mover, Shape shape, BitGrid *fits);

/* A walker too light to wade, with all of it in water. It cannot strike. */
bool terrain_swamps(const TerrainMap *map, Mover mover, Shape shape, Point at);

/* The worst of the terrain that would burn the body there, or NULL. */
const TerrainDef *terrain_burning(const TerrainMap *map, Mover mover, Shape shape, Point at);

/* False if no cell has ever held terrain that burns. */
bool terrain_may_burn(const TerrainMap *map);

/* Whether a plain blow from one cell reaches another: they touch, with no wall beside a diagonal. */
bool terrain_allows_blow(const TerrainMap *map, Point from, Point to);

#endif
