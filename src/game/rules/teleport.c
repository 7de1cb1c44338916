#include "rules/teleport.h"

#include "rules/facts.h"
#include "rules/move.h"
#include "rules/push.h"

static Rect core_bounds(const Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    return shape_bounds(body.size.shape, body.at);
}

/* With both off the floor, finds the larger a place, and then the smaller a place that is clear of it. */
static bool find_swap(Game *game, const Entity pair[2], Point places[2])
{
    const Placement first = placement_of(game, pair[0]);
    const Placement second = placement_of(game, pair[1]);
    if (!find_room(game, &first, core_bounds(game, pair[1]), &places[0])) {
        return refuse(game, REFUSAL_NO_ROOM, pair[0]);
    }
    const Rect vacated = core_bounds(game, pair[0]);
    core_reserve(game, first.size.shape, places[0], pair[0]);
    const bool found = find_room(game, &second, vacated, &places[1]);
    core_reserve(game, first.size.shape, places[0], NO_ENTITY);
    return found || refuse(game, REFUSAL_NO_ROOM, pair[1]);
}

bool swap_places(Game *game, Entity source, Entity other)
{
    if (game->mount != 0 && (source == game->hero || other == game->hero)) {
        return refuse(game, REFUSAL_RIDING, game->hero);
    }
    if (source == other || !can_be_moved(game, source) || !can_be_moved(game, other)) {
        return false;
    }
    if (abs(size_stature(body_of(game, source).size) - size_stature(body_of(game, other).size)) >
        SWAP_MOST_SIZES) {
        return refuse_with(game, other, (Fact){.refusal = REFUSAL_SIZES_APART, .amount = SWAP_MOST_SIZES});
    }
    const bool source_is_larger = mover_of(game, source).weight > mover_of(game, other).weight;
    const Entity pair[2] = {source_is_larger ? source : other, source_is_larger ? other : source};
    Point places[2] = {0};
    body_vacate(game, source);
    body_vacate(game, other);
    if (!find_swap(game, pair, places)) {
        body_occupy(game, source);
        body_occupy(game, other);
        return false;
    }
    emit(game, source, other, (Fact){.kind = FACT_SWAPPED});
    /* Held for the second, so that the first's limbs keep clear of it. What hangs takes up no cell. */
    if (!ecs_has(game->world, pair[1], Overhead)) {
        core_reserve(game, body_of(game, pair[1]).size.shape, places[1], pair[1]);
    }
    for (int i = 0; i < 2; i++) {
        body_place(game, pair[i], places[i], body_of(game, pair[i]).size);
    }
    return true;
}

bool teleport(Game *game, Entity entity, Point cell)
{
    if (!can_be_moved(game, entity)) {
        return false;
    }
    const Placement placement = placement_of(game, entity);
    Point at;
    if (!find_room(game, &placement, (Rect){cell.x, cell.y, 1, 1}, &at) ||
        point_equal(at, body_of(game, entity).at)) {
        return refuse(game, REFUSAL_NO_ROOM, entity);
    }
    body_place(game, entity, at, placement.size);
    return true;
}
