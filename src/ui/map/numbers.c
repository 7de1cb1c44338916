/* Damage and healing, written on the body that they happened to. */
#include "map/effects.h"

#include "motion/acting.h"
#include "motion/easing.h"
#include "words.h"

enum {
    HEAVY_WOUND = 7
};

/* In cells: where the numbers of one body go, in turn. */
static const Spot QUEUE[] = {{0, 0}, {0.4F, 0.46F}, {-0.4F, 0.46F}};

static Words number_for(const Fact *fact)
{
    if (fact->kind != FACT_HURT) {
        return words_in(INK_GOOD, words("+%d", fact->amount));
    }
    if (fact->amount == 0) {
        return words_in(INK_DIM, words("blocked"));
    }
    return words_in(fact->subject.is_hero ? INK_BAD : INK_TEXT, words("−%d", fact->amount));
}

/* The body's numbers that came before this one, and are still to be seen. */
typedef struct Ahead {
    int count;
    const Cue *first; /* or this one, if there are none */
} Ahead;

static Ahead ahead_in_queue(const Motion *motion, const Cue *cue)
{
    Ahead ahead = {.first = cue};
    for (const Cue *earlier = motion->cues.items; earlier != cue; earlier++) {
        if (cue_is_number(earlier) && earlier->event.fact.subject.id == cue->event.fact.subject.id &&
            earlier->end > cue->moment) {
            ahead.first = ahead.count == 0 ? earlier : ahead.first;
            ahead.count++;
        }
    }
    return ahead;
}

Spot number_place(const Scene *scene, const Cue *cue)
{
    /* All queue at the first wound. From different cells of a giant, 4 and 2 could meet as 42. */
    const Ahead ahead = ahead_in_queue(scene->motion, cue);
    const Event *event = &ahead.first->event;
    const Rect core = event_core(event);
    /* A blow on a giant's edge is written well within it, and clear of a rider. */
    Spot place = rect_contains(core, event->fact.to)
                     ? spot_mix(spot_in(event->fact.to), spot_center(core), 0.3F)
                     : spot_in(event->fact.to);
    const CreatureView *body = view_body_with_id(scene->view, event->fact.subject.id);
    if (body != NULL) {
        const Spot moved = spot_of(point_sub(body->body.at, (Point){core.x, core.y}));
        place = spot_add(spot_add(place, moved), acting_slide(scene->motion, body->id));
    }
    const Spot rider = spot_in(scene->view->hero.body.at);
    if (event->fact.subject.id == scene->view->mount && spot_length(spot_sub(place, rider)) < 0.9F) {
        place.x = rider.x + (rider.x < spot_center(core).x ? 0.95F : -0.95F);
    }
    const float rise = scene->motion->is_reduced ? 1 : ease_out_hard(cue_progress(cue, scene->motion->now));
    /* It stops short of any other body, which it would seem to be about. */
    const CreatureView *above = view_body_at(scene->view, spot_round((Spot){place.x - 0.5F, place.y - 1.5F}));
    place.y -= 0.12F + (above != NULL && above != body ? 0.16F : 0.44F) * rise;
    return spot_add(place, QUEUE[ahead.count % COUNT_OF(QUEUE)]);
}

/* Whether a later number has taken its place. */
static bool is_ousted(const Motion *motion, const Cue *cue)
{
    int later = 0;
    for (const Cue *other = cue + 1; other != motion->cues.items + motion->cues.count; other++) {
        later += other->has_begun && cue_is_number(other) &&
                 other->event.fact.subject.id == cue->event.fact.subject.id;
    }
    return later >= COUNT_OF(QUEUE);
}

void number_draw(const Scene *scene, const Cue *cue)
{
    if (is_ousted(scene->motion, cue)) {
        return;
    }
    const Fact *fact = &cue->event.fact;
    const Words number = number_for(fact);
    const float progress = cue_progress(cue, scene->motion->now);
    Pen pen = frame_pen(scene->frame, TYPE_BOLD, number.ink);
    /* Paler, so that red reads on a hero who flashes red. */
    pen.color = color_mix(pen.color, 0xffffff, 90);
    pen.fade = (int)(FULL * (1 - fade_in_last(progress, 0.3F)));
    const bool pops = progress < 0.09F && !scene->motion->is_reduced;
    const int percent = fact->amount >= HEAVY_WOUND || pops ? 60 : 48;
    const Spot place = number_place(scene, cue);
    if (terrain_at(scene->view->terrain, fact->to)->burns > 0 || scene->frame->high_contrast) {
        scene_disc(scene, place, 0.42F,
                   (Wash){frame_color(scene->frame, INK_VOID), 0.75F * fade_in_last(progress, 0.3F),
                          .softness = 0.7F});
    }
    scene_text(scene, spot_round(camera_spot(&scene->camera, place)), fact->amount > 0 ? percent : 32, pen,
               number.text);
}
