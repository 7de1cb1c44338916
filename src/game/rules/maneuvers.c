#include "rules/maneuvers.h"

#include "rules/anger.h"
#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/move.h"
#include "rules/parts.h"
#include "rules/push.h"
#include "rules/riding.h"
#include "rules/senses.h"
#include "rules/status.h"

enum {
    /* Long enough that a giant cannot be run from wall to wall. */
    WISE_TURNS = 12
};

/* The first body that a cell of the hero's touches in that direction. */
static Victim body_toward(const Game *game, Direction direction)
{
    const Body hero = body_of(game, game->hero);
    for (ShapeWalk walk = shape_walk(hero.size.shape, hero.at); shape_next(&walk);) {
        const Point cell = point_step(walk.cell, direction);
        const Entity other = occupant_at(game, cell);
        if (other != NO_ENTITY && other != game->hero &&
            terrain_allows_blow(terrain_of(game), walk.cell, cell)) {
            return (Victim){other, cell, 0};
        }
    }
    return (Victim){0};
}

bool climb(Game *game, Direction direction)
{
    const Victim giant = body_toward(game, direction);
    const Refusal refusal =
        giant.entity != NO_ENTITY ? climb_refusal(game, giant.entity, true) : REFUSAL_NOBODY;
    if (refusal != REFUSAL_NONE) {
        return refuse(game, refusal, giant.entity);
    }
    if (is_icy_at(game, giant.entity, giant.at)) {
        return refuse(game, REFUSAL_ICY, giant.entity);
    }
    climb_on(game, giant.entity, giant.at);
    return true;
}

bool shove(Game *game, Direction direction)
{
    const Entity other = body_toward(game, direction).entity;
    if (other == NO_ENTITY || is_mount(game, other)) {
        return refuse(game, REFUSAL_NOBODY, NO_ENTITY);
    }
    const Body body = body_of(game, other);

    if (body_is_large(&body) &&
        (body.limbs.count > 0 || mover_of(game, other).weight > mover_of(game, game->hero).weight)) {
        return refuse(game, REFUSAL_TOO_HEAVY, other);
    }
    emit(game, game->hero, other,
         (Fact){.kind = FACT_PUSHED, .from = body.at, .to = point_step(body.at, direction)});
    alert(game, other);
    if (!has_trait(game, other, TRAIT_FIXED) && push(game, other, direction, 1) > 0 &&
        !is_prop(game, other)) {
        hurt(game, other, (Hit){.source = game->hero, .amount = 1, .at = body.at, .harm = HARM_IMPACT});
    }
    return true;
}

bool ride_step(Game *game, Direction direction, bool jumps)
{
    const Placement hero = placement_of(game, game->hero);
    const Point from = body_of(game, game->hero).at;
    const Point to = point_step(from, direction);
    if (has_status(game, game->hero, STATUS_STUCK)) {
        return refuse(game, REFUSAL_HELD, game->hero);
    }
    if (is_mount(game, occupant_at(game, to))) {
        if (is_icy_at(game, occupant_at(game, to), to)) {
            return refuse(game, REFUSAL_ICY, occupant_at(game, to));
        }
        rider_move(game, to);
        return true;
    }
    const Fit fit = terrain_allows_blow(terrain_of(game), from, to) ? body_fit(game, &hero, to) : FIT_BLOCKED;
    if (fit > FIT_FALLS || (fit == FIT_FALLS && !jumps)) {
        return refuse(game, fit == FIT_FALLS ? REFUSAL_FALL : REFUSAL_NO_ROOM, game->hero);
    }
    body_place(game, game->hero, to, hero.size);
    game->play.has_walked = true;
    return true;
}

bool stab(Game *game)
{
    const Entity mount = mount_of(game);
    if (mount == NO_ENTITY) {
        return refuse(game, REFUSAL_NOT_RIDING, game->hero);
    }
    const Point at = body_of(game, game->hero).at;
    const int damage = blow_damage(game, game->hero);
    emit(game, game->hero, mount, (Fact){.kind = FACT_STRUCK, .from = at, .to = at, .amount = damage});
    hurt(game, mount, (Hit){.source = game->hero, .amount = damage, .at = at, .harm = HARM_BLOW});
    return true;
}

/* The nearest other body that lies that way and that one of its attacks would reach. */
static bool goad_at_a_body(Game *game, Entity mount, Direction direction)
{
    const Body own = body_of(game, mount);
    for (int distance = 1; distance <= EFFECT_MAX_REACH; distance++) {
        const Rect inner = rect_grow(body_bounds(&own), distance - 1);
        FOR_EACH_CELL (cell, rect_grow(inner, 1)) {
            const Entity other = rect_contains(inner, cell) ? NO_ENTITY : occupant_at(game, cell);
            const Body prey = body_of_cell(cell);
            if (other != NO_ENTITY && hero_sees_cell(game, cell) &&
                body_direction(&own, &prey) == direction && misdirect(game, mount, &prey, IF_IT_REACHES)) {
                return true;
            }
        }
    }
    return false;
}

static bool goad_into_the_open(Game *game, Entity mount, Direction direction)
{
    const Body core = body_core(body_of(game, mount));
    Body prey = body_of_cell(rect_center(body_bounds(&core)));
    while (body_distance(&core, &prey) < 3) {
        prey.at = point_step(prey.at, direction);
    }
    return misdirect(game, mount, &prey, REGARDLESS);
}

static Refusal goad_refusal(const Game *game, Entity mount)
{
    if (mount == NO_ENTITY) {
        return REFUSAL_NOT_RIDING;
    }
    /* One that has no part for a head is steered from anywhere. */
    bool is_steered = true;
    FOR_EACH (const PartDef, part, &def_of(game, mount)->parts) {
        is_steered &= !part_has(part, PART_HEAD);
    }
    const PartDef *seat = part_at(game, mount, body_of(game, game->hero).at);
    if (!is_steered && !part_has(seat, PART_HEAD)) {
        return REFUSAL_NOT_ON_HEAD;
    }
    return has_status(game, mount, STATUS_WISE) ? REFUSAL_WISE : REFUSAL_NONE;
}

bool goad(Game *game, Direction direction)
{
    const Entity mount = mount_of(game);
    const Refusal refusal = goad_refusal(game, mount);
    if (refusal != REFUSAL_NONE) {
        return refuse(game, refusal, mount);
    }
    bool has_attack = false;
    FOR_EACH (const AttackDef, attack, &def_of(game, mount)->attacks) {
        has_attack |= can_misdirect(game, mount, attack);
    }
    if (!has_attack) {
        return refuse(game, REFUSAL_NO_ATTACK, mount);
    }
    emit(game, game->hero, mount, (Fact){.kind = FACT_GOADED});
    status_end(game, mount, STATUS_HELPLESS);
    status_give(game, mount, &WISE, deadline(game, WISE_TURNS));
    const int dx = point_step((Point){0, 0}, direction).x;
    if (dx != 0 && (dx < 0) != (facing_of(game, mount) == WEST)) {
        body_turn(game, mount);
    }
    if (is_alive(game, mount) && !goad_at_a_body(game, mount, direction)) {
        goad_into_the_open(game, mount, direction);
    }
    return true;
}
