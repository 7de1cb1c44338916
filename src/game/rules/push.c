#include "rules/push.h"

#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/move.h"
#include "rules/riding.h"

static Span span_between(const Game *game, Entity from, Entity to)
{
    const Body first = body_core(body_of(game, from));
    const Body second = body_core(body_of(game, to));
    return body_span(&first, &second);
}

static Direction direction_between(const Game *game, Entity from, Entity to)
{
    const Body first = body_of(game, from);
    const Body second = body_of(game, to);
    return body_direction(&first, &second);
}

static bool is_anchored(const Game *game, Entity entity)
{
    return ecs_has(game->world, entity, Rooted) || has_trait(game, entity, TRAIT_FIXED);
}

bool can_be_moved(Game *game, Entity entity)
{
    if (is_anchored(game, entity)) {
        return refuse(game, REFUSAL_ROOTED, entity);
    }
    return is_alive(game, entity);
}

static bool is_standing(const Game *game, Entity entity)
{
    const Placement placement = placement_of(game, entity);
    return is_alive(game, entity) && body_fit(game, &placement, body_of(game, entity).at) == FIT_FIRM;
}

/* One forced step, even over an edge. */
static bool slide(Game *game, Entity entity, Direction direction)
{
    const Placement placement = placement_of(game, entity);
    const Point at = body_of(game, entity).at;
    /* A prop on the stairs might never be got off them. */
    if (step_fit(game, &placement, at, direction, FOOTING_NONE) > FIT_FALLS ||
        (is_prop(game, entity) && ground_at(game, point_step(at, direction))->ground == GROUND_STAIRS)) {
        return false;
    }
    body_place(game, entity, point_step(at, direction), placement.size);
    return true;
}

int push(Game *game, Entity entity, Direction direction, int cells)
{
    while (cells > 0 && is_standing(game, entity) && slide(game, entity, direction)) {
        const bool slips =
            ground_at(game, body_of(game, entity).at)->slippery && mover_of(game, entity).gait == GAIT_WALK;
        cells -= !slips;
    }
    return is_standing(game, entity) ? cells : 0;
}

bool knock_back(Game *game, Entity source, Entity victim, int force)
{
    if (source == victim || !can_be_moved(game, victim)) {
        return false;
    }
    const int steady = perks_of(game, victim)->steady + def_of(game, victim)->steady;
    int left = force - steady - int_max(0, size_stature(body_of(game, victim).size) - 1);
    if (left <= 0) {
        return refuse(game, REFUSAL_TOO_HEAVY, victim);
    }
    if (is_rider(game, victim)) {
        return throw_off(game);
    }
    left = push(game, victim, direction_between(game, source, victim), left);
    if (left > 0) {
        hurt(game, victim, (Hit){source, left, span_between(game, source, victim).to, HARM_IMPACT, NULL, 0});
    }
    return true;
}

bool pull_together(Game *game, Entity source, Entity other)
{
    const bool other_holds =
        is_anchored(game, other) || mover_of(game, other).weight > mover_of(game, source).weight;
    const Entity drawn = other_holds ? source : other;
    const Entity anchor = other_holds ? other : source;
    if (!can_be_moved(game, drawn)) {
        return false;
    }
    int steps = 0;
    for (; steps < EFFECT_MAX_REACH && is_standing(game, drawn); steps++) {
        if (span_between(game, drawn, anchor).steps <= 1 ||
            !slide(game, drawn, direction_between(game, drawn, anchor))) {
            break;
        }
    }
    return steps > 0 || refuse(game, REFUSAL_NO_ROOM_TO_DRAW, drawn);
}

static bool cores_overlap(Shape a, Point a_at, Shape b, Point b_at)
{
    for (ShapeWalk walk = shape_walk(a, a_at); shape_next(&walk);) {
        if (shape_has(b, point_sub(walk.cell, b_at))) {
            return true;
        }
    }
    return false;
}

bool shove_aside(Game *game, Entity victim, Entity shover, Direction direction, Fit worst)
{
    const Body coming = body_of(game, shover);
    const Point at = point_step(coming.at, direction);
    const Placement placement = placement_of(game, victim);
    const Point from = body_of(game, victim).at;
    Direction best = direction;
    int best_rank = 0;
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        const Fit fit = step_fit(game, &placement, from, way, FOOTING_NONE);
        if (fit > worst ||
            cores_overlap(placement.size.shape, point_step(from, way), coming.size.shape, at)) {
            continue;
        }
        /* Firm ground first, and then out of the shover's path rather than along it. */
        const int rank = 1 + 2 * (fit == FIT_FIRM) + (way != direction);
        if (rank > best_rank) {
            best = way;
            best_rank = rank;
        }
    }
    return best_rank > 0 && slide(game, victim, best);
}

bool outweighs(const Game *game, int weight, Entity other)
{
    if (is_prop(game, other)) {
        return false;
    }
    return ecs_has(game->world, other, Inert) ||
           (!ecs_has(game->world, other, Limbs) && mover_of(game, other).weight < weight);
}

static bool outweighs_all(const Game *game, const Placement *placement, Point at, bool marked)
{
    for (ShapeWalk walk = shape_walk(placement->size.shape, at); shape_next(&walk);) {
        const Entity other = occupant_at(game, walk.cell);
        if (other == NO_ENTITY || other == placement->self) {
            continue;
        }
        const bool is_unwarned_hero = other == game->hero && !marked;
        if (is_unwarned_hero || !outweighs(game, placement->mover.weight, other)) {
            return false;
        }
    }
    return true;
}

bool barge(Game *game, Entity entity, Direction direction, bool marked)
{
    const Placement placement = placement_of(game, entity);
    const Point at = point_step(body_of(game, entity).at, direction);
    const int crush = def_of(game, entity)->crush;
    if (crush == 0 || !outweighs_all(game, &placement, at, marked)) {
        return false;
    }
    Victims victims = {0};
    for (ShapeWalk walk = shape_walk(placement.size.shape, at); shape_next(&walk);) {
        if (occupant_at(game, walk.cell) != entity) {
            victims_add(game, &victims, walk.cell, (Hit){.source = entity, .harm = HARM_CRUSH});
        }
    }
    FOR_EACH (const Victim, victim, &victims) {
        if (!ecs_has(game->world, victim->entity, Inert) &&
            shove_aside(game, victim->entity, entity, direction, FIT_FALLS)) {
            emit(game, entity, victim->entity, (Fact){.kind = FACT_SHOVED});
        } else {
            hurt(game, victim->entity, (Hit){entity, crush, victim->at, HARM_CRUSH, NULL, 0});
        }
    }
    array_free(&victims);
    return body_fit(game, &placement, at) <= FIT_FALLS;
}
