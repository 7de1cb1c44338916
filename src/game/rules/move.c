#include "rules/move.h"

#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/marks.h"
#include "rules/parts.h"
#include "rules/sides.h"
#include "rules/terrain.h"

#include <string.h>

/* Fills in the rest of a move that says where it was from. */
static void emit_move(Game *game, Entity entity, Fact move)
{
    move.kind = FACT_MOVED;
    move.to = ecs_get(game->world, entity, Position)->at;
    Viewshed *viewshed = ecs_get(game->world, entity, Viewshed);
    if (viewshed != NULL) {
        viewshed->dirty = true;
    }
    glance_toward(game, entity, move.to.x - move.from.x);
    emit(game, entity, NO_ENTITY, move);
    spoil_wind_up(game, entity);
    /* One that an earlier step of this effect began is not on it until the flush. */
    if (ecs_has(game->world, entity, MarkedAttacks)) {
        ecs_defer_remove(game->world, entity, WindUp);
    }
}

void rider_move(Game *game, Point to)
{
    Position *position = ecs_get(game->world, game->hero, Position);
    const Point from = position->at;
    position->at = to;
    emit_move(game, game->hero, (Fact){.from = from});
}

enum {
    NO_RIDER = -1
};

/* Begins a move. Returns the place of the rider's cell among the body's, or NO_RIDER. */
static int lift(Game *game, Entity entity)
{
    body_vacate(game, entity);
    game->mount = entity == game->hero ? 0 : game->mount;
    if (!is_mount(game, entity)) {
        return NO_RIDER;
    }
    const Body body = body_of(game, entity);
    const Cells cells = body_cells(&body);
    int seat = cells.count - 1;
    while (seat > NO_RIDER && !point_equal(cells.items[seat], body_of(game, game->hero).at)) {
        seat--;
    }
    return seat;
}

static void settle(Game *game, Entity entity, Fact move, int seat)
{
    body_occupy(game, entity);
    emit_move(game, entity, move);
    if (seat != NO_RIDER) {
        const Body body = body_of(game, entity);
        const Cells cells = body_cells(&body);
        rider_move(game, cells.items[int_min(seat, cells.count - 1)]);
    }
    tread(game, entity);
}

void body_place(Game *game, Entity entity, Point at, Size size)
{
    Position *position = ecs_get(game->world, entity, Position);
    const Point from = position->at;
    const bool changes_size = !size_equal(body_of(game, entity).size, size);
    const int seat = lift(game, entity);
    position->at = at;
    ecs_get(game->world, entity, Footprint)->size = size;
    if (ecs_has(game->world, entity, Limbs)) {
        limbs_carry(game, entity, point_sub(at, from));
    }
    settle(game, entity, (Fact){.from = from, .is_in_place = changes_size}, seat);
}

bool body_turn(Game *game, Entity entity)
{
    const Point at = body_of(game, entity).at;
    Placement turned = placement_of(game, entity);
    const int width = turned.size.shape.width;
    turned.size = size_mirrored(turned.size);
    if (def_of(game, entity)->faces == FACING_FRONT || body_fit(game, &turned, at) != FIT_FIRM) {
        return false;
    }
    const bool is_ridden = lift(game, entity) != NO_RIDER;
    Footprint *footprint = ecs_get(game->world, entity, Footprint);
    *footprint = (Footprint){turned.size, !footprint->is_mirrored};
    emit(game, entity, NO_ENTITY, (Fact){.kind = FACT_TURNED});
    if (is_ridden) {
        const Point seat = body_of(game, game->hero).at;
        rider_move(game, (Point){2 * at.x + width - 1 - seat.x, seat.y});
    }
    settle(game, entity, (Fact){.from = at, .is_in_place = true}, NO_RIDER);
    return true;
}

/* Lays a chain along `trail`, head first. */
static void chain_lay(Game *game, Entity entity, const Point *trail, int cells)
{
    Position *position = ecs_get(game->world, entity, Position);
    Limbs *limbs = ecs_get(game->world, entity, Limbs);
    const Point from = position->at;
    const int seat = lift(game, entity);
    position->at = trail[0];
    limbs->count = int_min(cells - 1, int_min(limbs->length, def_of(game, entity)->limbs.length));
    for (int i = 0; i < limbs->count; i++) {
        limbs->segments[i] = (Segment){trail[i + 1], trail[i]};
    }
    settle(game, entity, (Fact){.from = from}, seat);
}

static void chain_advance(Game *game, Entity entity, Point to)
{
    const Body body = body_of(game, entity);
    Cells trail = body_cells(&body);
    memmove(trail.items + 1, trail.items, (size_t)trail.count * sizeof(Point));
    trail.items[0] = to;
    chain_lay(game, entity, trail.items, trail.count + 1);
}

void chain_untangle(Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    const Cells cells = body_cells(&body);
    const Point tail = cells.items[cells.count - 1];
    const Placement head = placement_of(game, entity);
    const Point target = body_of(game, target_of(game, entity)).at;
    if (point_distance_squared(tail, target) < point_distance_squared(body.at, target) &&
        body_fit(game, &head, tail) == FIT_FIRM) {
        Cells reversed = cells;
        for (int i = 0; i < cells.count; i++) {
            reversed.items[i] = cells.items[cells.count - 1 - i];
        }
        chain_lay(game, entity, reversed.items, cells.count);
    } else {
        limbs_prune(game, entity, tail);
    }
}

void body_step(Game *game, Entity entity, Direction direction)
{
    const Body body = body_of(game, entity);
    if (is_chain(game, entity)) {
        chain_advance(game, entity, point_step(body.at, direction));
    } else {
        body_place(game, entity, point_step(body.at, direction), body.size);
    }
}
