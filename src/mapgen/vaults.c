/* Sets vaults into solid rock, turned and mirrored at random, with room for a porch before each way in. */
#include "spawn_fit.h"
#include "stages.h"

enum {
    PLACEMENT_TRIES = 100,
    PORCH_DEPTH = 2,
    /* Between vaults, and before each way in. */
    CLEARANCE = 4,
};

typedef struct VaultPlacement {
    const VaultDef *vault;
    Rect area;
    bool is_transposed;
    bool flips_x;
    bool flips_y;
} VaultPlacement;

/* From the drawing to the floor. */
static Point placement_cell(const VaultPlacement *placement, Point drawn)
{
    const Point cell = placement->is_transposed ? (Point){drawn.y, drawn.x} : drawn;
    return (Point){placement->area.x + (placement->flips_x ? placement->area.width - 1 - cell.x : cell.x),
                   placement->area.y + (placement->flips_y ? placement->area.height - 1 - cell.y : cell.y)};
}

static Point placement_body(const VaultPlacement *placement, Shape shape, Point drawn)
{
    const Point a = placement_cell(placement, drawn);
    const Point b = placement_cell(placement, point_add(drawn, (Point){shape.width - 1, shape.height - 1}));
    return (Point){int_min(a.x, b.x), int_min(a.y, b.y)};
}

static VaultPlacement draw_placement(MapBuilder *builder, const VaultDef *vault)
{
    const Rect inside = builder->inside;
    const Rect bounds = vault_bounds(vault);
    const bool fits_turned = bounds.height <= inside.width && bounds.width <= inside.height;
    VaultPlacement placement = {.vault = vault};
    placement.is_transposed = vault->may_turn && fits_turned && rng_percent(builder->rng, 50);
    placement.flips_x = rng_percent(builder->rng, 50);
    placement.flips_y = rng_percent(builder->rng, 50);
    const int width = placement.is_transposed ? bounds.height : bounds.width;
    const int height = placement.is_transposed ? bounds.width : bounds.height;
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

static void stamp_terrain(MapBuilder *builder, const VaultPlacement *placement)
{
    const Rect bounds = vault_bounds(placement->vault);
    FOR_EACH_CELL (drawn, bounds) {
        const Point cell = placement_cell(placement, drawn);
        const TerrainDef *terrain = vault_terrain(placement->vault, drawn);
        if (terrain->ground == GROUND_STAIRS) {
            builder->goal = cell;
            terrain = builder->content->floor;
        }
        builder_set(builder, cell, terrain);
    }
    bitgrid_fill(&builder->kept, placement->area);
}

static void place_occupants(MapBuilder *builder, const VaultPlacement *placement)
{
    FOR_EACH (const Occupant, occupant, &placement->vault->occupants) {
        const Kind kind =
            picks_draw(occupant->pick.count > 0 ? occupant->pick : builder->floor->treasure, builder->rng);
        const Point at = kind.creature != NULL
                             ? placement_body(placement, kind.creature->size.shape, occupant->at)
                             : placement_cell(placement, occupant->at);
        /* An item may lie under a body or within reach of its limbs. */
        if (kind.item != NULL) {
            array_push(&builder->layout.spawns, (Spawn){.kind = kind, .at = at});
        } else if (spawn_fits(builder, kind, at)) {
            spawn_add(builder, (Spawn){.kind = kind, .at = at});
        }
    }
}

static bool place_vault(MapBuilder *builder, const VaultDef *vault)
{
    Points porches = {0};
    bool is_placed = false;
    for (int i = 0; i < PLACEMENT_TRIES && !is_placed; i++) {
        const VaultPlacement placement = draw_placement(builder, vault);
        is_placed = has_room(builder, &placement, &porches);
        if (is_placed) {
            stamp_terrain(builder, &placement);
            place_occupants(builder, &placement);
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

static bool is_used(const MapBuilder *builder, const VaultDef *vault)
{
    FOR_EACH (const VaultRef, used, &builder->vaults) {
        if (*used == vault) {
            return true;
        }
    }
    return false;
}

static bool place_one_of(MapBuilder *builder, const VaultGroup *group)
{
    const int first = rng_below(builder->rng, group->pick.count);
    for (int i = 0; i < group->pick.count; i++) {
        const VaultDef *vault = group->pick.items[(first + i) % group->pick.count];
        if (!is_used(builder, vault)) {
            return place_vault(builder, vault);
        }
    }
    return false;
}

bool place_vaults(MapBuilder *builder)
{
    FOR_EACH (const VaultGroup, group, &builder->floor->vaults) {
        for (int left = range_draw(group->count, builder->rng); left > 0; left--) {
            if (!place_one_of(builder, group)) {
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
