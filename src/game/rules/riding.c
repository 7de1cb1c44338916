#include "rules/riding.h"

#include "rules/anger.h"
#include "rules/facts.h"
#include "rules/move.h"
#include "rules/parts.h"
#include "rules/status.h"

static bool can_carry(const Game *game, Entity giant)
{
    const Body body = body_of(game, giant);
    return is_alive(game, giant) && ecs_has(game->world, giant, Monster) &&
           has_trait(game, giant, TRAIT_CLIMBABLE) && body_is_large(&body) &&
           size_stature(body.size) >= size_stature(def_of(game, giant)->size);
}

/* Whether any cell of its edge is free of ice. */
static bool offers_a_hold(const Game *game, Entity giant)
{
    const Body body = body_of(game, giant);
    for (ShapeWalk walk = shape_walk(body.size.shape, body.at); shape_next(&walk);) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (!body_covers(&body, point_step(walk.cell, side)) && !is_icy_at(game, giant, walk.cell)) {
                return true;
            }
        }
    }
    return false;
}

Refusal climb_refusal(const Game *game, Entity giant, bool needs_opening)
{
    if (!ecs_has(game->world, giant, Monster) || is_mount(game, giant) || !can_carry(game, giant)) {
        return REFUSAL_NOT_CLIMBABLE;
    }
    if (has_status(game, giant, STATUS_WRATHFUL)) {
        return REFUSAL_WRATHFUL;
    }
    if (!offers_a_hold(game, giant)) {
        return REFUSAL_ICY;
    }
    if (mover_of(game, game->hero).weight > 1) {
        return REFUSAL_TOO_LARGE_TO_CLIMB;
    }
    if (has_status(game, game->hero, STATUS_STUCK)) {
        return REFUSAL_HELD;
    }
    const bool is_open = has_status(game, giant, STATUS_OPEN) || ecs_has(game->world, giant, Asleep);
    return is_open || !needs_opening ? REFUSAL_NONE : REFUSAL_NOT_OPEN;
}

void climb_on(Game *game, Entity giant, Point cell)
{
    body_vacate(game, game->hero);
    game->mount = serial_of(game, giant);
    rider_move(game, cell);
    emit(game, game->hero, giant, (Fact){.kind = FACT_CLIMBED, .to = cell});
    alert(game, giant);
}

bool find_landing(const Game *game, Entity giant, Point from, Point *at)
{
    const Placement hero = placement_of(game, game->hero);
    const Body body = body_of(game, giant);
    const Cells cells = body_cells(&body);
    int least = INT_MAX;
    FOR_EACH (const Point, cell, &cells) {
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            const Point to = point_step(*cell, direction);
            if (body_covers(&body, to) || !terrain_allows_blow(terrain_of(game), *cell, to) ||
                body_fit(game, &hero, to) != FIT_FIRM) {
                continue;
            }
            const int rank = point_distance_squared(from, to) + peril_at(game, &hero, to);
            *at = rank < least ? to : *at;
            least = int_min(least, rank);
        }
    }
    return least != INT_MAX;
}

/* Even one that has left the floor, and waits for system_death. */
static Entity find_mount(const Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Monster), ECS_NONE); ecs_next(&q);) {
        const Serial *serial = ecs_column(&q, Serial);
        for (int i = 0; i < q.count; i++) {
            if (serial[i].number == game->mount) {
                return q.entities[i];
            }
        }
    }
    return NO_ENTITY;
}

/* The nearest cell that no body holds, for a rider with nowhere firm beside its mount. */
static Point find_any_room(const Game *game, Point from)
{
    const Placement hero = placement_of(game, game->hero);
    for (int distance = 0; distance < GRID_MAX_SIDE; distance++) {
        FOR_EACH_CELL (cell, rect_around(from, distance)) {
            if (body_fit(game, &hero, cell) <= FIT_FALLS) {
                return cell;
            }
        }
    }
    return from;
}

bool throw_off(Game *game)
{
    const Entity mount = find_mount(game);
    const Body hero = body_of(game, game->hero);
    Point at = hero.at;
    if (!find_landing(game, mount, hero.at, &at)) {
        if (mount_of(game) != NO_ENTITY && can_carry(game, mount)) {
            return false;
        }
        at = find_any_room(game, hero.at);
    }
    emit(game, game->hero, mount, (Fact){.kind = FACT_THROWN, .to = at});
    body_place(game, game->hero, at, hero.size);
    return true;
}

void check_seat(Game *game)
{
    const Entity mount = mount_of(game);
    if (mount == NO_ENTITY || !can_carry(game, mount)) {
        throw_off(game);
        ecs_flush(game->world);
    }
}
