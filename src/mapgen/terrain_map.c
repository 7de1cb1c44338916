#include "underfoot/mapgen/terrain_map.h"

#include <string.h>

static int plane_count(const TerrainMap *map)
{
    return content_count(map->content, SECTION_TERRAIN) + 1;
}

TerrainMap terrain_map_create(const Content *content, int width, int height)
{
    TerrainMap map = {content, width, height, NEW(uint8_t, width * height), NULL};
    map.planes = NEW(BitGrid, plane_count(&map));
    return map;
}

TerrainMap terrain_map_copy(const TerrainMap *map)
{
    const TerrainMap copy = terrain_map_create(map->content, map->width, map->height);
    memcpy(copy.cells, map->cells, (size_t)map->width * (size_t)map->height);
    for (int i = 0; i < plane_count(map); i++) {
        if (map->planes[i].words != NULL) {
            copy.planes[i] = bitgrid_create(map->width, map->height);
            bitgrid_copy(&copy.planes[i], &map->planes[i]);
        }
    }
    return copy;
}

void terrain_map_free(TerrainMap *map)
{
    for (int i = 0; map->planes != NULL && i < plane_count(map); i++) {
        bitgrid_free(&map->planes[i]);
    }
    free(map->planes);
    free(map->cells);
    *map = (TerrainMap){0};
}

int terrain_count_known(const TerrainMap *map)
{
    int count = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        count += map->cells[i] != 0;
    }
    return count;
}

void terrain_set(TerrainMap *map, Point cell, const TerrainDef *terrain)
{
    uint8_t *index = &map->cells[cell.y * map->width + cell.x];
    if (*index == terrain->index) {
        return;
    }
    if (*index != 0) {
        bitgrid_set(&map->planes[*index], cell, false);
    }
    *index = (uint8_t)terrain->index;
    /* A plane is made on first use, since most floors have few kinds of terrain. */
    if (map->planes[*index].words == NULL) {
        map->planes[*index] = bitgrid_create(map->width, map->height);
    }
    bitgrid_set(&map->planes[*index], cell, true);
}

bool terrain_can_break(const TerrainMap *map, Point cell)
{
    return terrain_at(map, cell)->breaks_into != NULL &&
           rect_contains(rect_grow(terrain_bounds(map), -1), cell);
}

Footing terrain_bears(const TerrainMap *map, Mover mover, Shape shape, Point at)
{
    Footing best = FOOTING_NONE;
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        const Footing footing = terrain_footing(terrain_at(map, walk.cell), mover);
        if (footing == FOOTING_BLOCKED) {
            return FOOTING_BLOCKED;
        }
        best = footing > best ? footing : best;
    }
    return best;
}

/* Adds to `cells` those with exactly this footing. Returns false if no terrain on the map has it. */
static bool gather(const TerrainMap *map, Mover mover, Footing footing, BitGrid *cells)
{
    bool any = false;
    for (int i = 1; i < plane_count(map); i++) {
        if (map->planes[i].words != NULL &&
            terrain_footing(map->content->terrain_by_index[i], mover) == footing) {
            bitgrid_unite(cells, &map->planes[i]);
            any = true;
        }
    }
    return any;
}

void terrain_fit_mask(const TerrainMap *map, Mover mover, Shape shape, BitGrid *fits)
{
    BitGrid cells = bitgrid_create(map->width, map->height);
    BitGrid falls = {0};
    if (gather(map, mover, FOOTING_NONE, &cells)) {
        falls = bitgrid_create(map->width, map->height);
        bitgrid_erode(&falls, &cells, shape);
    }
    gather(map, mover, FOOTING_FIRM, &cells);
    bitgrid_erode(fits, &cells, shape);
    if (falls.words != NULL) {
        bitgrid_subtract(fits, &falls);
    }
    bitgrid_free(&falls);
    bitgrid_free(&cells);
}

bool terrain_swamps(const TerrainMap *map, Mover mover, Shape shape, Point at)
{
    const Mover fish = {.gait = GAIT_SWIM};
    return mover_is_low(mover) && terrain_bears(map, fish, shape, at) == FOOTING_FIRM;
}

const TerrainDef *terrain_burning(const TerrainMap *map, Mover mover, Shape shape, Point at)
{
    const TerrainDef *worst = NULL;
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        const TerrainDef *terrain = terrain_at(map, walk.cell);
        if (terrain_burns(terrain, mover) && (worst == NULL || terrain->burns > worst->burns)) {
            worst = terrain;
        }
    }
    return worst;
}

bool terrain_may_burn(const TerrainMap *map)
{
    for (int i = 1; i <= content_count(map->content, SECTION_TERRAIN); i++) {
        if (map->planes[i].words != NULL && map->content->terrain_by_index[i]->burns > 0) {
            return true;
        }
    }
    return false;
}

bool terrain_allows_blow(const TerrainMap *map, Point from, Point to)
{
    if (point_distance(from, to) != 1) {
        return false;
    }
    return from.x == to.x || from.y == to.y ||
           !(terrain_is_solid(terrain_at(map, (Point){from.x, to.y})) ||
             terrain_is_solid(terrain_at(map, (Point){to.x, from.y})));
}
