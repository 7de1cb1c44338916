#include "motion/rewind.h"

enum {
    MOST_BODIES_KEPT = 256
};

static void keep_bodies(Past *past, const CreatureView *bodies, int count)
{
    for (int i = 0, kept = 0; i < count && kept < MOST_BODIES_KEPT; i++) {
        if (bodies[i].is_seen) {
            array_push(&past->bodies, likeness_of(&bodies[i]));
            kept++;
        }
    }
}

void past_keep(Past *past, const View *view)
{
    past->bodies.count = 0;
    array_push(&past->bodies, likeness_of(&view->hero));
    keep_bodies(past, view->creatures.items, view->creatures.count);
    keep_bodies(past, view->props.items, view->props.count);
    keep_bodies(past, view->carcasses.items, view->carcasses.count);
    array_assign(&past->marks, &view->marks);
    fov_free(&past->sight);
    past->sight = fov_copy(view->sight);
    past->mount = view->mount;
}

void past_free(Past *past)
{
    array_free(&past->bodies);
    array_free(&past->marks);
    fov_free(&past->sight);
}

const Likeness *past_body(const Past *past, int id)
{
    FOR_EACH (const Likeness, body, &past->bodies) {
        if (body->view.id == id) {
            return body;
        }
    }
    return NULL;
}

/* Where one body is in its part of the turn. */
typedef struct Progress {
    const Cue *latest; /* of its cues that have begun, or NULL */
    const Cue *next;   /* the first that has not, or NULL */
} Progress;

/* Cues that are left over from earlier turns come before `first`, and are no part of it. */
typedef struct Turn {
    const Past *past;
    const Cue *first;
    const Cue *end;
} Turn;

static Progress progress_of(const Turn *turn, int id)
{
    Progress progress = {0};
    for (const Cue *cue = turn->first; cue != turn->end; cue++) {
        if (cue->event.fact.subject.id == id && likeness_exists(&cue->event.likeness)) {
            progress.latest = cue->has_begun ? cue : progress.latest;
            progress.next = !cue->has_begun && progress.next == NULL ? cue : progress.next;
        }
    }
    return progress;
}

/* Of a body that has more to come. NULL if it is not there just now. */
static const Likeness *likeness_now(const Turn *turn, int id, Progress progress)
{
    if (progress.latest != NULL) {
        const FactKind kind = progress.latest->event.fact.kind;
        const bool is_gone = kind == FACT_DIED || kind == FACT_FELL || kind == FACT_FLED;
        return is_gone ? NULL : &progress.latest->event.likeness;
    }
    const Likeness *before = past_body(turn->past, id);
    return before != NULL || progress.next->event.fact.kind == FACT_SUMMONED ? before
                                                                             : &progress.next->event.likeness;
}

/* An event leaves out the figures of a fight, which would flicker if they were not carried over. */
static CreatureView complete(const Likeness *likeness, const Past *past)
{
    CreatureView body = likeness_view(likeness);
    const Likeness *before = past_body(past, body.id);
    if (before != NULL) {
        const CreatureView *old = &before->view;
        const bool is_as_it_was =
            old->is_mirrored == body.is_mirrored && size_equal(old->body.size, body.body.size);
        body.damage = old->damage;
        body.is_armored = old->is_armored && is_as_it_was;
        body.weak_cell = point_add(body.body.at, point_sub(old->weak_cell, old->body.at));
        body.can_be_climbed = old->can_be_climbed;
    }
    return body;
}

static void add_body(View *view, CreatureView body, bool is_carcass)
{
    if (body.def->is_prop) {
        array_push(&view->props, body);
    } else if (is_carcass) {
        array_push(&view->carcasses, body);
    } else {
        array_push(&view->creatures, body);
    }
}

/* One that the turn ends with, and says nothing of, came of it or came into sight: it waits for the end. */
static void add_settled(View *view, const Turn *turn, const CreatureView *bodies, int count, bool are_things)
{
    for (int i = 0; i < count; i++) {
        const Progress progress = progress_of(turn, bodies[i].id);
        const bool is_new = !are_things && i < MOST_BODIES_KEPT && progress.latest == NULL &&
                            past_body(turn->past, bodies[i].id) == NULL;
        if (progress.next == NULL && !is_new) {
            add_body(view, bodies[i], are_things);
        }
    }
}

static void add_unsettled(View *view, const Turn *turn)
{
    for (const Cue *cue = turn->first; cue != turn->end; cue++) {
        const Party subject = cue->event.fact.subject;
        const Progress progress = cue->has_begun ? (Progress){0} : progress_of(turn, subject.id);
        const Likeness *likeness = progress.next == cue ? likeness_now(turn, subject.id, progress) : NULL;
        if (likeness != NULL && subject.is_hero) {
            view->hero = complete(likeness, turn->past);
            view->mount = progress.latest != NULL ? progress.latest->event.mount : turn->past->mount;
        } else if (likeness != NULL) {
            add_body(view, complete(likeness, turn->past), subject.is_carcass);
        }
    }
}

static bool awaits(const Turn *turn, FactKind kind, const MarkView *mark)
{
    for (const Cue *cue = turn->first; cue != turn->end; cue++) {
        const Fact *fact = &cue->event.fact;
        const bool is_its = fact->attack != NULL ? fact->attack == mark->attack : kind != FACT_IMPACT;
        const bool is_by_unseen = mark->attacker == 0 && fact->attack != NULL;
        const bool is_by_attacker = fact->subject.id == mark->attacker || is_by_unseen;
        if (!cue->has_begun && fact->kind == kind && is_its && is_by_attacker) {
            return true;
        }
    }
    return false;
}

static void rewind_marks(View *view, const View *last, const Turn *turn)
{
    FOR_EACH (const MarkView, mark, &turn->past->marks) {
        if (awaits(turn, FACT_IMPACT, mark) || awaits(turn, FACT_SPOILED, mark) ||
            awaits(turn, FACT_DIED, mark)) {
            array_push(&view->marks, *mark);
        }
    }
    FOR_EACH (const MarkView, mark, &last->marks) {
        if (!awaits(turn, FACT_MARKED, mark)) {
            array_push(&view->marks, *mark);
        }
    }
}

/* From the last change to the first, since a cell may change twice. Sight waits for walls and for the hero.
 */
static void rewind_ground(Rewind *rewind, const View *last, const Turn *turn)
{
    View *view = &rewind->view;
    terrain_map_free(&rewind->terrain);
    rewind->terrain = (TerrainMap){0};
    for (const Cue *cue = turn->end; cue != turn->first;) {
        const Event *event = &(--cue)->event;
        if (cue->has_begun) {
            continue;
        }
        const bool was_opaque = event->ground != NULL && terrain_is_opaque(event->ground);
        if (was_opaque || (event->fact.kind == FACT_MOVED && event->fact.subject.is_hero)) {
            view->sight = &turn->past->sight;
        }
        if (event->ground != NULL && view->terrain == last->terrain) {
            rewind->terrain = terrain_map_copy(last->terrain);
            view->terrain = &rewind->terrain;
        }
        if (event->ground != NULL) {
            terrain_set(&rewind->terrain, event->fact.to, event->ground);
        }
    }
}

void rewind_view(Rewind *rewind, const View *last, const Past *past, const Cue *cues, int count)
{
    const Turn turn = {past, cues, cues + count};
    const View kept = rewind->view;
    View *view = &rewind->view;
    *view = *last;
    view->creatures = kept.creatures;
    view->carcasses = kept.carcasses;
    view->props = kept.props;
    view->marks = kept.marks;
    view->creatures.count = view->carcasses.count = view->props.count = view->marks.count = 0;
    add_unsettled(view, &turn);
    add_settled(view, &turn, last->creatures.items, last->creatures.count, false);
    add_settled(view, &turn, last->carcasses.items, last->carcasses.count, true);
    add_settled(view, &turn, last->props.items, last->props.count, true);
    rewind_marks(view, last, &turn);
    rewind_ground(rewind, last, &turn);
}

void rewind_free(Rewind *rewind)
{
    array_free(&rewind->view.creatures);
    array_free(&rewind->view.carcasses);
    array_free(&rewind->view.props);
    array_free(&rewind->view.marks);
    terrain_map_free(&rewind->terrain);
}
