#include "map/motion.h"

enum {
    MOST_CUES = 256,
    /* Blows of one turn are shown one after another. */
    BEAT_MS = 70,
    LAST_BEAT_MS = 4 * BEAT_MS,
    /* It slides as a creature does, under an id that none has. */
    CAMERA = -1,
    /* On each side of the middle, at the usual zoom and with room for a label. */
    ROWS_SHOWN = 6,
    COLUMNS_SHOWN = 11,
    /* Left between the hero and that edge. */
    LEAST_SHOWN = 3,
};

/* 0 for events that are not shown. */
static int duration_ms(FactKind kind)
{
    static const int DURATIONS[] = {
        [FACT_MOVED] = 130, [FACT_STRUCK] = 150, [FACT_SHOT] = 170,  [FACT_HURT] = 900,   [FACT_HEALED] = 900,
        [FACT_DIED] = 500,  [FACT_IMPACT] = 380, [FACT_BROKE] = 500, [FACT_MAIMED] = 600,
    };
    return (int)kind < COUNT_OF(DURATIONS) ? DURATIONS[kind] : 0;
}

void motion_add(Motion *motion, const Events *events, bool is_reduced)
{
    int delay = -BEAT_MS;
    FOR_EACH (const Event, event, events) {
        if (event->fact.kind == FACT_ARRIVED) {
            motion->cues.count = 0;
        }
        if (event->fact.kind == FACT_STRUCK || event->fact.kind == FACT_SHOT ||
            event->fact.kind == FACT_IMPACT) {
            delay = int_min(delay + BEAT_MS, LAST_BEAT_MS);
        }
        const bool is_wanted =
            !is_reduced || event->fact.kind == FACT_HURT || event->fact.kind == FACT_HEALED;
        const bool has_place = event->fact.kind != FACT_HURT || !event->fact.subject.is_unseen;
        if (is_wanted && has_place && duration_ms(event->fact.kind) > 0 && motion->cues.count < MOST_CUES) {
            array_push(&motion->cues, (Cue){*event, motion->now + int_max(0, delay)});
        }
    }
}

void motion_advance(Motion *motion, Millis now)
{
    motion->now = now;
    int kept = 0;
    FOR_EACH (const Cue, cue, &motion->cues) {
        if (now < cue->start + duration_ms(cue->event.fact.kind)) {
            motion->cues.items[kept++] = *cue;
        }
    }
    motion->cues.count = kept;
}

int motion_progress(const Motion *motion, const Cue *cue)
{
    const Millis age = motion->now - cue->start;
    return age < 0 ? -1 : (int)(age * FINE / int_max(1, duration_ms(cue->event.fact.kind)));
}

/* The sum, over a creature's cues of one kind, of the way from `to` back to `from`, times a weight. */
static Point displacement(const Motion *motion, FactKind kind, int creature, int (*weight)(int progress))
{
    Point sum = {0};
    FOR_EACH (const Cue, cue, &motion->cues) {
        if (cue->event.fact.kind == kind && cue->event.fact.subject.id == creature) {
            const Point way = point_sub(cue->event.fact.from, cue->event.fact.to);
            const int part = weight(int_max(0, motion_progress(motion, cue)));
            sum = point_add(sum, (Point){way.x * part, way.y * part});
        }
    }
    return sum;
}

static int ease_out(int progress)
{
    return (FINE - progress) * (FINE - progress) / FINE;
}

static int there_and_back(int progress)
{
    return -int_min(progress, FINE - progress) * 2 / 3;
}

Point motion_slide(const Motion *motion, int creature)
{
    return displacement(motion, FACT_MOVED, creature, ease_out);
}

Point motion_lunge(const Motion *motion, int creature)
{
    return displacement(motion, FACT_STRUCK, creature, there_and_back);
}

Point motion_shake(const Motion *motion)
{
    static const Point JOLTS[] = {{0, 4}, {-3, -3}, {3, 2}, {-1, -4}, {-2, 3}, {3, -2}};
    int strength = 0;
    FOR_EACH (const Cue, cue, &motion->cues) {
        const int progress = motion_progress(motion, cue);
        if (cue->event.fact.kind == FACT_IMPACT && cue->event.fact.amount > 1 && progress >= 0) {
            strength = int_max(strength, cue->event.fact.amount * 4 * ease_out(progress) / FINE);
        }
    }
    const Point jolt = JOLTS[motion->now / 35 % COUNT_OF(JOLTS)];
    return (Point){jolt.x * strength, jolt.y * strength};
}

int motion_flash(const Motion *motion, int creature)
{
    int flash = 0;
    FOR_EACH (const Cue, cue, &motion->cues) {
        const int progress = motion_progress(motion, cue);
        if (cue->event.fact.kind == FACT_HURT && cue->event.fact.subject.id == creature && progress >= 0) {
            flash = int_max(flash, FINE - 4 * progress);
        }
    }
    return flash;
}

static int lean_along(int hero, int start, int length, int shown)
{
    const int before = int_min(0, start - (hero - shown));
    const int after = int_max(0, start + length - 1 - (hero + shown));
    return int_clamp(before + after, LEAST_SHOWN - shown, shown - LEAST_SHOWN);
}

/* Toward the great beast, or else the nearest giant. */
static Point lean_for(const View *view)
{
    const CreatureView *giant = NULL;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast || (giant == NULL && creature->body.size.shape.bits > 1)) {
            giant = creature;
        }
    }
    if (giant == NULL) {
        return (Point){0, 0};
    }
    const Point hero = rect_center(body_bounds(&view->hero.body));
    const Rect core = shape_bounds(giant->body.size.shape, giant->body.at);
    return (Point){lean_along(hero.x, core.x, core.width, COLUMNS_SHOWN),
                   lean_along(hero.y, core.y, core.height, ROWS_SHOWN)};
}

void motion_lean(Motion *motion, const View *view, bool is_reduced)
{
    const Fact slide = {.kind = FACT_MOVED, .subject.id = CAMERA, .from = motion->lean, .to = lean_for(view)};
    motion->lean = slide.to;
    if (!is_reduced && !point_equal(slide.from, slide.to)) {
        array_push(&motion->cues, (Cue){{.fact = slide}, motion->now});
    }
}

Point motion_lean_lag(const Motion *motion)
{
    return motion_slide(motion, CAMERA);
}
