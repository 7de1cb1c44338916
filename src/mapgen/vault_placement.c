#include "vault_placement.h"

#include "spawn_fit.h"

static Point transpose(const VaultPlacement *placement, Point offset)
{
    return placement->is_transposed ? (Point){offset.y, offset.x} : offset;
}

static Point flip(const VaultPlacement *placement, Point offset)
{
    return (Point){placement->flips_x ? placement->area.width - 1 - offset.x : offset.x,
                   placement->flips_y ? placement->area.height - 1 - offset.y : offset.y};
}

VaultPlacement placement_pose(const VaultDef *vault, bool may_turn, Rng *rng)
{
    const Rect bounds = vault_bounds(vault);
    VaultPlacement placement = {.vault = vault};
    placement.is_transposed = may_turn && rng_percent(rng, 50);
    placement.flips_x = rng_percent(rng, 50);
    placement.flips_y = rng_percent(rng, 50);
    placement.area = placement.is_transposed ? (Rect){0, 0, bounds.height, bounds.width} : bounds;
    return placement;
}

Point placement_cell(const VaultPlacement *placement, Point drawn)
{
    const Point corner = {placement->area.x, placement->area.y};
    return point_add(corner, flip(placement, transpose(placement, drawn)));
}

Point placement_drawn(const VaultPlacement *placement, Point cell)
{
    const Point corner = {placement->area.x, placement->area.y};
    return transpose(placement, flip(placement, point_sub(cell, corner)));
}

/* From the drawing to the floor. */
static Spawn placement_spawn(const VaultPlacement *placement, Spawn drawn)
{
    const Shape shape = drawn.kind.creature != NULL ? drawn.kind.creature->size.shape : shape_rectangle(1, 1);
    const Point a = placement_cell(placement, drawn.at);
    const Point b =
        placement_cell(placement, point_add(drawn.at, (Point){shape.width - 1, shape.height - 1}));
    Spawn spawn = drawn;
    spawn.at = (Point){int_min(a.x, b.x), int_min(a.y, b.y)};
    const Facing faces = drawn.kind.creature != NULL ? drawn.kind.creature->faces : FACING_FRONT;
    if (faces != FACING_FRONT && placement->flips_x) {
        spawn.facing = faces == FACING_WEST ? FACING_EAST : FACING_WEST;
    }
    return spawn;
}

const VaultDef *draw_unused_vault(VaultPool pool, const VaultRefs *used, Rng *rng)
{
    const int first = vault_pool_draw(pool, rng);
    for (int i = 0; i < pool.count; i++) {
        const VaultDef *vault = pool.items[(first + i) % pool.count];
        if (!vault_pool_has((VaultPool){used->items, used->count}, vault)) {
            return vault;
        }
    }
    return NULL;
}

static Kind draw_occupant(const VaultDef *vault, const Occupant *occupant, Dice *dice)
{
    const Destination *promised = &dice->destination;
    if (vault == promised->arena && occupant == vault->beast) {
        return (Kind){.creature = promised->beast};
    }
    if (vault == promised->arena && occupant == vault->prize) {
        return (Kind){.item = promised->prize};
    }
    return dice_pick(dice, occupant->pick.count > 0 ? occupant->pick : promised->floor->treasure);
}

Spawns draw_cast(const VaultDef *vault, Dice *dice)
{
    Spawns cast = {0};
    FOR_EACH (const Occupant, occupant, &vault->occupants) {
        if (occupant->chance == 100 || rng_percent(&dice->layout, occupant->chance)) {
            const Kind kind = draw_occupant(vault, occupant, dice);
            array_push(&cast, (Spawn){.kind = kind,
                                      .at = occupant->at,
                                      .is_great_beast = occupant->is_great_beast,
                                      .is_asleep = occupant->is_asleep});
        }
    }
    return cast;
}

void stamp_terrain(MapBuilder *builder, const VaultPlacement *placement)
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
}

void stamp_cast(MapBuilder *builder, const VaultPlacement *placement, const Spawns *cast)
{
    FOR_EACH (const Spawn, drawn, cast) {
        const Spawn spawn = placement_spawn(placement, *drawn);
        /* An item may lie under a body or within reach of its limbs. */
        if (spawn.kind.item != NULL) {
            array_push(&builder->layout.spawns, spawn);
        } else if (spawn_fits(builder, spawn.kind, spawn.at)) {
            spawn_add(builder, spawn);
        }
    }
}
