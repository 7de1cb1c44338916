#include "rules/resize.h"

#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/move.h"
#include "rules/parts.h"
#include "rules/status.h"
#include "rules/terrain.h"

#include <limits.h>

Size size_grown(const Game *game, Entity entity, int steps)
{
    const Size own = own_size_of(game, entity);
    const int growth = size_stature(body_of(game, entity).size) + steps - size_stature(own);
    if (growth == 0) {
        return own;
    }
    const int width = own.shape.width - own.tiny + growth;
    const int height = own.shape.height - own.tiny + growth;
    return (Size){shape_rectangle(int_clamp(width, 1, SHAPE_MAX_SIDE), int_clamp(height, 1, SHAPE_MAX_SIDE)),
                  int_max(width, height) < 1};
}

/* Whether a core there would share a cell with its old self, and with no one else. */
static bool grows_from_itself(const Game *game, const Placement *placement, Point at)
{
    bool overlaps = false;
    for (ShapeWalk walk = shape_walk(placement->size.shape, at); shape_next(&walk);) {
        const Entity occupant = occupant_at(game, walk.cell);
        if (occupant != NO_ENTITY && occupant != placement->self) {
            return false;
        }
        overlaps |= occupant == placement->self;
    }
    return overlaps;
}

/* Makes room by breaking as few cells as will do. */
static bool burst_walls(Game *game, const Placement *placement, Rect old, Point *at)
{
    int fewest = INT_MAX;
    FOR_EACH_CELL (place, rect_grow(old, SHAPE_MAX_SIDE - 1)) {
        const int count =
            grows_from_itself(game, placement, place) ? cells_to_smash(game, placement, place) : -1;
        if (count > 0 && count < fewest) {
            fewest = count;
            *at = place;
        }
    }
    if (fewest != INT_MAX) {
        smash(game, placement, *at);
    }
    return fewest != INT_MAX;
}

static void emit_size(Game *game, Entity entity, Size from, Size to)
{
    emit(game, entity, NO_ENTITY,
         (Fact){.kind = size_stature(to) > size_stature(from) ? FACT_GREW : FACT_SHRANK,
                .to = {to.shape.width - to.tiny, to.shape.height - to.tiny},
                .is_final = size_equal(to, own_size_of(game, entity))});
}

bool resize(Game *game, Entity entity, Size size, int turns, bool forceful)
{
    const Body body = body_of(game, entity);

    if ((ecs_mask(game->world, entity) & WITH(Limbs, Inert)) != 0 ||
        has_trait(game, entity, TRAIT_KEEPS_SIZE)) {
        return refuse(game, REFUSAL_FIXED_SIZE, entity);
    }
    if (size_equal(size, body.size)) {
        return refuse(game, REFUSAL_SAME_SIZE, entity);
    }
    const Placement placement = {entity, mover_at_size(game, entity, size), size};
    const Rect old = shape_bounds(body.size.shape, body.at);
    Point at = body.at;
    const Entity mount = entity == game->hero ? mount_of(game) : NO_ENTITY;
    if (mount != NO_ENTITY && shape_count(size.shape) == 1) {
        ecs_get(game->world, entity, Footprint)->size = size;
    } else if (mount != NO_ENTITY) {
        /* A rider who grows slides off. */
        const Body ridden = body_core(body_of(game, mount));
        if (!find_room_beside(game, &placement, body_bounds(&ridden), &at)) {
            return refuse(game, REFUSAL_RIDING, entity);
        }
    } else if (!find_room(game, &placement, old, &at) &&
               !(forceful && burst_walls(game, &placement, old, &at))) {
        return refuse_with(
            game, entity,
            (Fact){.refusal = REFUSAL_NO_ROOM_TO_RESIZE, .to = {size.shape.width, size.shape.height}});
    }
    emit_size(game, entity, body.size, size);
    if (mount == NO_ENTITY || shape_count(size.shape) > 1) {
        body_place(game, entity, at, size);
    }
    status_end(game, entity, STATUS_RESIZED);
    if (!size_equal(size, own_size_of(game, entity))) {
        status_give(game, entity, &RESIZED, deadline(game, turns));
    }

    if (entity == game->hero) {
        stretch_wind_ups(game);
    }
    return true;
}

bool revert_size(Game *game, Entity entity)
{
    return resize(game, entity, own_size_of(game, entity), 0, false);
}
