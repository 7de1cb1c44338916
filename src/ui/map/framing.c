#include "map/framing.h"

#include "motion/easing.h"

#include "underfoot/gfx/spot.h"

enum {
    /* Cells of room to keep round it, where the window allows. */
    GIANT_ROOM = 2,
    /* Cells of rock to show beyond the known, so that the panels lie on that. */
    ROCK_ROOM = 2,
    /* Cells by which the camera may be off the middle of a fight, or of what is in sight. */
    SLACK = 3,
    /* By which the camera may outrun a hero who moves, each turn. */
    CATCHING_UP = FINE / 2,
    SHAKE_MS = 340,
};

/* The great beast, or else the nearest giant that is awake or dying. Empty if there is none. */
static Rect giant_to_frame(const Motion *motion, const View *view)
{
    Rect giant = {0};
    FOR_EACH (const Cue, cue, &motion->cues) {
        if (cue->event.fact.kind == FACT_DIED && body_is_large(&cue->event.likeness.view.body)) {
            giant = event_core(&cue->event);
        }
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        const bool is_foe =
            body_is_large(&creature->body) && creature->intent != INTENT_ASLEEP && !creature->is_ally;
        if (creature->is_great_beast || (giant.width == 0 && is_foe)) {
            giant = shape_bounds(creature->body.size.shape, creature->body.at);
        }
    }
    return giant;
}

static int hold_along(int focus, int start, int length, int shown)
{
    const int least = (start + length) * FINE - shown / 2;
    const int most = start * FINE + shown / 2;
    return least > most ? (least + most) / 2 : int_clamp(focus, least, most);
}

/* Moves the focus no further than it must to show those cells. */
static Point hold_in_view(Point focus, Rect cells, Extent shown)
{
    return (Point){hold_along(focus.x, cells.x, cells.width, shown.width),
                   hold_along(focus.y, cells.y, cells.height, shown.height)};
}

/* The bounds of the known ground within a window's span of the hero. */
static Rect known_near(const View *view, Extent shown)
{
    const Rect hero = body_bounds(&view->hero.body);
    const Extent reach = {shown.width / FINE, shown.height / FINE};
    const Rect near = rect_intersection(
        (Rect){hero.x - reach.width, hero.y - reach.height, 2 * reach.width + 1, 2 * reach.height + 1},
        terrain_bounds(view->terrain));
    Rect known = hero;
    FOR_EACH_CELL (cell, near) {
        if (!rect_contains(known, cell) && terrain_is_known(view->terrain, cell)) {
            known = rect_union(known, rect_around(cell, 0));
        }
    }
    return known;
}

static int fill_along(int focus, int start, int length, int shown)
{
    const int least = start * FINE + shown / 2;
    const int most = (start + length) * FINE - shown / 2;
    return least > most ? (least + most) / 2 : int_clamp(focus, least, most);
}

/* Moves the focus so that the window shows no more rock beyond those cells than it must. */
static Point fill_view(Point focus, Rect cells, Extent shown)
{
    return (Point){fill_along(focus.x, cells.x, cells.width, shown.width),
                   fill_along(focus.y, cells.y, cells.height, shown.height)};
}

/* The part of the window that no panel lies over, measured from its middle. */
static Rect open_part(const Framing *framing, Extent shown, Extent cell)
{
    const int top =
        int_clamp(framing->ceiling * FINE / cell.height, shown.height * 6 / 100, shown.height / 3);
    const int width = shown.width * 66 / 100;
    return (Rect){-width / 2, top - shown.height / 2, width, shown.height * 93 / 100 - top};
}

static Point hold_in_open(Point focus, Rect cells, Rect open)
{
    const Point middle = rect_center(open);
    return point_sub(hold_in_view(point_add(focus, middle), cells, (Extent){open.width, open.height}),
                     middle);
}

static Point within(Point focus, Point anchor, int reach)
{
    return (Point){int_clamp(focus.x, anchor.x - reach, anchor.x + reach),
                   int_clamp(focus.y, anchor.y - reach, anchor.y + reach)};
}

/* Toward the known ground, but never so far that what is in sight leaves the middle of the window. */
static Point lean(Point focus, const View *view, Extent shown)
{
    Rect seen = body_bounds(&view->hero.body);
    FOR_EACH_CELL (cell, view->sight->bounds) {
        seen = view_sees(view, cell) ? rect_union(seen, rect_around(cell, 0)) : seen;
    }
    focus = fill_view(focus, rect_grow(known_near(view, shown), ROCK_ROOM), shown);
    return hold_in_view(within(focus, fine_center(seen), SLACK * FINE), seen,
                        (Extent){shown.width * 7 / 10, shown.height});
}

static Rect marked_bounds(const MarkView *mark)
{
    Rect bounds = {0};
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
        bounds = rect_union(bounds, rect_around(walk.cell, 0));
    }
    return bounds;
}

/* Moves the focus to show those cells, unless that would push out the ones that matter more. */
static Point hold_as_well(Point focus, Rect cells, Rect *held, Rect open)
{
    const Rect both = rect_union(*held, cells);
    if (both.width * FINE <= open.width) {
        held->x = both.x;
        held->width = both.width;
    }
    if (both.height * FINE <= open.height) {
        held->y = both.y;
        held->height = both.height;
    }
    return hold_in_open(focus, *held, open);
}

static bool is_bystander(const CreatureView *creature)
{
    return creature->intent == INTENT_ASLEEP || creature->intent == INTENT_WANDERING;
}

/* From what matters most to what matters least. */
static Point hold_actors(Point focus, const View *view, Rect giant, Rect open, bool with_bystanders)
{
    const Rect hero = rect_grow(body_bounds(&view->hero.body), 1);
    Rect held = hero;
    if (giant.width > 0) {
        focus = hold_as_well(hold_in_open(focus, giant, open), giant, &held, open);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        const Rect cells = marked_bounds(mark);
        focus = cells.width > 0 ? hold_as_well(focus, cells, &held, open) : focus;
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (with_bystanders || !is_bystander(creature)) {
            focus = hold_as_well(focus, body_bounds(&creature->body), &held, open);
        }
    }
    return hold_in_open(focus, held, open);
}

/* Holds the focus back to the hero's pace. A new floor or a new zoom starts afresh. */
static Point rein_in(Framing *framing, Point focus, const Motion *motion, const View *view, Extent shown)
{
    Leash *leash = &framing->leash;
    const Point hero = fine_center(body_bounds(&view->hero.body));
    if (framing->floors != motion->floors || leash->shown.width != shown.width ||
        leash->shown.height != shown.height) {
        *leash = (Leash){focus, 0, view->turn, hero, shown};
    } else if (leash->turn != view->turn || !point_equal(leash->hero, hero)) {
        const int moved = point_distance(leash->hero, hero);
        const int turns = int_clamp(abs(view->turn - leash->turn), 1, FINE);
        *leash = (Leash){framing->rest, moved > 0 ? moved + turns * CATCHING_UP : 0, view->turn, hero, shown};
    }
    return within(focus, leash->from, leash->length);
}

Camera framing_rest(Framing *framing, const Motion *motion, const View *last, Rect clear, Extent cell)
{
    const Extent shown = {clear.width * FINE / cell.width, clear.height * FINE / cell.height};
    const Rect hero = body_bounds(&last->hero.body);
    const Rect giant = giant_to_frame(motion, last);
    const Rect open = open_part(framing, shown, cell);
    Point focus = fine_center(hero);
    if (giant.width == 0) {
        focus = hold_in_view(lean(focus, last, shown), hero, (Extent){shown.width / 2, shown.height / 2});
    } else {
        const Point both = point_add(focus, fine_center(giant));
        const Point best = lean((Point){both.x / 2, both.y / 2}, last, shown);
        const bool was_held = framing->is_held && framing->floors == motion->floors;
        focus = was_held ? within(framing->rest, best, SLACK * FINE) : best;
        focus = hold_in_view(focus, rect_grow(giant, GIANT_ROOM), shown);
    }
    focus = hold_actors(focus, last, giant, open, giant.width == 0);
    /* The list of foes gives way to them, so it is not worth a swing. */
    const int width = shown.width * 88 / 100;
    const Rect wide = {-width / 2, open.y, width, open.height};
    focus = hold_actors(rein_in(framing, focus, motion, last, shown), last, giant, wide, false);
    focus = hold_in_open(focus, rect_grow(hero, 1), open);
    framing->is_held = giant.width > 0;
    framing->rest = focus;
    return camera_on(clear, cell, focus);
}

/* In cells: how hard the cue shakes the picture, and when. */
static float jolt_of(const Cue *cue, Millis *start)
{
    static const float OF_LOOKS[LOOK_COUNT] = {
        [LOOK_SLASH] = 0.02F,   [LOOK_WHIRL] = 0.02F,   [LOOK_SLAM] = 0.045F, [LOOK_STOMP] = 0.05F,
        [LOOK_CHARGE] = 0.025F, [LOOK_POUNCE] = 0.045F, [LOOK_BLAST] = 0.1F,  [LOOK_ROAR] = 0.02F,
        [LOOK_ROCK] = 0.035F,   [LOOK_BEAM] = 0.02F};
    const Fact *fact = &cue->event.fact;
    const int stature = size_stature(cue->event.likeness.view.body.size);
    *start = cue->moment;
    switch (fact->kind) {
    case FACT_IMPACT:
        return OF_LOOKS[cue->look] *
               (float)(party_is_prop(fact->subject) ? 2 : int_clamp(fact->amount, 1, 4));
    case FACT_CRASHED:
    case FACT_CHANGED:
        return 0.05F * (float)stature;
    case FACT_HURT:
        return fact->subject.is_hero && fact->amount > 0 ? 0.05F : 0;
    case FACT_MAIMED:
    case FACT_QUAKED:
    case FACT_RAGED:
        return 0.07F;
    case FACT_DIED:
        *start = death_thud(cue);
        return stature > 1 && !fact->subject.is_carcass ? 0.045F * (float)stature : 0;
    default:
        return 0;
    }
}

static float ebbing(Millis now, Millis start, int length)
{
    return now < start ? 0 : ease_in(1 - time_share(now, start, start + length));
}

static Spot shake_of(const Motion *motion)
{
    const Millis now = motion->now;
    float strength = motion_is_in_entrance(motion)
                         ? 0.14F * ebbing(now, motion->entrance.start + ENTRANCE_ROAR_MS, 2 * SHAKE_MS)
                         : 0;
    FOR_EACH (const Cue, cue, &motion->cues) {
        Millis start = 0;
        const float jolt = jolt_of(cue, &start);
        strength = fmaxf(strength, jolt * ebbing(now, start, SHAKE_MS));
    }
    /* Any shake redraws the whole map, so one too faint to feel is dropped. */
    strength = strength < 0.025F ? 0 : strength;
    const float time = (float)(now % 100000);
    return (Spot){0.6F * strength * sinf(time / 13), strength * cosf(time / 17)};
}

/* It waits for the hero, whom the View that is shown may have yet to move. */
static Point target_for(const Framing *framing, const Motion *motion, const View *shown)
{
    const CreatureView *beast =
        motion_is_in_entrance(motion) ? view_body_with_id(shown, motion->entrance.beast) : NULL;
    if (beast != NULL) {
        return point_add(fine_center(body_bounds(&beast->body)), (Point){0, FINE / 2});
    }
    FOR_EACH (const Cue, cue, &motion->cues) {
        if (!cue->has_begun && cue_is(cue, FACT_MOVED, shown->hero.id)) {
            return framing->target;
        }
    }
    return framing->rest;
}

Camera framing_now(Framing *framing, const Motion *motion, const View *shown, Camera rest)
{
    if (framing->floors != motion->floors || motion->is_reduced) {
        *framing = (Framing){motion->floors, framing->is_held,        framing->rest,
                             framing->leash, .target = framing->rest, .ceiling = framing->ceiling};
        return rest;
    }
    const Point target = target_for(framing, motion, shown);
    if (!point_equal(target, framing->target)) {
        framing->glides[framing->next_glide] = (Glide){point_sub(target, framing->target), motion->changed};
        framing->next_glide = (framing->next_glide + 1) % MOST_GLIDES;
        framing->target = target;
    }
    Spot astray = spot_along(spot_of(point_sub(target, framing->rest)), shake_of(motion), FINE);
    for (int i = 0; i < MOST_GLIDES && motion_is_lively(motion); i++) {
        const Glide *glide = &framing->glides[i];
        const float left = 1 - ease_out_hard(time_share(motion->now, glide->start, glide->start + GLIDE_MS));
        astray = spot_along(astray, spot_of(glide->way), -left);
    }
    rest.origin = point_sub(rest.origin, camera_offset(&rest, spot_round(astray)));
    return rest;
}
