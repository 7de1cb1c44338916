#include "underfoot/mapgen/lone_vault.h"

#include "encounters/chamber.h"

#include <limits.h>

enum {
    PASSAGE_LENGTH = 4,
    MARGIN = PASSAGE_LENGTH + 1,
    /* Each outweighs all that follow. */
    COST_OF_NO_DOORSTEP = 4 * VAULT_MAX_SIDE,
    COST_OF_NO_ENTRY = 2 * VAULT_MAX_SIDE,
};

typedef struct WayIn {
    Point cell; /* of the drawing */
    Direction side;
} WayIn;

static Dice dice_of(LoneVault lone)
{
    return dice_create((Destination){.floor = lone.floor}, lone.seed);
}

bool lone_vault_is_stocked(LoneVault lone)
{
    return lone.floor->treasure.count > 0 || !vault_holds_treasure(lone.vault);
}

static bool groups_have(VaultGroups groups, const VaultDef *vault)
{
    FOR_EACH (const VaultGroup, group, &groups) {
        if (vault_pool_has(group->pick, vault)) {
            return true;
        }
    }
    return false;
}

static int fitness(const FloorDef *floor, const VaultDef *vault)
{
    const bool holds = vault_pool_has(floor->arena, vault) || groups_have(floor->rooms, vault) ||
                       groups_have(floor->vaults, vault);
    return holds + lone_vault_is_stocked((LoneVault){.vault = vault, .floor = floor});
}

const FloorDef *lone_vault_home(const Content *content, const VaultDef *vault)
{
    const FloorDef *home = content_floor(content, 1);
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        const int gain = fitness(floor, vault) - fitness(home, vault);
        home = gain > 0 || (gain == 0 && floor->depth < home->depth) ? floor : home;
    }
    return home;
}

void lone_vault_stamp(LoneVault lone, Point at, Layout *layout)
{
    const Rect bounds = vault_bounds(lone.vault);
    FOR_EACH_CELL (cell, bounds) {
        terrain_set(&layout->terrain, point_add(at, cell), vault_terrain(lone.vault, cell));
    }
    Dice dice = dice_of(lone);
    Spawns cast = draw_cast(lone.vault, &dice);
    FOR_EACH (Spawn, spawn, &cast) {
        spawn->at = point_add(at, spawn->at);
        array_push(&layout->spawns, *spawn);
    }
    array_free(&cast);
    if (lone.vault->beast != NULL) {
        layout->arena = (Rect){at.x, at.y, bounds.width, bounds.height};
    }
}

/* A room of a chain is drawn without its walls. */
static bool has_own_walls(const VaultDef *vault)
{
    const Rect bounds = vault_bounds(vault);
    int walls_over_gaps = 0;
    FOR_EACH_CELL (cell, bounds) {
        if (!rect_contains(rect_grow(bounds, -1), cell)) {
            walls_over_gaps += vault_terrain(vault, cell)->ground == GROUND_WALL ? 1 : -1;
        }
    }
    return walls_over_gaps > 0;
}

static int cost_of(const Chamber *chamber, WayIn way)
{
    const VaultDef *vault = chamber->placement.vault;
    const Rect bounds = vault_bounds(vault);
    if (rect_contains(bounds, point_step(way.cell, way.side)) ||
        vault_terrain(vault, way.cell)->ground == GROUND_WALL) {
        return INT_MAX;
    }
    const int off_centre = way.side == NORTH || way.side == SOUTH ? abs(way.cell.x - bounds.width / 2)
                                                                  : abs(way.cell.y - bounds.height / 2);
    return COST_OF_NO_DOORSTEP * !bitgrid_get(&chamber->doorsteps, way.cell) +
           COST_OF_NO_ENTRY * !sides_include(vault->entry, way.side) + off_centre;
}

static WayIn best_way_in(const Chamber *chamber)
{
    const Rect bounds = vault_bounds(chamber->placement.vault);
    WayIn best = {{0, 0}, WEST};
    FOR_EACH_CELL (cell, bounds) {
        for (Direction side = NORTH; side <= WEST; side++) {
            const WayIn way = {cell, side};
            best = cost_of(chamber, way) < cost_of(chamber, best) ? way : best;
        }
    }
    return best;
}

static void fill(Layout *layout, Rect area, const TerrainDef *terrain)
{
    FOR_EACH_CELL (cell, area) {
        terrain_set(&layout->terrain, cell, terrain);
    }
}

static void dig_approach(const Chamber *chamber, Rect area, Layout *layout)
{
    const TerrainDef *floor = layout->terrain.content->floor;
    const WayIn way = best_way_in(chamber);
    if (chamber->has_gallery) {
        fill(layout, rect_grow(area, 1), floor);
    }
    layout->start = point_add((Point){area.x, area.y}, way.cell);
    for (int i = 0; i < PASSAGE_LENGTH; i++) {
        layout->start = point_step(layout->start, way.side);
        terrain_set(&layout->terrain, layout->start, floor);
    }
}

Layout lone_vault_layout(const Content *content, LoneVault lone)
{
    const Rect area = {MARGIN, MARGIN, lone.vault->map.width, lone.vault->map.count};
    const Rect whole = rect_grow(area, MARGIN);
    Layout layout = {.terrain = terrain_map_create(content, whole.width, whole.height)};
    fill(&layout, whole, content->bedrock);
    fill(&layout, rect_grow(whole, -1), content->wall);

    Dice dice = dice_of(lone);
    Chamber chamber = chamber_create(content, lone.vault,
                                     has_own_walls(lone.vault) ? CHAMBER_SIDE : CHAMBER_ENCOUNTER, &dice);
    dig_approach(&chamber, area, &layout);
    chamber_free(&chamber);
    lone_vault_stamp(lone, (Point){area.x, area.y}, &layout);
    return layout;
}
