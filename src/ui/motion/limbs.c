#include "motion/limbs.h"

#include "motion/easing.h"

enum {
    REACHING_MS = 240
};

static bool have_same_limbs(const Body *a, const Body *b)
{
    bool is_same = a->limbs.count == b->limbs.count;
    FOR_EACH (const Segment, segment, &a->limbs) {
        is_same = is_same && body_covers(b, segment->at);
    }
    return is_same;
}

/* The View that is shown takes on the new limbs at the first cue that has them, or else at the body's last.
 */
static Millis moment_of_change(const Motion *motion, int id, const Body *before)
{
    Millis moment = motion->turn_began;
    for (int i = motion->turn_first; i < motion->cues.count; i++) {
        const Cue *cue = &motion->cues.items[i];
        if (cue->event.fact.subject.id == id && likeness_exists(&cue->event.likeness)) {
            const Body then = likeness_view(&cue->event.likeness).body;
            moment = cue->moment;
            if (!have_same_limbs(&then, before)) {
                break;
            }
        }
    }
    return moment;
}

LimbChange limb_change(const Motion *motion, const CreatureView *creature)
{
    const LimbsDef *limbs = &creature->def->limbs;
    const bool can_play = limbs->length > 0 && limbs->kind != LIMBS_CHAIN && !motion->is_reduced;
    const Likeness *likeness = can_play ? past_body(&motion->before, creature->id) : NULL;
    if (likeness == NULL || !point_equal(likeness->view.body.at, creature->body.at)) {
        return (LimbChange){.progress = 1};
    }
    const Body before = likeness_view(likeness).body;
    const Millis start = moment_of_change(motion, creature->id, &before);
    return (LimbChange){before, ease_out(time_share(motion->now, start, start + REACHING_MS))};
}

static Point parent_of(const Body *body, Point cell)
{
    FOR_EACH (const Segment, segment, &body->limbs) {
        if (point_equal(segment->at, cell)) {
            return segment->parent;
        }
    }
    return cell;
}

Spot limb_root(const Body *body, const Body *settled, Point cell)
{
    for (int i = 0; i < body->limbs.count && !body_covers(settled, parent_of(body, cell)); i++) {
        cell = parent_of(body, cell);
    }
    return spot_mix(spot_in(parent_of(body, cell)), spot_in(cell), 0.5F);
}
