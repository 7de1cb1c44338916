#include "rules/marks.h"

#include "rules/facts.h"
#include "rules/placement.h"
#include "rules/senses.h"
#include "rules/sides.h"
#include "rules/status.h"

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
    const bool is_reached = sees_cell(game, aiming->attacker, cell) || point_equal(cell, aiming->span.to);
    area_add(aiming->outline, cell);
    if (can_hit && is_reached && !body_covers(&aiming->core, cell)) {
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
        if (hits_wall || ecs_has(aiming->game->world, occupant_at(aiming->game, cell), Carcass)) {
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

/* Turns for the hero to get clear of the marks on open floor, going round the attacker. */
static int turns_to_escape(const Game *game, Entity attacker, const Area *marks)
{
    const Body hero = body_of(game, game->hero);
    const Body body = body_of(game, attacker);
    Area frontier = area_around(hero.at);
    area_add(&frontier, hero.at);
    Area reached = frontier;
    Area taken = area_around(body.at);
    for (ShapeWalk walk = shape_walk(body.size.shape, body.at); shape_next(&walk);) {
        area_add(&taken, walk.cell);
    }
    for (int steps = 0; steps < EFFECT_MAX_REACH; steps++) {
        Area next = area_around(hero.at);
        for (AreaWalk walk = area_walk(&frontier); area_next(&walk);) {
            if (!area_touches(marks, hero.size.shape, walk.cell)) {
                return def_of(game, game->hero)->speed == SPEED_SLOW ? int_max(0, 2 * steps - 1) : steps;
            }
            for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
                const Point to = point_step(walk.cell, direction);
                if (!area_has(&reached, to) && !area_touches(&taken, hero.size.shape, to)) {
                    area_add(&reached, to);
                    area_add(&next, to);
                }
            }
        }
        frontier = next;
    }
    return AREA_SIDE / 2;
}

static Direction dominant_side(Span span)
{
    const Point delta = point_sub(span.to, span.from);
    return direction_toward((Point){0, 0},
                            abs(delta.x) >= abs(delta.y) ? (Point){delta.x, 0} : (Point){0, delta.y});
}

static bool aim_attack(const Game *game, Entity attacker, int attack, WindUp *wind_up)
{
    static void (*const MARKERS[])(const Aiming *) = {
        [ATTACK_STOMP] = mark_stomp, [ATTACK_SWEEP] = mark_sweep,   [ATTACK_CHARGE] = mark_charge,
        [ATTACK_THROW] = mark_throw, [ATTACK_BREATH] = mark_breath, [ATTACK_SHOT] = mark_shot,
    };
    const Entity target = target_of(game, attacker);
    const Body prey = body_core(body_of(game, target));
    const Body core = body_core(body_of(game, attacker));
    const Span span = body_span(&core, &prey);
    const AttackDef *def = &def_of(game, attacker)->attacks.items[attack];
    if (span.steps > def->range) {
        return false;
    }
    Area outline = area_around(core.at);
    const Aiming aiming = {game, attacker, def, core, span, dominant_side(span), wind_up, &outline};
    *wind_up = (WindUp){.attack = attack,
                        .marks = area_around(core.at),
                        .aim = span.to,
                        .direction = aiming.side,
                        .target = target == game->hero ? 0 : serial_of(game, target)};
    MARKERS[def->kind](&aiming);
    /* What is hurled at one behind a carcass wears the carcass down. */
    wind_up->is_at_cover = !area_touches(&wind_up->marks, prey.size.shape, prey.at);
    if (wind_up->is_at_cover && !(effect_has(&def->effect, STEP_DAMAGE) && def->range > 2 &&
                                  area_has(&wind_up->marks, shot_end(game, span.from, span.to)))) {
        return false;
    }
    /* A wall is left unmarked, but is no way out. No one but the hero tries to leave. */
    const int needed = target == game->hero ? turns_to_escape(game, attacker, &outline) : 0;
    const int warning = creature_is_large(def_of(game, attacker)) ? perks_of(game, target)->warning : 0;
    wind_up->lands_at = deadline(game, int_max(def->windup, needed) + warning);
    return true;
}

static bool moves_attacker(const AttackDef *attack)
{
    return attack->kind == ATTACK_CHARGE || effect_has(&attack->effect, STEP_BLINK);
}

bool begin_wind_up(Game *game, Entity attacker)
{
    MarkedAttacks *attacks = ecs_get(game->world, attacker, MarkedAttacks);
    const CreatureDef *def = def_of(game, attacker);
    for (int i = 0; i < def->attacks.count; i++) {
        const AttackDef *attack = &def->attacks.items[i];
        const bool is_pinned = moves_attacker(attack) && has_status(game, attacker, STATUS_HELD);
        WindUp aimed;
        if (attacks->ready_at[i] <= game->round && !is_pinned && aim_attack(game, attacker, i, &aimed)) {
            attacks->ready_at[i] = aimed.lands_at + attack->cooldown;
            ecs_defer_add_id(game->world, attacker, ECS_ID_WindUp, &aimed);
            emit(game, attacker, target_of(game, attacker),
                 (Fact){.kind = FACT_MARKED,
                        .attack = attack,
                        .to = aimed.aim,
                        .amount = aimed.lands_at - deadline(game, 0)});
            return true;
        }
    }
    return false;
}

void spoil_wind_up(Game *game, Entity entity)
{
    WindUp *wind_up = ecs_get(game->world, entity, WindUp);
    if (wind_up != NULL && wind_up->lands_at != 0) {
        /* So that several steps of one push are told of once. */
        wind_up->lands_at = 0;
        emit(game, entity, NO_ENTITY, (Fact){.kind = FACT_SPOILED});
        ecs_defer_remove(game->world, entity, WindUp);
    }
}

void stretch_wind_ups(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(WindUp), ECS_NONE); ecs_next(&q);) {
        WindUp *wind_up = ecs_column(&q, WindUp);
        for (int i = 0; i < q.count; i++) {
            const int needed = turns_to_escape(game, q.entities[i], &wind_up[i].marks);
            if (needed > 0 && wind_up[i].lands_at != 0) {
                wind_up[i].lands_at = int_max(wind_up[i].lands_at, game->round + 1 + needed);
            }
        }
    }
}
