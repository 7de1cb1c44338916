/* Goes through the cues, and draws the smaller effects itself. Times are in milliseconds, and lengths in
 * cells. */
#include "map/effects.h"

#include "map/bodies.h"
#include "map/layers.h"
#include "motion/easing.h"
#include "subjects.h"

static const Color BLOOD = 0xd0353a;
static const Color HEALING = 0x8ef0a0;
static const Color NERVE = 0x7fe0ff;
static const Color RAGE = 0xff7048;
static const Color GOLD = 0xffd870;

static Spot middle_of(const Cue *cue)
{
    return spot_center(event_core(&cue->event));
}

static float girth_of(const Cue *cue)
{
    const Rect core = event_core(&cue->event);
    return (float)(core.width + core.height) / 4;
}

/* Along the bottom of its subject. */
static void draw_foot_dust(const Scene *scene, const Cue *cue, float size, float age)
{
    const Rect core = event_core(&cue->event);
    for (int x = 0; x < core.width; x++) {
        const Spot foot = {(float)(core.x + x) + 0.5F, (float)(core.y + core.height) - 0.2F};
        const Spot out = {(foot.x - middle_of(cue).x) * size * 1.5F, 0};
        spray_puffs(scene, (Spray){foot, out, size * 1.4F, size, 3, DUST_COLOR, age});
    }
}

static void draw_blow(const Scene *scene, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const float age = cue_age(scene, cue, -30, 200);
    if (!age_is_live(age)) {
        return;
    }
    const Spot at = spot_in(fact->to);
    const Wash steel = {.color = fact->subject.is_hero ? 0xfff4dc : 0xffb8a0,
                        .opacity = fade_in_last(age, 0.6F)};
    if (point_equal(fact->from, fact->to)) {
        scene_streak(
            scene,
            (Streak){
                {at.x, at.y + 0.1F}, {at.x, at.y + 0.4F + 0.5F * ease_out_hard(age)}, 0.1F * (1 - age), 0},
            steel);
        return;
    }
    const Spot way = spot_toward(spot_in(fact->from), at);
    const Spot facing = spot_turn(way, (way.x < 0 ? -1.4F : 1.4F) * (ease_out_hard(age) - 0.65F));
    scene_oval(scene, (Oval){spot_along(at, way, -0.55F), {0.78F, 0.78F}, 0.62F, facing, 0.4F}, steel);
}

static void draw_wound(const Scene *scene, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const Spot at = spot_in(fact->to);
    const Spot away = spot_scale(spot_toward(spot_center(cue->source), at), 0.45F);
    spray_sparks(scene, (Spray){at,
                                {0, 0},
                                0.65F,
                                0.06F,
                                6,
                                fact->amount > 0 ? SPARK_COLOR : 0xcfd8f0,
                                cue_age(scene, cue, 0, 200)});
    if (fact->amount > 0) {
        spray_drops(scene, (Spray){at, away, 0.5F, 0.055F, int_min(2 + fact->amount, 7), BLOOD,
                                   cue_age(scene, cue, cue->stop, 340)});
    }
}

static void draw_move(const Scene *scene, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const float progress = cue_progress(cue, scene->motion->now);
    const Spot from = spot_add(middle_of(cue), spot_of(point_sub(fact->from, fact->to)));
    if (cue->passage == PASSAGE_BLINK) {
        spray_glints(scene, (Spray){from, {0, 0}, 0.7F, 0.25F, 5, NERVE, progress});
        spray_glints(scene, (Spray){middle_of(cue), {0, 0}, 0.7F, 0.25F, 5, NERVE, progress});
    } else if (cue->passage == PASSAGE_DIVE && age_is_live(progress)) {
        const Streak trail = {spot_mix(from, middle_of(cue), ease_in(progress)),
                              spot_mix(from, middle_of(cue), ease_out(progress)), 0, 0.22F};
        scene_streak(scene, trail, (Wash){NERVE, 0.6F, .softness = 0.7F});
    }
}

/* Light breaks out of it, shaft by shaft, and bursts as it falls. */
static void draw_throes(const Scene *scene, const Cue *cue)
{
    enum {
        SHAFTS = 7
    };
    const Color light = color_mix(cue->event.fact.subject.def->label.color, GOLD, 190);
    const float girth = girth_of(cue);
    const float burst = cue_age(scene, cue, THROES_MS, 520);
    for (int i = 0; i < SHAFTS; i++) {
        const int delay = i * THROES_MS / (SHAFTS + 1);
        const Spot way = spot_turn((Spot){0, -1}, 0.4F + 2.4F * (float)i);
        const Spot wound = spot_along(middle_of(cue), way, girth * 0.4F);
        const float length = (girth + 2.2F) * ease_out_hard(share_clamp(cue_age(scene, cue, delay, 200)));
        const Wash shaft = {light, 0.75F * (1 - share_clamp(burst * 3)), .softness = 0.9F, .is_light = true};
        if (length > 0) {
            scene_streak(scene, (Streak){wound, spot_along(wound, way, length), 0.07F * length, 0}, shaft);
        }
        spray_sparks(scene, (Spray){wound, way, 1.2F, 0.08F, 7, light, cue_age(scene, cue, delay, 320)});
    }
    scene_ripple(scene, event_core(&cue->event), 5, light, burst);
    spray_sparks(scene, (Spray){middle_of(cue), {0, 0}, girth + 5, 0.12F, 22, light, burst});
    spray_glints(scene, (Spray){middle_of(cue),
                                {0, -1.6F},
                                girth + 0.8F,
                                0.26F,
                                14,
                                GOLD,
                                cue_age(scene, cue, THROES_MS + 200, 1100)});
}

static void draw_death(const Scene *scene, const Cue *cue)
{
    const Event *event = &cue->event;
    const Color color = event->fact.subject.def->label.color;
    const int thud = (int)(death_thud(cue) - cue->moment);
    if (party_is_prop(event->fact.subject) || event->fact.subject.is_carcass) {
        for (AreaWalk walk = area_walk(&event->cells); area_next(&walk);) {
            const float age = cue_progress(cue, scene->motion->now);
            spray_puffs(scene, (Spray){spot_in(walk.cell), {0, 0}, 0.4F, 0.3F, 3, DUST_COLOR, age});
            spray_chips(scene, (Spray){spot_in(walk.cell), {0, 0}, 0.9F, 0.09F, 6, color, age});
        }
        return;
    }
    if (event->likeness.view.is_great_beast) {
        draw_throes(scene, cue);
    }
    draw_foot_dust(scene, cue, 0.12F + 0.16F * girth_of(cue),
                   cue_age(scene, cue, thud, (int)(cue->end - death_thud(cue))));
    for (AreaWalk walk = area_walk(&event->cells);
         event->fact.subject.def->carcass == 0 && area_next(&walk);) {
        spray_puffs(scene, (Spray){spot_in(walk.cell),
                                   {0, -0.2F},
                                   0.35F,
                                   0.24F,
                                   3,
                                   color,
                                   time_share(scene->motion->now, cue->end - 320, cue->end)});
    }
}

/* Grit from the roof, round about. */
static void draw_quake(const Scene *scene, const Cue *cue)
{
    enum {
        TRICKLES = 9
    };
    for (int i = 0; i < TRICKLES; i++) {
        const Spot lands = spot_add(
            middle_of(cue), spot_turn((Spot){1.5F + (float)(i * 2 % QUAKE_REACH), 0}, 2.4F * (float)i));
        const float age = cue_age(scene, cue, 35 * i, 380);
        if (age_is_live(age) && view_sees(scene->view, spot_round(spot_sub(lands, (Spot){0.5F, 0.5F})))) {
            const Spot at = {lands.x, lands.y - 1.5F * (1 - ease_in(age))};
            scene_streak(scene, (Streak){{at.x, at.y - 0.4F * age}, at, 0, 0.04F},
                         (Wash){.color = DUST_COLOR, .opacity = 0.8F * ease_out(age)});
        }
    }
}

/* The thing itself, rising over whoever has it. */
static void draw_token(const Scene *scene, const Cue *cue, const Label *thing)
{
    const float progress = cue_progress(cue, scene->motion->now);
    const Subject subject = subject_of(thing);
    Paint paint = paint_plain(thing->color);
    paint.opacity = (int)(FULL * fade_in_last(progress, 0.4F));
    const Point rise = camera_way(&scene->camera, (Spot){0, -0.75F * ease_out_hard(progress)});
    draw_tiny(scene, &subject, rect_center(event_core(&cue->event)), rise, &paint);
}

static void draw_sparkle(const Scene *scene, const Cue *cue, Color color)
{
    const float progress = cue_progress(cue, scene->motion->now);
    spray_glints(scene, (Spray){middle_of(cue),
                                {0, -0.5F},
                                girth_of(cue) + 0.15F,
                                0.2F,
                                3 + event_core(&cue->event).width * 2,
                                color,
                                progress});
}

/* Of an item or a skill. Any missile or impact has a cue of its own. */
static void draw_use(const Scene *scene, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const float progress = cue_progress(cue, scene->motion->now);
    const Rect aim = rect_around(fact->to, 0);
    if (rect_contains(event_core(&cue->event), fact->to)) {
        draw_sparkle(scene, cue, fact->thing->color);
    } else if (fact->kind == FACT_SKILL && cue->look == LOOK_TETHER && progress < 0.45F) {
        const Spot hand = spot_center(scene_core_rect(scene, &scene->view->hero));
        wash_streak(scene->frame->canvas, (Streak){hand, camera_spot(&scene->camera, spot_center(aim)), 1, 1},
                    (Wash){.color = fact->thing->color, .opacity = 1});
    } else if (fact->kind == FACT_SKILL && cue->look == LOOK_ROAR) {
        scene_ripple(scene, aim, 0.9F, GOLD, progress);
        scene_ripple(scene, aim, 0.5F, GOLD, progress - 0.25F);
    } else if (fact->kind == FACT_SKILL && (cue->look == LOOK_POUNCE || cue->look == LOOK_SLAM)) {
        scene_ripple(scene, aim, cue->look == LOOK_POUNCE ? 1.1F : 0.3F, 0xfff4dc, progress);
        spray_puffs(scene, (Spray){spot_center(aim), {0, 0}, 0.7F, 0.24F, 6, DUST_COLOR, progress});
    }
}

static void draw_debris(const Scene *scene, const Cue *cue, Color color, int count)
{
    const float progress = cue_progress(cue, scene->motion->now);
    const Spot at = spot_in(cue->event.fact.to);
    spray_puffs(scene, (Spray){at, {0, 0}, 0.45F, 0.36F, 3, DUST_COLOR, progress});
    spray_chips(scene, (Spray){at, {0, 0}, 0.7F + 0.07F * (float)count, 0.12F, count, color, progress});
}

/* Of a cue that has begun, and whose subject, if it has one, was seen. */
static void draw_consequence(const Scene *scene, const Cue *cue)
{
    const Fact *fact = &cue->event.fact;
    const float progress = cue_progress(cue, scene->motion->now);
    switch (fact->kind) {
    case FACT_MOVED:
        draw_move(scene, cue);
        break;
    case FACT_HURT:
        if (cue_is_number(cue)) {
            draw_wound(scene, cue);
        }
        break;
    case FACT_DIED:
        draw_death(scene, cue);
        break;
    case FACT_BROKE:
        draw_debris(scene, cue, fact->thing->color, 5);
        break;
    case FACT_MAIMED:
    case FACT_SEVERED:
        draw_debris(scene, cue, fact->subject.def->label.color, 11);
        scene_ripple(scene, rect_around(fact->to, 0), 1.2F, GOLD, progress * 2);
        break;
    case FACT_CALMED:
    case FACT_CRASHED:
    case FACT_SUMMONED:
    case FACT_GREW:
    case FACT_SHRANK:
    case FACT_MERGED:
        draw_foot_dust(scene, cue, 0.2F + 0.1F * girth_of(cue), progress);
        break;
    case FACT_STATUS:
        draw_foot_dust(scene, cue, 0.4F, fact->thing == &TOPPLED.label ? cue_age(scene, cue, 180, 240) : 0);
        break;
    case FACT_QUAKED:
        draw_quake(scene, cue);
        break;
    case FACT_CHANGED:
    case FACT_RAGED:
        scene_ripple(scene, event_core(&cue->event), 4, RAGE, progress);
        break;
    case FACT_TOOK:
        draw_token(scene, cue, fact->thing);
        break;
    case FACT_USED:
    case FACT_SKILL:
        draw_use(scene, cue);
        break;
    case FACT_HEALED:
    case FACT_FORTIFIED:
        draw_sparkle(scene, cue, HEALING);
        break;
    case FACT_NERVE:
    case FACT_CAST:
        draw_sparkle(scene, cue, fact->kind == FACT_NERVE ? NERVE : fact->subject.def->label.color);
        break;
    default:
        break;
    }
}

static bool is_drawn(const Scene *scene, const Cue *cue)
{
    const Motion *motion = scene->motion;
    const bool has_place = cue->event.fact.kind == FACT_IMPACT || !cue->event.fact.subject.is_unseen;
    return has_place && motion->now >= cue->start && motion->now < cue->end;
}

void scene_draw_ground_effects(const Scene *scene)
{
    FOR_EACH (const Cue, cue, &scene->motion->cues) {
        const Event *event = &cue->event;
        if (!is_drawn(scene, cue) || !cue->has_begun) {
            continue;
        }
        if (event->fact.kind == FACT_IMPACT) {
            impact_draw_ground(scene, cue);
        } else if (event->fact.kind == FACT_MOVED && girth_of(cue) > 0.5F &&
                   event->likeness.view.mover.gait == GAIT_WALK) {
            draw_foot_dust(scene, cue, 0.16F, cue_progress(cue, scene->motion->now));
        } else if (event->fact.kind == FACT_DIED && girth_of(cue) > 0.5F && !event->fact.subject.is_carcass) {
            scene_ripple(scene, event_core(event), girth_of(cue), DUST_COLOR,
                         time_share(scene->motion->now, death_thud(cue), cue->end));
        }
    }
}

void scene_draw_effects(const Scene *scene)
{
    const Motion *motion = scene->motion;
    FOR_EACH (const Cue, cue, &motion->cues) {
        const FactKind kind = cue->event.fact.kind;
        if (motion->is_reduced || !is_drawn(scene, cue)) {
            continue;
        }
        if (kind == FACT_IMPACT) {
            impact_draw(scene, cue);
        } else if (kind == FACT_STRUCK) {
            draw_blow(scene, cue);
        } else if (kind == FACT_SHOT || (kind == FACT_SKILL && !cue->has_begun)) {
            missile_draw(scene, cue);
        } else if (cue->has_begun) {
            draw_consequence(scene, cue);
        }
    }
}

void scene_draw_numbers(const Scene *scene)
{
    FOR_EACH (const Cue, cue, &scene->motion->cues) {
        if (cue_is_number(cue) && is_drawn(scene, cue)) {
            number_draw(scene, cue);
        }
    }
}
