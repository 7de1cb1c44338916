#include "rules/marks.h"

#include "rules/placement.h"
#include "rules/report.h"
#include "rules/senses.h"

#include "underfoot/game/force.h"

/* An attack while it is being aimed. */
typedef struct Aiming {
    const Game *game;
    Entity monster;
    const AttackDef *attack;
    Body core;
    Span span; /* from the core to the hero */
    Direction side;
    WindUp *wind_up;
    Area *outline; /* what it would mark with no walls about */
} Aiming;

/* Marks a cell that the attacker can see, unless it is a wall that the attack would not break. */
static void mark(const Aiming *aiming, Point cell)
{
    const Game *game = aiming->game;
    const bool can_hit = !terrain_is_opaque(ground_at(game, cell)) ||
                         (aiming->attack->effect.breaks && terrain_can_break(&game->floor.terrain, cell));
    const bool is_reached =
        monster_sees_cell(game, aiming->monster, cell) || point_equal(cell, aiming->span.to);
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

/* The cell of the body with the clearest line to the hero, since the nearest may be behind a wall. */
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
    const int to_hero = point_distance(muzzle, aiming->span.to);
    for (int step = 1; step <= to_hero + aiming->attack->range - aiming->span.steps; step++) {
        const Point cell = line_cell(muzzle, aiming->span.to, step);
        mark(aiming, cell);
        /* Short of the hero, who is in sight, a wall on the line is only a corner that it clips. */
        const bool hits_wall = step > to_hero && terrain_is_opaque(ground_at(aiming->game, cell));
        if (hits_wall || ecs_has(aiming->game->world, occupant_at(aiming->game, cell), Carcass)) {
            return;
        }
    }
}

/* The lane ends where the terrain stops the body, or drops it. */
static void mark_charge(const Aiming *aiming)
{
    const Game *game = aiming->game;
    const Mould mould = mould_of(game, aiming->monster);
    WindUp *wind_up = aiming->wind_up;
    Point at = aiming->core.at;
    for (Footing footing = FOOTING_FIRM; footing == FOOTING_FIRM && wind_up->run < aiming->attack->range;) {
        at = point_step(at, aiming->side);
        footing = terrain_bears(&game->floor.terrain, mould.mover, mould.size.shape, at);
        wind_up->run++;
        for (ShapeWalk walk = shape_walk(mould.size.shape, at); shape_next(&walk);) {
            const bool is_smashed = aiming->attack->effect.breaks &&
                                    terrain_is_solid(ground_at(game, walk.cell)) &&
                                    terrain_can_break(&game->floor.terrain, walk.cell);
            area_add(aiming->outline, walk.cell);
            if ((footing != FOOTING_BLOCKED || is_smashed) && !body_covers(&aiming->core, walk.cell)) {
                area_add(&wind_up->marks, walk.cell);
            }
        }
    }
}

/* Steps for the hero to get clear of the marks on open floor, going round the attacker. */
static int steps_to_escape(const Game *game, Entity attacker, const Area *marks)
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
                return steps;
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

bool aim_attack(const Game *game, Entity monster, int attack, WindUp *wind_up)
{
    static void (*const MARKERS[])(const Aiming *) = {
        [ATTACK_STOMP] = mark_stomp, [ATTACK_SWEEP] = mark_sweep,   [ATTACK_CHARGE] = mark_charge,
        [ATTACK_THROW] = mark_throw, [ATTACK_BREATH] = mark_breath, [ATTACK_SHOT] = mark_shot,
    };
    const Body hero = body_of(game, game->hero);
    const Body core = body_core(body_of(game, monster));
    const Span span = body_span(&core, &hero);
    const AttackDef *def = &def_of(game, monster)->attacks.items[attack];
    if (span.steps > def->range) {
        return false;
    }
    Area outline = area_around(core.at);
    const Aiming aiming = {game, monster, def, core, span, dominant_side(span), wind_up, &outline};
    *wind_up =
        (WindUp){.attack = attack, .marks = area_around(core.at), .aim = span.to, .direction = aiming.side};
    MARKERS[def->kind](&aiming);
    /* What is hurled at a hero behind a carcass wears the carcass down. */
    const Point end = shot_end(game, span.from, span.to);
    const bool hits_cover = def->effect.damage > 0 && def->range > 2 && area_has(&wind_up->marks, end);
    if (!area_touches(&wind_up->marks, hero.size.shape, hero.at) && !hits_cover) {
        return false;
    }
    /* A wall is left unmarked, but is no way out. */
    const int needed = steps_to_escape(game, monster, &outline);
    const int warning = warning_of(&game->perks, def_of(game, monster));
    wind_up->lands_at = deadline(game, int_max(def->windup, needed) + warning);
    return true;
}

void spoil_wind_up(Game *game, Entity entity)
{
    WindUp *wind_up = ecs_get(game->world, entity, WindUp);
    if (wind_up != NULL && wind_up->lands_at != 0) {
        /* So that several steps of one push are told of once. */
        wind_up->lands_at = 0;
        tell_seen(game, entity, TONE_GOOD, "%s loses its aim.", name_of(game, entity).text);
        ecs_defer_remove(game->world, entity, WindUp);
    }
}

void stretch_wind_ups(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(WindUp), ECS_NONE); ecs_next(&q);) {
        WindUp *wind_up = ecs_column(&q, WindUp);
        for (int i = 0; i < q.count; i++) {
            const int needed = steps_to_escape(game, q.entities[i], &wind_up[i].marks);
            if (needed > 0 && wind_up[i].lands_at != 0) {
                wind_up[i].lands_at = int_max(wind_up[i].lands_at, game->round + 1 + needed);
            }
        }
    }
}
