#include "motion/timeline.h"

enum {
    /* From one landing to the next. */
    BEAT_MS = 55,
    CHAIN_BEAT_MS = 110,
    HIT_STOP_MS = 70,
    FLINCH_MS = 40,
    STEP_MS = 130,
    GIANT_STEP_MS = 200,
    /* By then a step looks done. */
    STEP_TAKEN_MS = 80,
    SLIDE_MS = 42,
    LEAP_MS = 250,
    FALL_MS = 240,
    TAUNT_MS = 160,
};

/* Its times count from the start of the turn. */
typedef struct Timeline {
    Cue *first;
    Cue *cause;     /* the latest action, or NULL */
    Cue *swing;     /* the one that began it */
    Millis reached; /* when that action begins to tell */
    Millis horizon; /* when all so far has taken effect */
    Millis stepped; /* when all steps so far look done */
} Timeline;

static Millis later(Millis a, Millis b)
{
    return a > b ? a : b;
}

static bool is_giant(const Event *event)
{
    return size_stature(event->likeness.view.body.size) > 1;
}

/* When its subject can do, or suffer, something else. */
static Millis frees_at(const Cue *cue)
{
    switch (cue->event.fact.kind) {
    case FACT_MOVED:
        return cue->passage == PASSAGE_STEP ? cue->moment + STEP_TAKEN_MS : cue->end;
    case FACT_HURT:
        return cue->moment + int_max(cue->stop, FLINCH_MS);
    default:
        return cue->moment + (event_topples_prop(&cue->event) ? FALL_MS / 2 : 0);
    }
}

static Millis subject_ready(const Timeline *line, const Cue *cue)
{
    const int id = cue->event.fact.subject.id;
    Millis ready = 0;
    for (const Cue *earlier = line->first; id != 0 && earlier != cue; earlier++) {
        ready = earlier->event.fact.subject.id == id ? later(ready, frees_at(earlier)) : ready;
    }
    return ready;
}

/* When the latest action gets to that cell. */
static Millis arrival_at(const Timeline *line, Point cell)
{
    return line->cause != NULL ? line->reached + cue_spread_ms(line->cause, cell) : 0;
}

static int death_ms(const Event *event)
{
    if (event->likeness.view.is_great_beast) {
        return 2300;
    }
    return body_is_large(&event->likeness.view.body) ? 950 : 520;
}

/* From its moment to its end, for all but moves and missiles. */
static int lingering_ms(const Event *event)
{
    static const int LINGERING[FACT_KIND_COUNT] = {
        [FACT_STRUCK] = 190,    [FACT_IMPACT] = 800,   [FACT_HURT] = 900,    [FACT_HEALED] = 900,
        [FACT_FORTIFIED] = 900, [FACT_MARKED] = 240,   [FACT_CRASHED] = 550, [FACT_STATUS] = 420,
        [FACT_GREW] = 320,      [FACT_SHRANK] = 320,   [FACT_BROKE] = 600,   [FACT_RAISED] = 350,
        [FACT_MAIMED] = 750,    [FACT_TURNED] = 180,   [FACT_ANGERED] = 600, [FACT_GOADED] = 190,
        [FACT_PUSHED] = 190,    [FACT_HURLED] = 190,   [FACT_QUAKED] = 700,  [FACT_RAGED] = 700,
        [FACT_NERVE] = 500,     [FACT_SKILL] = 450,    [FACT_USED] = 450,    [FACT_WOKE] = 500,
        [FACT_CAST] = 500,      [FACT_SUMMONED] = 400, [FACT_CHANGED] = 900, [FACT_MERGED] = 400,
        [FACT_SEVERED] = 500,   [FACT_TOOK] = 550,     [FACT_FLED] = 400,    [FACT_TRIGGERED] = 200,
        [FACT_FELL] = 520,      [FACT_CALMED] = 550,
    };
    if (event->fact.kind == FACT_DIED) {
        return death_ms(event);
    }
    const bool fells_hero =
        event->fact.kind == FACT_HURT && event->fact.is_final && event->fact.subject.is_hero;
    return fells_hero ? 1300 : LINGERING[event->fact.kind];
}

static int flight_ms(const Cue *shot)
{
    const int cells = point_distance(shot->event.fact.from, shot->event.fact.to);
    switch (shot->look) {
    case LOOK_ROCK:
    case LOOK_GLOB:
    case LOOK_WEB:
        return 150 + 16 * cells;
    case LOOK_ARROW:
    case LOOK_TETHER:
    case LOOK_SPELL:
    case LOOK_ROAR:
        return 40 + 16 * cells;
    default:
        return 0;
    }
}

static int swing_ms(const Cue *cue)
{
    const Event *event = &cue->event;
    if (cue->look == LOOK_POUNCE || event_topples_prop(event)) {
        return cue->look == LOOK_POUNCE ? LEAP_MS : FALL_MS;
    }
    if (party_is_prop(event->fact.subject)) {
        return creature_has(event->fact.subject.def, TRAIT_OVERHEAD) ? FALL_MS : FLINCH_MS * 2;
    }
    if (event->fact.kind == FACT_SKILL && cue->look == LOOK_TETHER) {
        return 130;
    }
    return is_giant(event) ? 120 : 80;
}

/* Whether it is the rest of the latest action, as an item's missile is, or a missile's impact. */
static bool goes_on(const Timeline *line, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    if (line->cause == NULL || line->cause->event.fact.subject.id != fact->subject.id) {
        return false;
    }
    const FactKind before = line->cause->event.fact.kind;
    const bool is_of_item = before == FACT_USED || before == FACT_SKILL;
    const bool has_rolled = cue[-1].event.fact.kind == FACT_MOVED && party_is_prop(fact->subject);
    if (fact->kind == FACT_IMPACT) {
        return before == FACT_SHOT || is_of_item || has_rolled;
    }
    return is_of_item && (fact->kind == FACT_SHOT || fact->kind == FACT_HURLED);
}

static Rect source_of(const Cue *cue, bool has_flown)
{
    const Fact *fact = &cue->event.fact;
    if (fact->kind == FACT_STRUCK || fact->kind == FACT_PUSHED) {
        return rect_around(fact->from, 0);
    }
    const bool is_lobbed = cue->look == LOOK_ROCK || cue->look == LOOK_GLOB || cue->look == LOOK_WEB ||
                           cue->look == LOOK_SPELL || fact->attack == NULL;
    const bool spreads_from_aim = cue->look == LOOK_POUNCE || (has_flown && is_lobbed);
    return spreads_from_aim ? rect_around(fact->to, 0) : event_core(&cue->event);
}

static void lay_action(Timeline *line, Cue *cue)
{
    const Event *event = &cue->event;
    cue->look = event_look(event);
    cue->is_swung = !goes_on(line, cue);
    cue->source = source_of(cue, !cue->is_swung && line->cause->event.fact.kind == FACT_SHOT);
    if (cue->is_swung) {
        const bool is_prop = party_is_prop(event->fact.subject);
        const Millis beat = line->cause == NULL ? 0 : (is_prop ? CHAIN_BEAT_MS : BEAT_MS);
        const Millis ready = subject_ready(line, cue);
        cue->moment = later(later(ready + swing_ms(cue), line->horizon + beat), line->stepped);
        cue->start = cue->moment - swing_ms(cue);
        line->swing = cue;
    } else {
        cue->start = cue->moment = later(line->reached, subject_ready(line, cue));
    }
    const bool is_shot = event->fact.kind == FACT_SHOT;
    const bool is_taunt = event->fact.kind == FACT_SKILL && cue->look == LOOK_ROAR;
    line->reached = cue->moment + (is_shot ? flight_ms(cue) : 0) + (is_taunt ? TAUNT_MS : 0);
    cue->end = is_shot ? line->reached : cue->moment + lingering_ms(event);
    line->horizon = later(line->horizon, line->reached);
    line->cause = cue;
}

/* The subject's own action of that look, earlier in the turn, or NULL. */
static Cue *own_action(const Timeline *line, const Cue *cue, AttackLook look)
{
    for (Cue *earlier = line->first + (cue - line->first); earlier != line->first;) {
        earlier--;
        if (earlier->is_swung && earlier->event.fact.subject.id == cue->event.fact.subject.id) {
            return earlier->look == look ? earlier : NULL;
        }
    }
    return NULL;
}

static Passage passage_of(const Timeline *line, const Cue *cue)
{
    const Event *event = &cue->event;
    if (event->is_step) {
        return PASSAGE_STEP;
    }
    if (line->cause == NULL || cue[-1].event.fact.kind == FACT_THROWN ||
        cue[-1].event.fact.kind == FACT_HURLED || own_action(line, cue, LOOK_POUNCE) != NULL) {
        return PASSAGE_LEAP;
    }
    const Event *cause = &line->cause->event;
    if (event_step(cause, STEP_BLINK) != NULL || event_step(cause, STEP_SWAP) != NULL) {
        return PASSAGE_BLINK;
    }
    if (point_distance(event->fact.from, event->fact.to) > 1) {
        return event_step(cause, STEP_DIVE) != NULL ? PASSAGE_DIVE : PASSAGE_LEAP;
    }
    return own_action(line, cue, LOOK_CHARGE) != NULL ? PASSAGE_CHARGE : PASSAGE_SLIDE;
}

static int passage_ms(const Cue *cue)
{
    const int cells = point_distance(cue->event.fact.from, cue->event.fact.to);
    switch (cue->passage) {
    case PASSAGE_STEP:
        return is_giant(&cue->event) ? GIANT_STEP_MS : STEP_MS;
    case PASSAGE_SLIDE:
        return SLIDE_MS * cells;
    case PASSAGE_CHARGE:
        return look_pace(LOOK_CHARGE) * cells;
    default:
        return int_min(cells, 1) * int_min(LEAP_MS, STEP_MS + 30 * (cells - 1));
    }
}

/* A rider's move comes straight after its mount's, and takes the same time. */
static bool lay_carried(const Timeline *line, Cue *cue)
{
    if (cue == line->first || !cue->event.fact.subject.is_hero || cue->event.mount == 0) {
        return false;
    }
    const Cue *mount = cue - 1;
    cue->is_carried =
        cue_is(mount, FACT_MOVED, cue->event.mount) || cue_is(mount, FACT_TURNED, cue->event.mount);
    if (cue->is_carried) {
        cue->passage = mount->passage;
        cue->start = cue->moment = mount->moment;
        cue->end = mount->end;
    }
    return cue->is_carried;
}

static void lay_move(Timeline *line, Cue *cue)
{
    if (lay_carried(line, cue)) {
        return;
    }
    cue->passage = passage_of(line, cue);
    const Cue *pounce = cue->passage == PASSAGE_LEAP ? own_action(line, cue, LOOK_POUNCE) : NULL;
    if (pounce != NULL && cue[-1].event.fact.kind != FACT_THROWN) {
        /* The rules strike first and then move the body. To the eye, it is the other way about. */
        cue->start = cue->moment = pounce->start;
        cue->end = pounce->moment;
        return;
    }
    Millis earliest = cue->passage == PASSAGE_STEP ? line->horizon : arrival_at(line, cue->event.fact.from);
    earliest = cue->passage == PASSAGE_CHARGE ? 0 : earliest;
    cue->start = cue->moment = later(earliest, subject_ready(line, cue));
    cue->end = cue->moment + passage_ms(cue);
    if (cue->passage == PASSAGE_STEP || line->cause == NULL) {
        line->stepped = later(line->stepped, frees_at(cue));
        return;
    }
    Cue *charge = cue->passage == PASSAGE_CHARGE ? own_action(line, cue, LOOK_CHARGE) : NULL;
    if (charge != NULL) {
        /* It holds its pose all down the lane. */
        charge->stop = (int)(cue->end - charge->moment);
    }
    line->horizon = later(line->horizon, cue->end);
    line->reached = cue[-1].event.fact.kind == FACT_HURLED ? cue->end : line->reached;
}

static bool has_own_cell(FactKind kind)
{
    return kind == FACT_HURT || kind == FACT_BROKE || kind == FACT_RAISED;
}

static Point place_of(const Timeline *line, const Event *event)
{
    if (has_own_cell(event->fact.kind) && !event->fact.subject.is_unseen) {
        return event->fact.to;
    }
    const Point source = line->cause != NULL ? rect_center(line->cause->source) : event->fact.to;
    if (!likeness_exists(&event->likeness)) {
        return source;
    }
    const Body core = body_core(event->likeness.view.body);
    return body_nearest_cell(&core, source);
}

/* A giant's blow, and any that kills, hangs for an instant. */
static void stop_for_hit(const Timeline *line, Cue *wound)
{
    const Fact *fact = &wound->event.fact;
    const bool is_heavy = line->cause != NULL && is_giant(&line->cause->event) && fact->other.def != NULL;
    if (fact->amount > 0 && (is_heavy || fact->is_final) && wound->look != LOOK_CHARGE) {
        wound->stop = HIT_STOP_MS;
        if (line->swing != NULL && line->swing->moment == line->reached) {
            line->swing->stop = HIT_STOP_MS;
        }
    }
}

static void lay_consequence(Timeline *line, Cue *cue)
{
    const FactKind kind = cue->event.fact.kind;
    cue->look = line->cause != NULL ? line->cause->look : LOOK_THRUST;
    cue->source = line->cause != NULL ? line->cause->source : event_core(&cue->event);
    const bool is_own_idea = kind == FACT_MARKED || kind == FACT_TURNED || kind == FACT_WOKE;
    const Millis earliest = is_own_idea ? line->horizon : arrival_at(line, place_of(line, &cue->event));
    cue->start = cue->moment = later(earliest, subject_ready(line, cue));
    cue->end = cue->moment + lingering_ms(&cue->event);
    if (kind == FACT_HURT) {
        stop_for_hit(line, cue);
    } else if (kind == FACT_DIED && cue != line->first && cue[-1].event.fact.kind == FACT_FELL) {
        /* The fall is all that there is to see of it. */
        cue->end = cue->moment;
    }
    line->horizon = is_own_idea ? line->horizon : later(line->horizon, cue->moment);
}

static bool is_action(FactKind kind)
{
    switch (kind) {
    case FACT_STRUCK:
    case FACT_SHOT:
    case FACT_IMPACT:
    case FACT_USED:
    case FACT_SKILL:
    case FACT_PUSHED:
    case FACT_HURLED:
    case FACT_CAST:
    case FACT_GOADED:
        return true;
    default:
        return false;
    }
}

static void place_in_time(Cue *cue, Millis now, Millis length)
{
    const bool is_travel = cue->event.fact.kind == FACT_MOVED || cue->event.fact.kind == FACT_SHOT;
    const Millis lingers = cue->end - cue->moment;
    cue->start = now + cue->start * LONGEST_TURN_MS / length;
    cue->end = now + cue->end * LONGEST_TURN_MS / length;
    cue->moment = now + cue->moment * LONGEST_TURN_MS / length;
    cue->end = is_travel ? cue->end : cue->moment + lingers;
}

void timeline_lay(Cues *cues, int first, Millis now)
{
    Timeline line = {.first = first < cues->count ? &cues->items[first] : NULL};
    Millis length = LONGEST_TURN_MS;
    for (int i = first; i < cues->count; i++) {
        Cue *cue = &cues->items[i];
        if (is_action(cue->event.fact.kind)) {
            lay_action(&line, cue);
        } else if (cue->event.fact.kind == FACT_MOVED) {
            lay_move(&line, cue);
        } else {
            lay_consequence(&line, cue);
        }
        length = later(length, cue->moment);
    }
    for (int i = first; i < cues->count; i++) {
        place_in_time(&cues->items[i], now, length);
    }
}
