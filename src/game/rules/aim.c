#include "rules/aim.h"

#include "rules/parts.h"
#include "rules/placement.h"
#include "rules/reach.h"
#include "rules/senses.h"

/* An attack while it is being aimed. */
typedef struct Aiming {
    const Game *game;
    Entity attacker;
    const AttackDef *attack;
    Body core;
    Span span; /* from the core to the target */
    Direction side;
    WindUp *wind_up;
    Area *outline; /* what it would mark with no walls about */
} Aiming;

/* Marks a cell that the attacker can see, unless it is a wall that the attack would not break. */
static void mark(const Aiming *aiming, Point cell)
{
    const Game *game = aiming->game;
    const bool can_hit =
        !terrain_is_opaque(ground_at(game, cell)) ||
        (effect_has(&aiming->attack->effect, STEP_BREAKS) && terrain_can_break(terrain_of(game), cell));
    const bool is_eyeless = !ecs_has(game->world, aiming->attacker, Viewshed);
    const bool is_reached =
        is_eyeless ? is_line_clear(game, aiming->core.at, cell)
                   : sees_cell(game, aiming->attacker, cell) || point_equal(cell, aiming->span.to);
    area_add(aiming->outline, cell);
    if (can_hit && is_reached &&
        (!body_covers(&aiming->core, cell) || ecs_has(game->world, aiming->attacker, Overhead))) {
        area_add(&aiming->wind_up->marks, cell);
    }
}

static Rect reach_of(const Aiming *aiming)
{
    return rect_grow(shape_bounds(aiming->core.size.shape, aiming->core.at), aiming->attack->range);
}

static bool is_in_range(const Aiming *aiming, Point cell)
{
    return point_distance(body_nearest_cell(&aiming->core, cell), cell) <= aiming->attack->range;
}

static void mark_stomp(const Aiming *aiming)
{
    FOR_EACH_CELL (cell, reach_of(aiming)) {
        if (is_in_range(aiming, cell)) {
            mark(aiming, cell);
        }
    }
}

static int dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static void mark_sweep(const Aiming *aiming)
{
    const Point outward = point_step((Point){0, 0}, aiming->side);
    FOR_EACH_CELL (cell, reach_of(aiming)) {
        if (dot(point_sub(cell, aiming->span.from), outward) > 0 && is_in_range(aiming, cell)) {
            mark(aiming, cell);
        }
    }
}

static void mark_throw(const Aiming *aiming)
{
    const Point lands = shot_end(aiming->game, aiming->span.from, aiming->span.to);
    aiming->wind_up->aim = lands;
    FOR_EACH_CELL (cell, rect_around(lands, aiming->attack->radius)) {
        mark(aiming, cell);
    }
}

static bool is_behind_cover(const Aiming *aiming, Point cell)
{
    return !point_equal(shot_end(aiming->game, aiming->span.from, cell), cell);
}

/* The cone starts about a cell wide, and widens by a quarter of a cell to each side with every cell out. */
static void mark_breath(const Aiming *aiming)
{
    const Point axis = point_sub(aiming->span.to, aiming->span.from);
    FOR_EACH_CELL (cell, reach_of(aiming)) {
        const Point offset = point_sub(cell, aiming->span.from);
        const int along = dot(offset, axis);
        const int across = abs(offset.x * axis.y - offset.y * axis.x);
        if (along > 0 && 4 * across <= along + 2 * aiming->span.steps &&
            point_distance(cell, aiming->span.from) <= aiming->attack->range &&
            !is_behind_cover(aiming, cell)) {
            mark(aiming, cell);
        }
    }
}

static int walls_between(const Game *game, Point from, Point to)
{
    int walls = 0;
    for (int step = 1; step < point_distance(from, to); step++) {
        walls += terrain_is_opaque(ground_at(game, line_cell(from, to, step)));
    }
    return walls;
}

/* The cell of the body with the clearest line to the target, since the nearest may be behind a wall. */
static Point find_muzzle(const Aiming *aiming)
{
    const Point target = aiming->span.to;
    Point best = aiming->span.from;
    for (ShapeWalk walk = shape_walk(aiming->core.size.shape, aiming->core.at); shape_next(&walk);) {
        if (walls_between(aiming->game, walk.cell, target) < walls_between(aiming->game, best, target)) {
            best = walk.cell;
        }
    }
    return best;
}

static void mark_shot(const Aiming *aiming)
{
    const Point muzzle = find_muzzle(aiming);
    const int to_target = point_distance(muzzle, aiming->span.to);
    for (int step = 1; step <= to_target + aiming->attack->range - aiming->span.steps; step++) {
        const Point cell = line_cell(muzzle, aiming->span.to, step);
        mark(aiming, cell);
        /* Short of the target, who is in sight, a wall on the line is only a corner that it clips. */
        const bool hits_wall = step > to_target && terrain_is_opaque(ground_at(aiming->game, cell));
        if (hits_wall || ecs_has(aiming->game->world, occupant_at(aiming->game, cell), Inert)) {
            return;
        }
    }
}

/* The lane ends where the terrain stops the body, or drops it. */
static void mark_charge(const Aiming *aiming)
{
    const Game *game = aiming->game;
    const Placement placement = placement_of(game, aiming->attacker);
    WindUp *wind_up = aiming->wind_up;
    Point at = aiming->core.at;
    for (Footing footing = FOOTING_FIRM; footing == FOOTING_FIRM && wind_up->run < aiming->attack->range;) {
        at = point_step(at, aiming->side);
        footing = terrain_bears(terrain_of(game), placement.mover, placement.size.shape, at);
        wind_up->run++;
        for (ShapeWalk walk = shape_walk(placement.size.shape, at); shape_next(&walk);) {
            const bool is_smashed = effect_has(&aiming->attack->effect, STEP_BREAKS) &&
                                    terrain_is_solid(ground_at(game, walk.cell)) &&
                                    terrain_can_break(terrain_of(game), walk.cell);
            area_add(aiming->outline, walk.cell);
            if ((footing != FOOTING_BLOCKED || is_smashed) && !body_covers(&aiming->core, walk.cell)) {
                area_add(&wind_up->marks, walk.cell);
            }
        }
    }
}

/* The cells of its own body that pass a test. */
static void mark_own(const Aiming *aiming, bool (*covers)(const Aiming *, Point))
{
    const Body body = body_of(aiming->game, aiming->attacker);
    const Cells cells = body_cells(&body);
    FOR_EACH (const Point, cell, &cells) {
        if (covers(aiming, *cell)) {
            area_add(&aiming->wind_up->marks, *cell);
            area_add(aiming->outline, *cell);
        }
    }
}

static bool is_near_rider(const Aiming *aiming, Point cell)
{
    return point_distance(cell, aiming->span.to) <= aiming->attack->radius;
}

static bool is_no_handhold(const Aiming *aiming, Point cell)
{
    const PartDef *part = part_at(aiming->game, aiming->attacker, cell);
    return !part_has(part, PART_HANDHOLD) || is_broken(aiming->game, aiming->attacker, part);
}

static bool is_anywhere(const Aiming *aiming, Point cell)
{
    (void)aiming;
    (void)cell;
    return true;
}

/* Within half the body's breadth of a wall that the body touches. */
static bool is_by_a_wall(const Aiming *aiming, Point cell)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        const int breadth =
            side == NORTH || side == SOUTH ? aiming->core.size.shape.height : aiming->core.size.shape.width;
        Point beyond = cell;
        int steps = 0;
        for (; occupant_at(aiming->game, beyond) == aiming->attacker; steps++) {
            beyond = point_step(beyond, side);
        }
        if (2 * steps <= breadth + 1 && terrain_is_solid(ground_at(aiming->game, beyond))) {
            return true;
        }
    }
    return false;
}

static void mark_swat(const Aiming *aiming)
{
    mark_own(aiming, is_near_rider);
}

static void mark_shake(const Aiming *aiming)
{
    mark_own(aiming, is_no_handhold);
}

static void mark_scrape(const Aiming *aiming)
{
    mark_own(aiming, is_by_a_wall);
}

/* It rolls toward the side that the rider is on. */
static void mark_roll(const Aiming *aiming)
{
    const Rect bounds = body_bounds(&aiming->core);
    const bool is_east = 2 * (aiming->span.to.x - bounds.x) >= bounds.width;
    const int range = aiming->attack->range;
    mark_own(aiming, is_anywhere);
    FOR_EACH_CELL (cell, ((Rect){is_east ? bounds.x + bounds.width : bounds.x - range, bounds.y, range,
                                 bounds.height})) {
        mark(aiming, cell);
    }
}

static Direction dominant_side(Span span)
{
    const Point delta = point_sub(span.to, span.from);
    return direction_toward((Point){0, 0},
                            abs(delta.x) >= abs(delta.y) ? (Point){delta.x, 0} : (Point){0, delta.y});
}

/* The side that it strikes to: that of its arc, if it has one. */
static Direction side_for(const Game *game, Entity attacker, const AttackDef *attack, Span span)
{
    const Direction facing = facing_of(game, attacker);
    if (attack->arc == ARC_ANY) {
        return dominant_side(span);
    }
    return attack->arc == ARC_FRONT ? facing : direction_opposite(facing);
}

bool aim_attack(const Game *game, Entity attacker, int attack, const Body *prey, WindUp *wind_up,
                Area *outline)
{
    static void (*const MARKERS[])(const Aiming *) = {
        [ATTACK_STOMP] = mark_stomp,   [ATTACK_SWEEP] = mark_sweep,   [ATTACK_CHARGE] = mark_charge,
        [ATTACK_THROW] = mark_throw,   [ATTACK_BREATH] = mark_breath, [ATTACK_SHOT] = mark_shot,
        [ATTACK_SWAT] = mark_swat,     [ATTACK_SHAKE] = mark_shake,   [ATTACK_ROLL] = mark_roll,
        [ATTACK_SCRAPE] = mark_scrape,
    };
    const Body core = body_core(body_of(game, attacker));
    const AttackDef *def = &def_of(game, attacker)->attacks.items[attack];
    Span span = body_span(&core, prey);
    const bool is_in_reach = span.steps <= def->range || attack_answers_rider(def);
    if (!is_in_reach) {
        span.to = line_cell(span.from, span.to, def->range);
        span.steps = def->range;
    }
    const Aiming aiming = {game,    attacker, def, core, span, side_for(game, attacker, def, span),
                           wind_up, outline};
    *outline = area_around(core.at);
    *wind_up =
        (WindUp){.attack = attack, .marks = area_around(core.at), .aim = span.to, .direction = aiming.side};
    MARKERS[def->kind](&aiming);
    wind_up->is_at_cover = !area_touches(&wind_up->marks, prey->size.shape, prey->at);
    /* What is hurled at one behind a carcass wears the carcass down. */
    const bool hits_cover = effect_has(&def->effect, STEP_DAMAGE) && def->range > 2 &&
                            area_has(&wind_up->marks, shot_end(game, span.from, span.to));
    const bool is_in_arc =
        def->arc == ARC_ANY || dot(point_sub(span.to, span.from), point_step((Point){0, 0}, aiming.side)) > 0;
    return is_in_reach && is_in_arc && (!wind_up->is_at_cover || hits_cover);
}
