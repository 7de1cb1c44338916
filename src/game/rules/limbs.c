#include "rules/limbs.h"

#include "rules/parts.h"
#include "rules/placement.h"

enum {
    /* Long enough for the hero to cut, step and cut again. */
    TURNS_TO_RECOVER = 2,
    RESTING_TENTACLE_LENGTH = 2,
};

static bool limbs_have_withered(const Game *game, Entity entity)
{
    FOR_EACH (const PartDef, part, &def_of(game, entity)->parts) {
        if (part_has(part, PART_LIMBS) && is_broken(game, entity, part)) {
            return true;
        }
    }
    return false;
}

bool limb_has_room(const Game *game, Entity entity, Point cell)
{
    if (limbs_have_withered(game, entity)) {
        return false;
    }
    if (is_chain(game, entity)) {
        const Placement head = {NO_ENTITY, mover_of(game, entity), body_of(game, entity).size};
        return body_fit(game, &head, cell) == FIT_FIRM && !terrain_is_solid(ground_at(game, cell));
    }
    const Placement limb = {NO_ENTITY, {.gait = GAIT_FLY, .weight = 1}, {.shape = shape_rectangle(1, 1)}};
    return body_fit(game, &limb, cell) == FIT_FIRM;
}

const Segment *segment_at(const Body *body, Point cell)
{
    FOR_EACH (const Segment, segment, &body->limbs) {
        if (point_equal(segment->at, cell)) {
            return segment;
        }
    }
    return NULL;
}

void limbs_add(Game *game, Entity entity, Segment segment)
{
    Limbs *limbs = ecs_get(game->world, entity, Limbs);
    limbs->segments[limbs->count++] = segment;
    body_occupy(game, entity);
}

/* Regrows a vacated body's limbs from `old`, but for those with no parent or no room, and any at `gap`. */
static void regrow(Game *game, Entity entity, const Limbs *old, const Point *gap)
{
    Limbs *limbs = ecs_get(game->world, entity, Limbs);
    *limbs = (Limbs){.length = old->length, .grows_at = old->grows_at, .cut_until = old->cut_until};
    for (int i = 0; i < old->count; i++) {
        const Segment segment = old->segments[i];
        const Body kept = body_of(game, entity);
        const bool survives =
            gap != NULL ? !point_equal(segment.at, *gap) : limb_has_room(game, entity, segment.at);
        if (survives && body_covers(&kept, segment.parent)) {
            limbs->segments[limbs->count++] = segment;
        }
    }
}

void limbs_prune(Game *game, Entity entity, Point cell)
{
    const Limbs old = *ecs_get(game->world, entity, Limbs);
    body_vacate(game, entity);
    regrow(game, entity, &old, &cell);
    body_occupy(game, entity);
}

void limbs_carry(Game *game, Entity entity, Point offset)
{
    Limbs moved = *ecs_get(game->world, entity, Limbs);
    for (int i = 0; i < moved.count; i++) {
        moved.segments[i] =
            (Segment){point_add(moved.segments[i].at, offset), point_add(moved.segments[i].parent, offset)};
    }
    regrow(game, entity, &moved, NULL);
}

void limbs_wither(Game *game, Entity entity)
{
    Limbs *limbs = ecs_get(game->world, entity, Limbs);
    if (limbs != NULL && limbs->count > 0 && limbs_have_withered(game, entity)) {
        body_vacate(game, entity);
        *limbs = (Limbs){.length = limbs->length};
        body_occupy(game, entity);
    }
}

void limbs_cut(Game *game, Entity entity, Point cell)
{
    if (!is_chain(game, entity)) {
        limbs_prune(game, entity, cell);
        ecs_get(game->world, entity, Limbs)->cut_until = deadline(game, TURNS_TO_RECOVER);
    } else if (def_of(game, entity)->limbs.splits) {
        ecs_defer_set(game->world, entity, Severed, cell);
    }
}

/* Grows one limb from a cell, as straight as it can, on no cell west or north of `corner`. */
static void sprout_limb(Game *game, Entity entity, Point from, Direction heading, int length, Point corner)
{
    for (int grown = 0, turns = 0; grown < length && turns < STRAIGHT_DIRECTIONS;) {
        const Point to = point_step(from, heading);
        if (to.x >= corner.x && to.y >= corner.y && limb_has_room(game, entity, to)) {
            limbs_add(game, entity, (Segment){to, from});
            from = to;
            grown++;
            turns = 0;
        } else {
            heading = (Direction)((heading + 1) % STRAIGHT_DIRECTIONS);
            turns++;
        }
    }
}

static void sprout_all(Game *game, Entity entity, Point corner)
{
    const LimbsDef *def = &def_of(game, entity)->limbs;
    const Body core = body_core(body_of(game, entity));
    const Cells cells = body_cells(&core);
    const int length = def->kind == LIMBS_CHAIN
                           ? int_min(def->length, ecs_get(game->world, entity, Limbs)->length)
                           : int_min(def->length, RESTING_TENTACLE_LENGTH);
    for (int limb = 0; limb < def->count; limb++) {
        /* From the last cell back, so that the first limbs start where the body opens east and south. */
        const int before = body_of(game, entity).limbs.count;
        for (int i = 0; i < cells.count && body_of(game, entity).limbs.count == before; i++) {
            const Point from = cells.items[cells.count - 1 - (limb + i) % cells.count];
            sprout_limb(game, entity, from, (Direction)((EAST + limb) % STRAIGHT_DIRECTIONS), length, corner);
        }
    }
}

bool limbs_sprout(Game *game, Entity entity)
{
    /* East and south first, so that where it was asked to be is the top-left of the whole body. */
    sprout_all(game, entity, body_of(game, entity).at);
    if (body_of(game, entity).limbs.count == 0) {
        sprout_all(game, entity, (Point){0, 0});
    }
    return body_of(game, entity).limbs.count > 0;
}

const char *limbs_fault(const Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    Body grown = body;
    for (grown.limbs.count = 0; grown.limbs.count < body.limbs.count; grown.limbs.count++) {
        const Segment segment = body.limbs.items[grown.limbs.count];
        if (ground_at(game, segment.at)->ground == GROUND_WALL) {
            return "a limb is inside a wall";
        }
        if (!body_covers(&grown, segment.parent) || point_distance_squared(segment.at, segment.parent) != 1) {
            return "a limb is orphaned";
        }
        if (body_covers(&grown, segment.at)) {
            return "a body overlaps itself";
        }
    }
    const bool is_overgrown =
        body.limbs.count + shape_count(body.size.shape) > creature_cell_count(def_of(game, entity));
    return body.limbs.count > 0 && is_overgrown ? "limbs are longer than they can be" : NULL;
}
