/* Resolves WantsToMove, for hero and monster alike. Bodies move one at a time, each into cells that are free
 * at that moment, so two can never take the same one. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/move.h"
#include "rules/push.h"
#include "rules/ranking.h"
#include "rules/status.h"
#include "rules/teleport.h"
#include "rules/terrain.h"

static bool take_step(Game *game, const Placement *placement, Direction direction)
{
    const Entity entity = placement->self;
    const Point at = ecs_get(game->world, entity, Position)->at;
    if (is_chain(game, entity)) {
        /* A chain bends only at right angles, so that its body has no gaps to slip through. */
        const Point to = point_step(at, direction);
        if (direction_is_diagonal(direction)) {
            return take_step(game, placement, direction_toward(at, (Point){to.x, at.y})) ||
                   take_step(game, placement, direction_toward(at, (Point){at.x, to.y}));
        }
        if (occupant_at(game, to) == entity) {
            return false;
        }
    }
    /* The hero's step has been checked for a fall already, and may be meant to end in one. */
    const bool is_hero = entity == game->hero;
    if (is_taken(game, placement, point_step(at, direction)) ||
        step_fit(game, placement, at, direction, is_hero ? FOOTING_NONE : FOOTING_FIRM) >
            (is_hero ? FIT_FALLS : FIT_FIRM)) {
        return false;
    }
    body_step(game, entity, direction);
    if (is_hero) {
        game->play.has_walked = true;
    } else if (def_of(game, entity)->speed == SPEED_SLOW || has_status(game, entity, STATUS_LAME)) {
        status_give(game, entity, &RESTING, deadline(game, 1));
    }
    return true;
}

static bool take_any_step(Game *game, Entity walker, const WantsToMove *want, int first, int end)
{
    const Placement placement = placement_of(game, walker);
    for (int i = first; i < end; i++) {
        if (take_step(game, &placement, want->steps[i])) {
            return true;
        }
    }
    return false;
}

static bool dig(Game *game, const Placement *placement, Point at, Direction direction)
{
    const Point to = point_step(at, direction);
    if (direction_is_diagonal(direction) || !can_smash(game, placement->self) ||
        cells_to_smash(game, placement, to) <= 0) {
        return false;
    }
    smash(game, placement, to);
    emit(game, placement->self, NO_ENTITY, (Fact){.kind = FACT_SMASHED});
    return true;
}

/* Whether the other is waiting to step into this body, so that neither would ever move. */
static bool meets_head_on(const Game *game, Entity entity, Entity other, const WantsToMove *want)
{
    const Body body = body_of(game, entity);
    const Body coming = body_of(game, other);
    for (ShapeWalk walk = shape_walk(coming.size.shape, point_step(coming.at, want->steps[0]));
         shape_next(&walk);) {
        if (body_covers(&body, walk.cell)) {
            return mover_of(game, other).weight <= mover_of(game, entity).weight;
        }
    }
    return false;
}

/* A body gives way where it meets a heavier one head on, or plugs a way that only this one can use. */
static void ask_for_room(Game *game, Entity entity, Entity other, Direction direction)
{
    WantsToMove *want = ecs_get(game->world, other, WantsToMove);
    const EcsMask fixed = (BUSY & ~WITH(WantsToMove)) | WITH(Player, Limbs, Inert);
    const bool has_moved = want != NULL && want->count == 0;
    if (other == entity || has_moved || (ecs_mask(game->world, other) & fixed) != 0 ||
        has_status(game, other, STATUS_STANDING)) {
        return;
    }
    const bool plugs = ecs_has(game->world, other, Thwarted) && !ecs_has(game->world, entity, Thwarted);
    const bool must_give_way = plugs || (want != NULL && meets_head_on(game, entity, other, want));
    const bool gave_way = must_give_way && shove_aside(game, other, entity, direction, FIT_FIRM);
    if (gave_way && want != NULL) {
        want->count = 0;
    }
}

/* Deals with whatever is in the way of a step. Returns whether that took the walker's move. */
static bool press(Game *game, const Placement *placement, Point at, Direction direction)
{
    const Entity entity = placement->self;
    const Point to = point_step(at, direction);
    for (ShapeWalk walk = shape_walk(placement->size.shape, to); shape_next(&walk);) {
        const Entity other = occupant_at(game, walk.cell);
        if (other == entity && is_chain(game, entity)) {
            chain_untangle(game, entity);
            return true;
        }
        if (ecs_has(game->world, other, Inert)) {
            const int damage = int_max(blow_damage(game, entity), def_of(game, entity)->crush);
            hurt(game, other, (Hit){.source = entity, .amount = int_max(1, damage), .at = walk.cell});
            return true;
        }
        if (entity == game->hero && ecs_has(game->world, other, Ally)) {
            return swap_places(game, entity, other);
        }
        ask_for_room(game, entity, other, direction);
    }
    if (body_fit(game, placement, to) == FIT_OCCUPIED) {
        barge(game, entity, direction, false);
    }
    return take_step(game, placement, direction);
}

/* Returns whether the walker has had its move. */
typedef bool Attempt(Game *game, Entity walker, const WantsToMove *want);

static bool advance(Game *game, Entity walker, const WantsToMove *want)
{
    return take_any_step(game, walker, want, 0, want->forward);
}

static bool struggle(Game *game, Entity walker, const WantsToMove *want)
{
    if (advance(game, walker, want)) {
        return true;
    }
    const Placement placement = placement_of(game, walker);
    const Point at = body_of(game, walker).at;
    const Direction direction = want->steps[0];
    const bool is_crowded = step_fit(game, &placement, at, direction, FOOTING_FIRM) != FIT_BLOCKED;
    return (is_crowded ? press : dig)(game, &placement, at, direction);
}

static bool sidestep(Game *game, Entity walker, const WantsToMove *want)
{
    return take_any_step(game, walker, want, want->forward, want->count);
}

static Ranking nearest_first(const Game *game)
{
    Ranking walkers = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(WantsToMove), ECS_NONE); ecs_next(&q);) {
        const WantsToMove *want = ecs_column(&q, WantsToMove);
        const Serial *serial = ecs_column(&q, Serial);
        array_reserve(&walkers, walkers.count + q.count);
        for (int i = 0; i < q.count; i++) {
            array_push(&walkers, ranked(q.entities[i], want[i].distance, serial[i].number));
        }
    }
    ranking_sort(&walkers);
    return walkers;
}

/* Keeps only the walkers that have still to move. One that has had its move is left with no steps. */
static void try_all(Game *game, Ranking *walkers, Attempt *attempt)
{
    int waiting = 0;
    for (int i = 0; i < walkers->count; i++) {
        const Entity walker = walkers->items[i].entity;
        WantsToMove *want = ecs_get(game->world, walker, WantsToMove);
        if (want->count == 0 || !is_alive(game, walker)) {
            continue;
        }
        if (attempt(game, walker, want)) {
            want->count = 0;
        } else {
            walkers->items[waiting++] = walkers->items[i];
        }
    }
    walkers->count = waiting;
}

void system_movement(Game *game)
{
    /* All get their chance at one before any tries the next, so that force is used only on real blocks. */
    Ranking walkers = nearest_first(game);
    try_all(game, &walkers, advance);
    try_all(game, &walkers, struggle);
    try_all(game, &walkers, sidestep);
    array_free(&walkers);
    ecs_remove_from_all(game->world, WantsToMove);
    ecs_flush(game->world);
}
