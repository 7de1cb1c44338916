/* The steps that the heroes' skills are made of, and others that move a body as they do. */
#include "effects/step.h"

#include "rules/entities.h"
#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/move.h"
#include "rules/parts.h"
#include "rules/ranking.h"
#include "rules/resize.h"
#include "rules/riding.h"
#include "rules/senses.h"
#include "rules/sides.h"
#include "rules/status.h"

STEP(dive, SCOPE_ONCE)
{
    if (!is_alive(game, casting->source)) {
        return false;
    }
    const Entity giant = occupant_at(game, casting->aim);
    const Placement diver = placement_of(game, casting->source);
    const Body own = body_of(game, casting->source);
    if (giant == NO_ENTITY || mover_of(game, giant).weight <= diver.mover.weight) {
        return refuse(game, REFUSAL_NO_GIANT, NO_ENTITY);
    }
    if (has_status(game, casting->source, STATUS_STUCK)) {
        return refuse(game, REFUSAL_HELD, casting->source);
    }
    const Direction direction = direction_toward(body_nearest_cell(&own, casting->aim), casting->aim);
    Point at = casting->aim;
    bool is_clear = terrain_allows_blow(terrain_of(game), point_step(at, direction_opposite(direction)), at);
    while (occupant_at(game, at) == giant) {
        is_clear &= terrain_allows_blow(terrain_of(game), at, point_step(at, direction));
        at = point_step(at, direction);
    }
    if (!is_clear || body_fit(game, &diver, at) != FIT_FIRM) {
        return refuse(game, REFUSAL_NO_ROOM, casting->source);
    }
    body_place(game, casting->source, at, own.size);
    return true;
}

STEP(mount, SCOPE_ONCE)
{
    const Entity other = occupant_at(game, casting->aim);
    const Body hero = body_of(game, game->hero);
    if (casting->source != game->hero) {
        return false;
    }
    if (other != NO_ENTITY && climb_refusal(game, other, false) == REFUSAL_NONE) {
        const Body body = body_of(game, other);
        const Point hold = body_nearest_cell(&body, hero.at);
        if (is_icy_at(game, other, hold)) {
            return refuse(game, REFUSAL_ICY, other);
        }
        climb_on(game, other, hold);
        return true;
    }
    const Placement placement = placement_of(game, game->hero);
    Point at = casting->aim;
    const bool has_room = other != NO_ENTITY ? find_landing(game, other, hero.at, &at)
                                             : body_fit(game, &placement, at) == FIT_FIRM;
    if (!has_room || point_equal(at, hero.at)) {
        return refuse(game, REFUSAL_NO_ROOM, game->hero);
    }
    body_place(game, game->hero, at, hero.size);
    return true;
}

/* Over the source and all else but walls. The hero comes down as far on to the first giant that can be ridden
 * as the throw reaches. */
STEP(fling, SCOPE_LIVING)
{
    const Placement placement = placement_of(game, victim.entity);
    const Body body = body_of(game, victim.entity);
    if (body_is_large(&body) || has_status(game, victim.entity, STATUS_HELD)) {
        return false;
    }
    Entity mount = NO_ENTITY;
    Point landing = body.at;
    Point cell = body_of(game, casting->source).at;
    for (int flown = 0; flown < step->amount; flown++) {
        cell = point_step(cell, casting->away);
        const Entity other = occupant_at(game, cell);
        if (terrain_is_solid(ground_at(game, cell)) || (mount != NO_ENTITY && other != mount)) {
            break;
        }
        if (victim.entity == game->hero && climb_refusal(game, other, false) == REFUSAL_NONE) {
            mount = other;
        }
        landing = mount != NO_ENTITY || body_fit(game, &placement, cell) == FIT_FIRM ? cell : landing;
    }
    if (point_equal(landing, body.at)) {
        return false;
    }
    if (mount != NO_ENTITY) {
        climb_on(game, mount, landing);
    } else {
        body_place(game, victim.entity, landing, body.size);
    }
    return true;
}

STEP(taunt, SCOPE_ONCE)
{
    const Body prey = body_of_cell(casting->aim);
    const Body own = body_of(game, casting->source);
    Entities attackers =
        entities_where(game, WITH(MarkedAttacks, Monster), WITHOUT(Asleep, Dying), hero_sees);
    Ranking nearest = {0};
    FOR_EACH (const Entity, attacker, &attackers) {
        const Body body = body_of(game, *attacker);
        if (is_foe(game, casting->source, *attacker) && !has_status(game, *attacker, STATUS_HELPLESS) &&
            !body_covers(&body, prey.at)) {
            array_push(&nearest, ranked(*attacker, body_distance(&body, &own), serial_of(game, *attacker)));
        }
    }
    ranking_sort(&nearest);
    bool is_taunted = false;
    for (int i = 0; i < nearest.count && !is_taunted; i++) {
        is_taunted = misdirect(game, nearest.items[i].entity, &prey, IF_IT_REACHES);
    }
    array_free(&nearest);
    array_free(&attackers);
    return is_taunted || refuse(game, REFUSAL_NO_TAKER, NO_ENTITY);
}

STEP(shift, SCOPE_ONCE)
{
    const Entity source = casting->source;
    if (!is_alive(game, source)) {
        return false;
    }
    const Size large = {shape_rectangle(2, 2), false};
    const Size tiny = {shape_rectangle(1, 1), true};
    return (mover_of(game, source).weight <= 1 && resize(game, source, large, step->turns, false)) ||
           resize(game, source, tiny, step->turns, false);
}

/* The nearest to the aim of those beside the thrower that are lighter, and that nothing holds down. */
static Entity find_missile(const Game *game, const Casting *casting)
{
    const Body own = body_of(game, casting->source);
    Entity best = NO_ENTITY;
    int least = INT_MAX;
    FOR_EACH_CELL (cell, rect_grow(body_bounds(&own), 1)) {
        const Entity other = occupant_at(game, cell);
        if (other == NO_ENTITY || other == casting->source || point_equal(cell, casting->aim)) {
            continue;
        }
        const Body body = body_of(game, other);
        if (!body_is_large(&body) && !has_trait(game, other, TRAIT_FIXED) &&
            !ecs_has(game->world, other, Limbs) &&
            terrain_allows_blow(terrain_of(game), body_nearest_cell(&own, cell), cell) &&
            point_distance_squared(cell, casting->aim) < least) {
            least = point_distance_squared(cell, casting->aim);
            best = other;
        }
    }
    return best;
}

static bool hurl_clod(Game *game, const Casting *casting, Entity struck, int amount)
{
    if (struck == NO_ENTITY || struck == casting->source) {
        return refuse(game, REFUSAL_NO_MISSILE, NO_ENTITY);
    }
    const Body own = body_of(game, casting->source);
    const Point from = body_nearest_cell(&own, casting->aim);
    emit(game, casting->source, NO_ENTITY,
         (Fact){.kind = FACT_SHOT, .thing = casting->origin, .from = from, .to = casting->aim});
    hurt(game, struck,
         (Hit){.source = casting->source, .amount = amount, .at = casting->aim, .harm = HARM_IMPACT});
    return true;
}

STEP(hurl, SCOPE_ONCE)
{
    const Entity missile = find_missile(game, casting);
    const Entity struck = occupant_at(game, casting->aim);
    if (missile == NO_ENTITY) {
        return hurl_clod(game, casting, struck, (step->amount + 1) / 2);
    }
    const Placement placement = placement_of(game, missile);
    const Point from = body_of(game, missile).at;
    /* It comes down at the last free cell on the way, whatever is below. */
    Point at = from;
    for (int i = 1; i <= point_distance(from, casting->aim); i++) {
        const Point cell = line_cell(from, casting->aim, i);
        at = body_fit(game, &placement, cell) <= FIT_FALLS ? cell : at;
    }
    emit(game, casting->source, missile, (Fact){.kind = FACT_HURLED, .from = from, .to = at});
    body_place(game, missile, at, placement.size);
    hurt(game, struck,
         (Hit){.source = casting->source, .amount = step->amount, .at = casting->aim, .harm = HARM_IMPACT});
    hurt(game, missile,
         (Hit){.source = casting->source, .amount = step->amount, .at = at, .harm = HARM_IMPACT});
    return true;
}
