#include "motion/cue.h"

enum {
    /* A prop that reaches further than this shoots, and does not fall. */
    LONGEST_FALL = 5
};

Rect event_core(const Event *event)
{
    const Body *body = &event->likeness.view.body;
    return likeness_exists(&event->likeness) ? shape_bounds(body->size.shape, body->at)
                                             : rect_around(event->fact.to, 0);
}

const EffectStep *event_step(const Event *event, StepKind kind)
{
    for (int i = 0; event->effect != NULL && i < event->effect->count; i++) {
        if (event->effect->items[i].kind == kind) {
            return &event->effect->items[i];
        }
    }
    return NULL;
}

static bool does(const Event *event, StepKind kind)
{
    return event_step(event, kind) != NULL;
}

/* 0 if no step of its effect is done ahead of the subject. */
static int reach_ahead(const Event *event)
{
    int reach = 0;
    for (int i = 0; event->effect != NULL && i < event->effect->count; i++) {
        const EffectStep *step = &event->effect->items[i];
        reach = step->on == ON_AHEAD ? int_max(reach, step->length) : reach;
    }
    return reach;
}

bool event_topples_prop(const Event *event)
{
    return event->fact.kind == FACT_IMPACT && party_is_prop(event->fact.subject) && reach_ahead(event) > 0 &&
           reach_ahead(event) <= LONGEST_FALL && !does(event, STEP_ROLL);
}

bool event_leaves_remains(const Event *event)
{
    const CreatureView *dead = &event->likeness.view;
    if (!likeness_exists(&event->likeness) || event->fact.subject.is_carcass) {
        return false;
    }
    return dead->def->carcass > 0 || (size_stature(dead->body.size) > 1 && dead->def->bursts.count == 0);
}

static AttackLook look_of_skill(const Event *event)
{
    if (does(event, STEP_MOUNT)) {
        return does(event, STEP_DAMAGE) ? LOOK_POUNCE : LOOK_TETHER;
    }
    if (does(event, STEP_TAUNT)) {
        return LOOK_ROAR;
    }
    return does(event, STEP_PLACE) || does(event, STEP_RAISE) ? LOOK_SLAM : LOOK_THRUST;
}

static AttackLook look_of_missile(const Event *event)
{
    if (does(event, STEP_PULL)) {
        return LOOK_TETHER;
    }
    if (does(event, STEP_BREAKS) || does(event, STEP_RAISE) || does(event, STEP_HURL)) {
        return LOOK_ROCK;
    }
    if (does(event, STEP_DAMAGE)) {
        return LOOK_ARROW;
    }
    return does(event, STEP_KNOCKBACK) ? LOOK_ROAR : LOOK_SPELL;
}

static AttackLook look_of_burst(const Event *event)
{
    if (reach_ahead(event) > LONGEST_FALL) {
        return LOOK_ARROW;
    }
    if (reach_ahead(event) > 0) {
        return does(event, STEP_RAISE) ? LOOK_SPRAY : LOOK_SLAM;
    }
    if (does(event, STEP_RAISE)) {
        return terrain_is_solid(event_step(event, STEP_RAISE)->terrain) ? LOOK_SLAM : LOOK_GLOB;
    }
    if (does(event, STEP_DAMAGE)) {
        return does(event, STEP_BREAKS) && !does(event, STEP_KNOCKBACK) ? LOOK_BLAST : LOOK_STOMP;
    }
    if (does(event, STEP_LURE) || does(event, STEP_KNOCKBACK)) {
        return LOOK_ROAR;
    }
    return does(event, STEP_STUN) ? LOOK_SPRAY : LOOK_SPELL;
}

AttackLook event_look(const Event *event)
{
    if (event->fact.attack != NULL) {
        return event->fact.attack->look;
    }
    switch (event->fact.kind) {
    case FACT_SKILL:
        return look_of_skill(event);
    case FACT_SHOT:
        return look_of_missile(event);
    case FACT_IMPACT:
        return look_of_burst(event);
    default:
        return LOOK_THRUST;
    }
}

int look_pace(AttackLook look)
{
    static const int PACES[LOOK_COUNT] = {
        [LOOK_SLAM] = 28, [LOOK_STOMP] = 35, [LOOK_CHARGE] = 42, [LOOK_BLAST] = 22,
        [LOOK_ROAR] = 24, [LOOK_GLOB] = 30,  [LOOK_SPRAY] = 26,  [LOOK_ARROW] = 14,
    };
    return PACES[look];
}

int cue_spread_ms(const Cue *cue, Point cell)
{
    const bool has_flown = cue->event.fact.kind == FACT_SHOT || (!cue->is_swung && cue->look == LOOK_ARROW);
    return has_flown
               ? 0
               : int_clamp(rect_distance(cue->source, cell) - 1, 0, EFFECT_MAX_REACH) * look_pace(cue->look);
}

Millis death_thud(const Cue *cue)
{
    const CreatureView *dead = &cue->event.likeness.view;
    const int falling = size_stature(dead->body.size) > 1 ? FALLING_MS : FALLING_MS / 2;
    return cue->moment + (dead->is_great_beast ? THROES_MS : 0) + falling * 2 / 3;
}
