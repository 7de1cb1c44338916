/* Sets vaults into solid rock, turned and mirrored at random, with room for a porch before each way in. */
#include "spawn.h"
#include "stages.h"

enum {
    POSE_TRIES = 100,
    PORCH_DEPTH = 2,
    /* Between vaults, and before each way in. */
    CLEARANCE = 4,
};

typedef struct Pose {
    const VaultDef *vault;
    Rect area;
    bool is_transposed;
    bool flips_x;
    bool flips_y;
} Pose;

/* From the drawing to the floor. */
static Point pose_cell(const Pose *pose, Point drawn)
{
    const Point cell = pose->is_transposed ? (Point){drawn.y, drawn.x} : drawn;
    return (Point){pose->area.x + (pose->flips_x ? pose->area.width - 1 - cell.x : cell.x),
                   pose->area.y + (pose->flips_y ? pose->area.height - 1 - cell.y : cell.y)};
}

static Point pose_body(const Pose *pose, Shape shape, Point drawn)
{
    const Point a = pose_cell(pose, drawn);
    const Point b = pose_cell(pose, point_add(drawn, (Point){shape.width - 1, shape.height - 1}));
    return (Point){int_min(a.x, b.x), int_min(a.y, b.y)};
}

static Pose draw_pose(Site *site, const VaultDef *vault)
{
    const Rect inside = site->inside;
    const Rect bounds = vault_bounds(vault);
    const bool fits_turned = bounds.height <= inside.width && bounds.width <= inside.height;
    Pose pose = {.vault = vault};
    pose.is_transposed = vault->may_turn && fits_turned && rng_percent(site->rng, 50);
    pose.flips_x = rng_percent(site->rng, 50);
    pose.flips_y = rng_percent(site->rng, 50);
    const int width = pose.is_transposed ? bounds.height : bounds.width;
    const int height = pose.is_transposed ? bounds.width : bounds.height;
    const Rect corners = {inside.x, inside.y, inside.width - width + 1, inside.height - height + 1};
    Point at = site_random_cell(site, corners);
    /* Nothing may lie beyond the goal. */
    if (vault->holds_goal) {
        at.x = rng_percent(site->rng, 50) ? corners.x : corners.x + corners.width - 1;
    }
    pose.area = (Rect){at.x, at.y, width, height};
    return pose;
}

/* Lists the cells that lie up to `depth` before each way in. */
static void list_porches(const Pose *pose, int depth, Points *cells)
{
    const Rect bounds = vault_bounds(pose->vault);
    cells->count = 0;
    FOR_EACH_CELL (drawn, bounds) {
        for (Direction side = NORTH; side <= WEST; side++) {
            Point outside = point_step(drawn, side);
            if (rect_contains(bounds, outside) || vault_terrain(pose->vault, drawn)->ground == GROUND_WALL) {
                continue;
            }
            for (int i = 0; i < depth; i++, outside = point_step(outside, side)) {
                array_push(cells, pose_cell(pose, outside));
            }
        }
    }
}

static bool has_room(const Site *site, const Pose *pose, Points *porches)
{
    if (bitgrid_any(&site->kept, rect_grow(pose->area, CLEARANCE))) {
        return false;
    }
    list_porches(pose, CLEARANCE, porches);
    FOR_EACH (const Point, cell, porches) {
        if (!site_may_change(site, *cell)) {
            return false;
        }
    }
    return true;
}

static void stamp_terrain(Site *site, const Pose *pose)
{
    const Rect bounds = vault_bounds(pose->vault);
    FOR_EACH_CELL (drawn, bounds) {
        const Point cell = pose_cell(pose, drawn);
        const TerrainDef *terrain = vault_terrain(pose->vault, drawn);
        if (terrain->ground == GROUND_STAIRS) {
            site->goal = cell;
            terrain = site->content->floor;
        }
        site_set(site, cell, terrain);
    }
    bitgrid_fill(&site->kept, pose->area);
}

static void place_occupants(Site *site, const Pose *pose)
{
    FOR_EACH (const Occupant, occupant, &pose->vault->occupants) {
        const Kind kind =
            picks_draw(occupant->pick.count > 0 ? occupant->pick : site->floor->treasure, site->rng);
        const Point at = kind.creature != NULL ? pose_body(pose, kind.creature->size.shape, occupant->at)
                                               : pose_cell(pose, occupant->at);
        /* An item may lie under a body or within reach of its limbs. */
        if (kind.item != NULL) {
            array_push(&site->layout.spawns, (Spawn){.kind = kind, .at = at});
        } else if (spawn_fits(site, kind, at)) {
            spawn_add(site, (Spawn){.kind = kind, .at = at});
        }
    }
}

static bool place_vault(Site *site, const VaultDef *vault)
{
    Points porches = {0};
    bool is_placed = false;
    for (int i = 0; i < POSE_TRIES && !is_placed; i++) {
        const Pose pose = draw_pose(site, vault);
        is_placed = has_room(site, &pose, &porches);
        if (is_placed) {
            stamp_terrain(site, &pose);
            place_occupants(site, &pose);
            list_porches(&pose, PORCH_DEPTH, &porches);
            FOR_EACH (const Point, cell, &porches) {
                array_push(&site->porches, *cell);
            }
            array_push(&site->vaults, vault);
        }
    }
    array_free(&porches);
    return is_placed;
}

static bool is_used(const Site *site, const VaultDef *vault)
{
    FOR_EACH (const VaultRef, used, &site->vaults) {
        if (*used == vault) {
            return true;
        }
    }
    return false;
}

static bool place_one_of(Site *site, const VaultGroup *group)
{
    const int first = rng_below(site->rng, group->pick.count);
    for (int i = 0; i < group->pick.count; i++) {
        const VaultDef *vault = group->pick.items[(first + i) % group->pick.count];
        if (!is_used(site, vault)) {
            return place_vault(site, vault);
        }
    }
    return false;
}

bool place_vaults(Site *site)
{
    FOR_EACH (const VaultGroup, group, &site->floor->vaults) {
        for (int left = range_draw(group->count, site->rng); left > 0; left--) {
            if (!place_one_of(site, group)) {
                return false;
            }
        }
    }
    return true;
}

void dig_porches(Site *site)
{
    FOR_EACH (const Point, cell, &site->porches) {
        site_set(site, *cell, site->content->floor);
    }
}
