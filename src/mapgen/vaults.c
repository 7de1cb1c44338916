/* Sets vaults into solid rock, turned and mirrored at random, with room for a porch before each way in. */
#include "stages.h"
#include "vault_placement.h"

enum {
    PLACEMENT_TRIES = 100,
    PORCH_DEPTH = 2,
    /* Between vaults, and before each way in. */
    CLEARANCE = 4,
};

static VaultPlacement draw_placement(MapBuilder *builder, const VaultDef *vault)
{
    const Rect inside = builder->inside;
    const Rect bounds = vault_bounds(vault);
    const bool fits_turned = bounds.height <= inside.width && bounds.width <= inside.height;
    VaultPlacement placement = placement_pose(vault, vault->may_turn && fits_turned, builder->rng);
    const int width = placement.area.width;
    const int height = placement.area.height;
    const Rect corners = {inside.x, inside.y, inside.width - width + 1, inside.height - height + 1};
    Point at = builder_random_cell(builder, corners);
    /* Nothing may lie beyond the goal. */
    if (vault->holds_goal) {
        at.x = rng_percent(builder->rng, 50) ? corners.x : corners.x + corners.width - 1;
    }
    placement.area = (Rect){at.x, at.y, width, height};
    return placement;
}

/* Lists the cells that lie up to `depth` before each way in. */
static void list_porches(const VaultPlacement *placement, int depth, Points *cells)
{
    const Rect bounds = vault_bounds(placement->vault);
    cells->count = 0;
    FOR_EACH_CELL (drawn, bounds) {
        for (Direction side = NORTH; side <= WEST; side++) {
            Point outside = point_step(drawn, side);
            if (rect_contains(bounds, outside) ||
                vault_terrain(placement->vault, drawn)->ground == GROUND_WALL) {
                continue;
            }
            for (int i = 0; i < depth; i++, outside = point_step(outside, side)) {
                array_push(cells, placement_cell(placement, outside));
            }
        }
    }
}

static bool has_room(const MapBuilder *builder, const VaultPlacement *placement, Points *porches)
{
    if (bitgrid_any(&builder->kept, rect_grow(placement->area, CLEARANCE))) {
        return false;
    }
    list_porches(placement, CLEARANCE, porches);
    FOR_EACH (const Point, cell, porches) {
        if (!builder_may_change(builder, *cell)) {
            return false;
        }
    }
    return true;
}

static bool place_vault(MapBuilder *builder, const VaultDef *vault)
{
    Points porches = {0};
    bool is_placed = false;
    for (int i = 0; i < PLACEMENT_TRIES && !is_placed; i++) {
        const VaultPlacement placement = draw_placement(builder, vault);
        is_placed = has_room(builder, &placement, &porches);
        if (is_placed) {
            Spawns cast = draw_cast(vault, builder->dice);
            stamp_terrain(builder, &placement);
            stamp_cast(builder, &placement, &cast);
            array_free(&cast);
            bitgrid_fill(&builder->kept, placement.area);
            list_porches(&placement, PORCH_DEPTH, &porches);
            FOR_EACH (const Point, cell, &porches) {
                array_push(&builder->porches, *cell);
            }
            array_push(&builder->vaults, vault);
        }
    }
    array_free(&porches);
    return is_placed;
}

bool place_vaults(MapBuilder *builder)
{
    FOR_EACH (const VaultGroup, group, &builder->floor->vaults) {
        for (int left = range_draw(group->count, builder->rng); left > 0; left--) {
            const VaultDef *vault = draw_unused_vault(group->pick, &builder->vaults, builder->rng);
            if (vault == NULL || !place_vault(builder, vault)) {
                return false;
            }
        }
    }
    return true;
}

void dig_porches(MapBuilder *builder)
{
    FOR_EACH (const Point, cell, &builder->porches) {
        builder_set(builder, *cell, builder->content->floor);
    }
}
