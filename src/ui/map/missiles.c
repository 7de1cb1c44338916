/* What flies. Lengths are in cells. */
#include "map/effects.h"

#include "motion/easing.h"
#include "subjects.h"

static const Color OUTLINE = 0x1a1220;
static const Color WOOD = 0xd9ab6a;

Color effect_color(const Event *event)
{
    const EffectStep *raise = event_step(event, STEP_RAISE);
    const CreatureDef *subject = event->fact.subject.def;
    if (raise != NULL) {
        return raise->terrain->label.color;
    }
    if (event->fact.thing != NULL) {
        return event->fact.thing->color;
    }
    /* A tongue or an arm is the colour of the trophy that it would make. */
    const PartDef *part = event->fact.attack != NULL ? event->fact.attack->part : NULL;
    if (event_look(event) == LOOK_TETHER && part != NULL && part->trophy.effect.count > 0) {
        return part->trophy.effect.items[0].thing->color;
    }
    const bool is_wet =
        event_step(event, STEP_KNOCKBACK) != NULL || (subject != NULL && subject->moves == GAIT_SWIM);
    if (is_wet && event_look(event) != LOOK_TETHER) {
        return WATER_COLOR;
    }
    return subject != NULL ? subject->label.color : DUST_COLOR;
}

void missile_draw_arrow(const Scene *scene, Spot tip, Spot way, float length)
{
    const Spot tail = spot_along(tip, way, -length);
    const Spot neck = spot_along(tip, way, -length / 4);
    const float width = length / 24;
    scene_streak(scene, (Streak){spot_along(tail, way, -1.2F), tail, 0, width * 1.5F},
                 (Wash){.color = 0xfff4dc, .opacity = 0.35F});
    scene_streak(scene, (Streak){tail, neck, width + 0.025F, width + 0.025F},
                 (Wash){.color = OUTLINE, .opacity = 1});
    scene_streak(scene, (Streak){tail, neck, width, width}, (Wash){.color = WOOD, .opacity = 1});
    scene_streak(scene, (Streak){tail, spot_along(tail, way, length / 4), width * 2.2F, width},
                 (Wash){.color = 0xe85848, .opacity = 1});
    scene_streak(scene, (Streak){neck, tip, width * 2.4F, 0}, (Wash){.color = 0xeef2ff, .opacity = 1});
}

void missile_draw_line(const Scene *scene, Spot from, Spot to, Color color, float thickness)
{
    const Wash outline = {.color = OUTLINE, .opacity = 1};
    const Wash body = {.color = color, .opacity = 1};
    scene_streak(scene, (Streak){from, to, thickness * 1.4F + 0.03F, thickness * 0.7F + 0.03F}, outline);
    scene_disc(scene, to, thickness + 0.11F, outline);
    scene_streak(scene, (Streak){from, to, thickness * 1.4F, thickness * 0.7F}, body);
    scene_disc(scene, to, thickness + 0.08F, body);
}

typedef struct Flight {
    const Scene *scene;
    const Event *event;
    Spot from;
    Spot to;
    float height; /* at the top of its arc */
    float progress;
} Flight;

static Spot flight_at(const Flight *flight, float progress)
{
    const float share = share_clamp(progress);
    const Spot ground = spot_mix(flight->from, flight->to, share);
    return (Spot){ground.x, ground.y - flight->height * ease_arch(share)};
}

/* The item, the creature that is to land there, or else a stone. */
static void draw_tumbling(const Flight *flight)
{
    static const Label STONE = {.id = "boulder", .glyph = '*', .color = STONE_COLOR};
    const Event *event = flight->event;
    const EffectStep *summon = event_step(event, STEP_SUMMON);
    const Label *label = summon != NULL ? summon->thing : event->fact.thing;
    const Subject subject = subject_of(label != NULL ? label : &STONE);
    const Paint paint = paint_plain((label != NULL ? label : &STONE)->color);
    const float stone = 0.45F + 0.17F * (float)event_core(event).width;
    const float size = (label != NULL ? 0.85F : stone) * (1 + 0.25F * ease_arch(flight->progress));
    const float spin = flight->progress * (flight->to.x < flight->from.x ? -7.0F : 7.0F);
    const Scene *scene = flight->scene;
    const Spot middle = camera_spot(&scene->camera, flight_at(flight, flight->progress));
    const Spot half = spot_of(camera_way(&scene->camera, (Spot){size / 2, size / 2}));
    Spot corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        corners[i] = spot_add(
            middle, spot_turn((Spot){i % 2 == 0 ? -half.x : half.x, i < 2 ? -half.y : half.y}, spin));
    }
    tile_draw_bent(scene->frame->canvas, tileset_tile(scene->tiles, &subject), corners, &paint);
}

static void draw_blob(const Flight *flight, Color color, float radius)
{
    const Spot at = flight_at(flight, flight->progress);
    const Spot tail = flight_at(flight, flight->progress - 0.14F);
    scene_streak(flight->scene, (Streak){tail, at, 0.03F, radius + 0.03F},
                 (Wash){.color = OUTLINE, .opacity = 0.8F});
    scene_streak(flight->scene, (Streak){tail, at, 0.01F, radius}, (Wash){.color = color, .opacity = 1});
    scene_disc(flight->scene, (Spot){at.x - radius / 3, at.y - radius / 3}, radius / 3,
               (Wash){.color = 0xffffff, .opacity = 0.7F});
}

static void draw_lob(Flight flight, AttackLook look)
{
    flight.height = 0.5F + 0.16F * spot_length(spot_sub(flight.to, flight.from));
    const Spot ground = spot_mix(flight.from, flight.to, flight.progress);
    scene_oval(flight.scene, (Oval){.center = {ground.x, ground.y + 0.25F}, .radii = {0.32F, 0.13F}},
               (Wash){0, 0.35F, .softness = 0.5F});
    if (look == LOOK_ROCK) {
        draw_tumbling(&flight);
    } else {
        draw_blob(&flight, look == LOOK_WEB ? 0xf0ecff : effect_color(flight.event),
                  0.13F + 0.05F * (float)event_core(flight.event).width);
    }
}

static void draw_bolt(const Flight *flight)
{
    const Color color = effect_color(flight->event);
    const Spot at = flight_at(flight, flight->progress);
    scene_glow(flight->scene, at, 0.7F, color, 0.6F);
    scene_streak(flight->scene, (Streak){flight_at(flight, flight->progress - 0.4F), at, 0, 0.16F},
                 (Wash){color, 0.85F, .softness = 0.5F});
    scene_disc(flight->scene, at, 0.1F, (Wash){.color = 0xffffff, .opacity = 1});
}

static void draw_gust(const Flight *flight)
{
    for (int wave = 0; wave < 3; wave++) {
        const float share = flight->progress - 0.16F * (float)wave;
        const float radius = 0.45F + 0.5F * share;
        scene_oval(flight->scene,
                   (Oval){flight_at(flight, share),
                          {radius, radius},
                          0.7F,
                          spot_toward(flight->from, flight->to),
                          0.1F},
                   (Wash){.color = 0xe8f2ff, .opacity = share > 0 ? 0.8F : 0});
    }
}

void missile_draw(const Scene *scene, const Cue *cue)
{
    const Event *event = &cue->event;
    const Fact *fact = &event->fact;
    const Millis now = scene->motion->now;
    const bool is_shot = fact->kind == FACT_SHOT;
    const Flight flight = {
        scene, event, is_shot ? spot_in(fact->from) : spot_center(event_core(event)), spot_in(fact->to),
        .progress = is_shot ? cue_progress(cue, now) : time_share(now, cue->start, cue->moment)};
    if (!age_is_live(flight.progress)) {
        return;
    }
    const Spot at = flight_at(&flight, flight.progress);
    if (cue->look == LOOK_ROCK || cue->look == LOOK_GLOB || cue->look == LOOK_WEB) {
        draw_lob(flight, cue->look);
    } else if (cue->look == LOOK_ARROW) {
        missile_draw_arrow(scene, at, spot_toward(flight.from, flight.to),
                           0.55F + 0.2F * (float)event_core(event).width);
    } else if (cue->look == LOOK_TETHER) {
        missile_draw_line(scene, spot_center(event_core(event)), at, effect_color(event),
                          0.04F * (float)event_core(event).width);
    } else if (cue->look == LOOK_ROAR) {
        draw_gust(&flight);
    } else if (cue->look == LOOK_SPELL) {
        draw_bolt(&flight);
    }
}
