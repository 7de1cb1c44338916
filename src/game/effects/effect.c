#include "effects/effect.h"

#include "rules/anger.h"
#include "rules/facts.h"
#include "rules/reach.h"

#define STEP_RULE(KIND, key, ...) &RULE_##key,

static const StepRule *const STEP_RULES[] = {EFFECT_STEPS(STEP_RULE)};

Casting casting_over(const Game *game, Entity source, const Effect *effect, const Area *area, Point aim)
{
    const Body from = body_core(body_of(game, source));
    const Body to = body_of_cell(aim);
    return (Casting){.source = source,
                     .effect = effect,
                     .area = *area,
                     .aim = aim,
                     .away = body_direction(&from, &to),
                     .strength = 1};
}

/* Turns a casting on one party, whose body may be gone. */
static void aim_at(const Game *game, Casting *casting, Victim party, int radius)
{
    const bool has_body = ecs_has(game->world, party.entity, Footprint);
    const Body core = has_body ? body_core(body_of(game, party.entity)) : body_of_cell(party.at);
    casting->area = area_around(core.at);
    casting->aim = party.at;
    casting->only = radius == 0 ? party : (Victim){0};
    FOR_EACH_CELL (cell, rect_grow(body_bounds(&core), radius)) {
        const Point nearest = body_nearest_cell(&core, cell);
        if (point_distance(nearest, cell) <= radius && is_line_clear(game, nearest, cell)) {
            area_add(&casting->area, cell);
        }
    }
}

static Victim self_of(const Game *game, Entity source)
{
    const Body core = body_core(body_of(game, source));
    return (Victim){source, tenderest_cell(game, source, body_nearest_cell(&core, core.at)), 0};
}

Casting casting_on_self(const Game *game, Entity source, const Effect *effect)
{
    Casting casting = {.source = source, .effect = effect, .strength = 1};
    aim_at(game, &casting, self_of(game, source), 0);
    return casting;
}

static void aim_ahead(const Game *game, Casting *casting, int length)
{
    const Body own = body_of(game, casting->source);
    casting->area = area_around(own.at);
    casting->only = (Victim){0};
    casting->aim = own.at;
    for (int i = 0; i < length && !terrain_is_solid(ground_at(game, point_step(casting->aim, casting->away)));
         i++) {
        casting->aim = point_step(casting->aim, casting->away);
        area_add(&casting->area, casting->aim);
    }
}

/* The casting as it is for one step, which may name a recipient of its own. */
static Casting redirect(const Game *game, const Casting *whole, const EffectStep *step)
{
    Casting casting = *whole;
    if (step->on == ON_AHEAD) {
        aim_ahead(game, &casting, step->length);
    } else if (step->on == ON_SELF) {
        aim_at(game, &casting, self_of(game, whole->source), step->radius);
    } else if (step->on == ON_MOUNT) {
        aim_at(game, &casting, (Victim){mount_of(game), body_of(game, game->hero).at, 0}, step->radius);
    } else if (step->on == ON_OTHER &&
               (whole->other.entity != NO_ENTITY || whole->only.entity != NO_ENTITY)) {
        aim_at(game, &casting, whole->other, step->radius);
    } else if (step->radius > 0) {
        aim_at(game, &casting, (Victim){whole->only.entity, whole->aim, 0}, step->radius);
    }
    return casting;
}

static Victims list_victims(const Game *game, const Casting *casting)
{
    Victims victims = {0};
    if (casting->only.entity != NO_ENTITY) {
        array_push(&victims, casting->only);
        return victims;
    }
    for (AreaWalk walk = area_walk(&casting->area); area_next(&walk);) {
        if (occupant_at(game, walk.cell) != casting->source) {
            victims_add(game, &victims, walk.cell, (Hit){.source = casting->source, .harm = HARM_HIT});
        }
    }
    const Point seat = body_of(game, game->hero).at;
    if (game->mount != 0 && casting->source != game->hero && area_has(&casting->area, seat)) {
        array_push(&victims, (Victim){game->hero, seat, 0});
    }
    return victims;
}

static bool do_step(Game *game, const Casting *casting, const EffectStep *step, Victim victim)
{
    EffectStep scaled = *step;
    scaled.amount *= casting->strength;
    return STEP_RULES[step->kind]->run(game, casting, &scaled, victim);
}

/* All are listed first, so that one pushed into or out of the area is neither hit twice nor missed. */
static bool affect_bodies(Game *game, const Casting *casting, const EffectStep *first, const EffectStep *end)
{
    Victims victims = list_victims(game, casting);
    bool any = false;
    FOR_EACH (const Victim, victim, &victims) {
        const bool is_carcass = ecs_has(game->world, victim->entity, Inert);
        bool changed = false;
        for (const EffectStep *step = first; step != end && is_alive(game, victim->entity); step++) {
            changed |= (!is_carcass || STEP_RULES[step->kind]->scope == SCOPE_BODIES) &&
                       do_step(game, casting, step, *victim);
        }
        /* What it does to itself gives no one away. */
        if (changed && victim->entity != casting->source) {
            alert(game, victim->entity);
        }
        any |= changed;
    }
    array_free(&victims);
    return any;
}

static bool is_on_bodies(const EffectStep *step)
{
    return STEP_RULES[step->kind]->scope != SCOPE_ONCE;
}

/* Whether it is the first of a row of steps that are done round something, or ahead of it. */
static bool begins_burst(const Effect *effect, const EffectStep *step)
{
    return (step->radius > 0 || step->on == ON_AHEAD) &&
           (step == effect->items || !steps_share_reach(step - 1, step));
}

static void tell_of_burst(Game *game, const Casting *casting, const EffectStep *first)
{
    const EffectStep *end = casting->effect->items + casting->effect->count;
    Effect steps = {first, 0};
    while (first + steps.count != end && steps_share_reach(first, first + steps.count)) {
        steps.count++;
    }
    const int damage = effect_damage(&steps);
    show_burst(game, casting->source, casting->effect, &casting->area, casting->aim);
    note_burst(game, casting->source, steps, &casting->area, damage * casting->strength);
}

bool cast(Game *game, const Casting *casting)
{
    refuse(game, REFUSAL_NO_EFFECT, NO_ENTITY);
    if (casting->effect->count == 0) {
        return false;
    }
    const EffectStep *end = casting->effect->items + casting->effect->count;
    bool changed = false;
    for (const EffectStep *step = casting->effect->items; step != end;) {
        if (step->on == ON_MOUNT && game->mount == 0) {
            step++;
            continue;
        }
        const Casting own = redirect(game, casting, step);
        /* Steps in a row on the same bodies are done to one body after another. */
        const EffectStep *next = step + 1;
        while (next != end && is_on_bodies(step) && is_on_bodies(next) && steps_share_reach(step, next)) {
            next++;
        }
        if (begins_burst(casting->effect, step)) {
            tell_of_burst(game, &own, step);
        }
        changed |= is_on_bodies(step) ? affect_bodies(game, &own, step, next)
                                      : do_step(game, &own, step, (Victim){0});
        step = next;
    }
    return changed;
}
