#include "chamber.h"

#include "spawn_fit.h"

#include "underfoot/grid/region.h"

static int count_cells(const Strips *region)
{
    int count = 0;
    FOR_EACH (const Strip, strip, region) {
        count += __builtin_popcountll(strip->bits);
    }
    return count;
}

static void keep_largest_region(BitGrid *grid)
{
    Strips largest = {0};
    Strips region = {0};
    FOR_EACH_CELL (cell, bitgrid_bounds(grid)) {
        region_take(&region, grid, cell);
        if (count_cells(&region) > count_cells(&largest)) {
            const Strips smaller = largest;
            largest = region;
            region = smaller;
        }
    }
    FOR_EACH (const Strip, strip, &largest) {
        for (uint64_t bits = strip->bits; bits != 0; bits &= bits - 1) {
            bitgrid_set(grid, strip_cell(*strip, bits), true);
        }
    }
    array_free(&largest);
    array_free(&region);
}

static void clear_area(BitGrid *grid, Rect area)
{
    const Rect within = rect_intersection(area, bitgrid_bounds(grid));
    FOR_EACH_CELL (cell, within) {
        bitgrid_set(grid, cell, false);
    }
}

/* Plain floor with nothing on or beside it, from which all the other doorsteps are a dry walk away. */
static void find_free_floor(Chamber *chamber, const Content *content)
{
    const VaultDef *vault = chamber->placement.vault;
    BitGrid *doorsteps = &chamber->doorsteps;
    FOR_EACH_CELL (cell, vault_bounds(vault)) {
        const TerrainDef *terrain = vault_terrain(vault, cell);
        bitgrid_set(doorsteps, cell,
                    terrain_footing(terrain, PLAIN_HERO) == FOOTING_FIRM && terrain->ground != GROUND_WATER &&
                        !terrain_can_drop(terrain));
    }
    FOR_EACH (const Spawn, spawn, &chamber->cast) {
        if (is_obstacle(spawn->kind)) {
            bitgrid_set(doorsteps, spawn->at, false);
        }
    }
    keep_largest_region(doorsteps);
    FOR_EACH_CELL (cell, vault_bounds(vault)) {
        if (vault_terrain(vault, cell) != content->floor) {
            bitgrid_set(doorsteps, cell, false);
        }
    }
    FOR_EACH (const Spawn, spawn, &chamber->cast) {
        clear_area(doorsteps, rect_grow(spawn_extent(spawn->kind, spawn->at), spawn->kind.creature != NULL));
    }
}

/* A vault is drawn with its ways in, and one link serves them all if they meet inside. */
static void find_ways_in(Chamber *chamber)
{
    const VaultDef *vault = chamber->placement.vault;
    const Rect bounds = vault_bounds(vault);
    FOR_EACH_CELL (cell, bounds) {
        bitgrid_set(&chamber->doorsteps, cell,
                    terrain_footing(vault_terrain(vault, cell), PLAIN_HERO) == FOOTING_FIRM);
    }
    keep_largest_region(&chamber->doorsteps);
    FOR_EACH_CELL (cell, bounds) {
        chamber->has_gallery |= !rect_contains(rect_grow(bounds, -1), cell) &&
                                vault_terrain(vault, cell)->ground != GROUND_WALL &&
                                !bitgrid_get(&chamber->doorsteps, cell);
    }
}

Chamber chamber_create(const Content *content, const VaultDef *vault, ChamberRole role, Dice *dice)
{
    Chamber chamber = {.role = role,
                       .placement.vault = vault,
                       .cast = draw_cast(vault, dice),
                       .doorsteps = bitgrid_create(vault->map.width, vault->map.count)};
    if (role == CHAMBER_SIDE) {
        find_ways_in(&chamber);
    } else {
        find_free_floor(&chamber, content);
    }
    return chamber;
}

void chamber_free(Chamber *chamber)
{
    array_free(&chamber->cast);
    bitgrid_free(&chamber->doorsteps);
}

void chamber_pose(Chamber *chamber, Rng *rng)
{
    const VaultDef *vault = chamber->placement.vault;
    chamber->placement = placement_pose(vault, vault->may_turn, rng);
}

bool chamber_has_doorstep(const Chamber *chamber, Point cell)
{
    if (chamber->role == CHAMBER_START || chamber->has_gallery) {
        return rect_contains(chamber_area(chamber), cell);
    }
    return bitgrid_get(&chamber->doorsteps, placement_drawn(&chamber->placement, cell));
}

Sides chamber_entry(const Chamber *chamber)
{
    if (chamber->role == CHAMBER_START) {
        return 0;
    }
    const Point origin = {0, 0};
    Sides sides = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        if (sides_include(chamber->placement.vault->entry, side)) {
            sides |= 1U << direction_toward(placement_cell(&chamber->placement, origin),
                                            placement_cell(&chamber->placement, point_step(origin, side)));
        }
    }
    return sides;
}

int chamber_safe_width(const Chamber *chamber, int most)
{
    int width = most;
    FOR_EACH (const Spawn, spawn, &chamber->cast) {
        if (is_giant(spawn->kind)) {
            const Shape shape = spawn->kind.creature->size.shape;
            width = int_min(width, int_max(1, int_min(shape.width, shape.height) - 1));
        }
    }
    return width;
}

bool chamber_overlooks(const Chamber *chamber, Point cell)
{
    const Point drawn = placement_drawn(&chamber->placement, cell);
    FOR_EACH (const Spawn, spawn, &chamber->cast) {
        const CreatureDef *creature = spawn->kind.creature;
        if (is_giant(spawn->kind) &&
            rect_distance(shape_bounds(creature->size.shape, spawn->at), drawn) <= creature->sight) {
            return true;
        }
    }
    return false;
}

bool chamber_threatens(const Chamber *chamber, const Content *content, Point start)
{
    const Point drawn = placement_drawn(&chamber->placement, start);
    FOR_EACH (const Spawn, spawn, &chamber->cast) {
        if (spawn_threatens(content, spawn->kind, spawn->at, drawn)) {
            return true;
        }
    }
    return false;
}
