#include "motion/motion.h"

#include "motion/timeline.h"

enum {
    /* Of one turn. Any more are not drawn, and the steps of a crowd are the first to go. */
    MOST_CUES = 300,
    MOST_FALLEN = 64,
    OLD_NUMBER_MS = 200,
    /* With the last breath and the longest turn, this is within the 5 seconds in which all goes still. */
    BREATHING_MS = 2600,
};

void motion_free(Motion *motion)
{
    array_free(&motion->cues);
    array_free(&motion->shown);
    array_free(&motion->fallen);
    past_free(&motion->before);
    past_free(&motion->after);
    rewind_free(&motion->rewind);
}

static void note_change(Motion *motion, Millis time)
{
    motion->changed = time <= motion->now && time > motion->changed ? time : motion->changed;
}

static void begin(Motion *motion, Cue *cue)
{
    const Event *event = &cue->event;
    cue->has_begun = true;
    motion->waiting--;
    motion->is_rewound = false;
    note_change(motion, cue->moment);
    array_push(&motion->shown, *event);
    if (event->fact.kind == FACT_DIED && event_leaves_remains(event) && motion->fallen.count < MOST_FALLEN) {
        array_push(&motion->fallen, event->likeness);
    }
}

/* Those of a turn that is still behind are kept, since they say how each body stands. */
static void forget_finished(Motion *motion)
{
    const int first = motion->turn_first;
    int kept = 0;
    for (int i = 0; i < motion->cues.count; i++) {
        const Cue *cue = &motion->cues.items[i];
        if (motion->now >= cue->end && (i < first || motion->waiting == 0)) {
            note_change(motion, cue->event.fact.kind == FACT_DIED ? cue->end : 0);
            motion->turn_first -= i < first;
            motion->is_rewound = false;
        } else if (kept++ != i) {
            motion->cues.items[kept - 1] = *cue;
        }
    }
    motion->cues.count = kept;
}

void motion_advance(Motion *motion, Millis now)
{
    motion->now = now;
    FOR_EACH (Cue, cue, &motion->cues) {
        if (!cue->has_begun && now >= cue->moment) {
            begin(motion, cue);
        }
    }
    forget_finished(motion);
    note_change(motion, motion->entrance.start);
    note_change(motion, motion->entrance.end);
}

static void end_entrance(Motion *motion)
{
    if (motion->now < motion->entrance.end) {
        motion->changed = motion->entrance.start = motion->entrance.end = motion->now;
    }
}

void motion_skip(Motion *motion)
{
    FOR_EACH (Cue, cue, &motion->cues) {
        if (!cue->has_begun) {
            cue->end -= cue->moment - motion->now;
            cue->start = cue->moment = motion->now;
        }
        /* What it was flying at has been hit. */
        cue->end = cue->event.fact.kind == FACT_SHOT ? motion->now : cue->end;
    }
    end_entrance(motion);
    motion->is_skipped = true;
    motion_advance(motion, motion->now);
}

void motion_settle(Motion *motion)
{
    motion_skip(motion);
    motion->cues.count = motion->turn_first = 0;
    motion->entrance.start = motion->entrance.end = 0;
    motion->changed = motion->turn_began = motion->now - GLIDE_MS;
    motion->woke = motion->rests = 0;
}

/* Nothing of the floor above is played. Returns the first event that is of this one. */
static int arrive(Motion *motion, const Events *events)
{
    int first = 0;
    for (int i = 0; i < events->count; i++) {
        first = events->items[i].fact.kind == FACT_ARRIVED ? i + 1 : first;
    }
    for (int i = 0; i < first; i++) {
        array_push(&motion->shown, events->items[i]);
    }
    if (first > 0) {
        motion->cues.count = motion->fallen.count = 0;
        motion->floors++;
    }
    return first;
}

static void cue_events(Motion *motion, const Events *events, int first)
{
    motion->turn_first = motion->cues.count;
    for (int i = first; i < events->count; i++) {
        const Event *event = &events->items[i];
        const bool is_crowd = events->count > MOST_CUES && event->is_step && motion->waiting > MOST_CUES / 2;
        if (motion->cues.count < 2 * MOST_CUES && motion->waiting < MOST_CUES && !is_crowd) {
            array_push(&motion->cues, (Cue){.event = *event});
            motion->waiting++;
        } else {
            array_push(&motion->shown, *event);
        }
    }
    timeline_lay(&motion->cues, motion->turn_first, motion->now);
}

/* It begins as the turn ends. */
static void introduce(Motion *motion, const View *view)
{
    Millis start = motion->now;
    FOR_EACH (const Cue, cue, &motion->cues) {
        start = cue->moment > start ? cue->moment : start;
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast && creature->intent != INTENT_ASLEEP &&
            creature->id > motion->entrance.beast && view->state == STATE_AWAITING_INPUT) {
            motion->entrance =
                (Entrance){creature->id, start, start + (motion->is_reduced ? 0 : ENTRANCE_MS)};
        }
    }
}

static void breathe(Motion *motion, const View *view)
{
    if (view->creatures.count > 0 && !motion->is_reduced) {
        const bool is_breathing = motion->rests != 0 && motion->now < motion->rests;
        motion->woke = is_breathing ? motion->woke : motion->now;
        motion->rests = motion->now + BREATHING_MS;
    }
}

/* Or they would be taken for the new turn's. */
static void hurry_old_numbers(Motion *motion)
{
    const Millis latest = motion->now + OLD_NUMBER_MS;
    FOR_EACH (Cue, cue, &motion->cues) {
        cue->end = cue_is_number(cue) && cue->end > latest ? latest : cue->end;
    }
}

void motion_add(Motion *motion, const Events *events, const View *view, bool is_reduced)
{
    motion_skip(motion);
    hurry_old_numbers(motion);
    const Past spare = motion->before;
    motion->before = motion->after;
    motion->after = spare;
    past_keep(&motion->after, view);
    motion->is_reduced = is_reduced;
    motion->is_rewound = motion->is_skipped = false;
    motion->turn_began = motion->changed = motion->now;
    cue_events(motion, events, arrive(motion, events));
    if (is_reduced || motion->before.bodies.count == 0) {
        motion_skip(motion);
        FOR_EACH (Cue, cue, &motion->cues) {
            cue->end = is_reduced && !cue_is_number(cue) ? motion->now : cue->end;
        }
    }
    introduce(motion, view);
    breathe(motion, view);
    motion_advance(motion, motion->now);
}

const View *motion_view(Motion *motion, const View *last)
{
    if (!motion_is_behind(motion)) {
        return last;
    }
    if (!motion->is_rewound) {
        rewind_view(&motion->rewind, last, &motion->before, &motion->cues.items[motion->turn_first],
                    motion->cues.count - motion->turn_first);
        motion->is_rewound = true;
    }
    return &motion->rewind.view;
}
