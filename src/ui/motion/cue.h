/* An event, with when and how it is shown. */
#ifndef UNDERFOOT_UI_MOTION_CUE_H
#define UNDERFOOT_UI_MOTION_CUE_H

#include "underfoot/game/event.h"
#include "underfoot/narration/narration.h"
#include "underfoot/ui/input.h"

enum {
    /* A great beast shudders for this long before it falls. */
    THROES_MS = 950,
    FALLING_MS = 700,
};

/* How a body gets from one place to another. */
typedef enum Passage {
    PASSAGE_STEP,
    PASSAGE_SLIDE, /* it is pushed, pulled or rolled */
    PASSAGE_CHARGE,
    PASSAGE_LEAP,
    PASSAGE_DIVE,
    PASSAGE_BLINK,
} Passage;

typedef struct Cue {
    Event event;
    AttackLook look; /* of an action, or of the one that this came of */
    Rect source;     /* the cells from which that action spreads */
    Passage passage; /* of a move */
    bool is_carried; /* of a move: it is a rider's, with its mount */
    bool is_swung;   /* of an action: its subject acts it out, which it does not for a missile that lands */
    bool has_begun;  /* its moment has come */

    Millis start;  /* of the swing */
    Millis moment; /* when it takes effect: the blow lands, the missile leaves, the body sets off */
    Millis end;    /* of all that is drawn for it */
    int stop;      /* milliseconds for which a blow that tells is frozen at its moment */
} Cue;

typedef ARRAY(Cue) Cues;

static inline bool cue_is(const Cue *cue, FactKind kind, int id)
{
    return cue->event.fact.subject.id == id && cue->event.fact.kind == kind;
}

/* From 0 to 1, as `now` goes from one time to the other. */
static inline float time_share(Millis now, Millis from, Millis to)
{
    if (now >= to) {
        return 1;
    }
    return now <= from ? 0 : (float)(now - from) / (float)(to - from);
}

/* Of the time from its moment to its end. */
static inline float cue_progress(const Cue *cue, Millis now)
{
    return time_share(now, cue->moment, cue->end);
}

/* Whether it is shown as a number. */
static inline bool cue_is_number(const Cue *cue)
{
    const FactKind kind = cue->event.fact.kind;
    return (kind == FACT_HURT && !fact_is_idle_wound(&cue->event.fact)) || kind == FACT_HEALED ||
           kind == FACT_FORTIFIED;
}

/* The milliseconds that an action takes to get from its source to that cell. */
int cue_spread_ms(const Cue *cue, Point cell);

/* Of a death: when the body hits the ground. */
Millis death_thud(const Cue *cue);

/* The subject's core, or the event's own cell if the subject was not seen. */
Rect event_core(const Event *event);

/* Of a blow, an impact, a missile, an item or a skill. */
AttackLook event_look(const Event *event);

/* The first step of that kind in its effect, or NULL. */
const EffectStep *event_step(const Event *event, StepKind kind);

/* Whether it is the impact of a prop that falls over, toward the event's `to`. */
bool event_topples_prop(const Event *event);

/* Of a death: whether a carcass, or the outline of a giant that has none, is left where it fell. */
bool event_leaves_remains(const Event *event);

/* The milliseconds that the look takes to spread a cell. */
int look_pace(AttackLook look);

#endif
