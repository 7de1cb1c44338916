/* Each look of an attack, as it lands. Times are in milliseconds, and lengths in cells. */
#include "map/effects.h"
#include "parts.h"

#include "motion/easing.h"

#include "underfoot/gfx/noise.h"

static const Color STEEL = 0xfff4dc;
static const Color SILK = 0xf0ecff;
static const Color FIRE_GLOW = 0xff8030;

/* An impact, and its shape. */
typedef struct Impact {
    const Scene *scene;
    const Cue *cue;
    Spot origin;
    Spot way;    /* a unit vector toward the middle of its cells; zero if they lie all round */
    Spot end;    /* the middle of the furthest */
    float reach; /* from the origin to there */
    float depth; /* from the edge of its source to the far edge of its cells */
    Color color;
} Impact;

static Impact impact_of(const Scene *scene, const Cue *cue)
{
    Impact impact = {scene, cue, spot_center(cue->source), .color = effect_color(&cue->event)};
    impact.end = impact.origin;
    Spot sum = {0};
    float count = 0;
    for (AreaWalk walk = area_walk(&cue->event.cells); area_next(&walk);) {
        const Spot way = spot_sub(spot_in(walk.cell), impact.origin);
        sum = spot_add(sum, way);
        count++;
        impact.depth = fmaxf(impact.depth, (float)rect_distance(cue->source, walk.cell) + 0.3F);
        impact.end = spot_length(way) > impact.reach ? spot_in(walk.cell) : impact.end;
        impact.reach = fmaxf(impact.reach, spot_length(way));
    }
    impact.way = spot_length(sum) > 0.35F * impact.reach * count ? spot_toward((Spot){0}, sum) : (Spot){0};
    return impact;
}

static float age_of(const Impact *impact, int delay, int length)
{
    return cue_age(impact->scene, impact->cue, delay, length);
}

/* The same, from when it has spread to that cell. */
static float age_at(const Impact *impact, Point cell, int length)
{
    return age_of(impact, cue_spread_ms(impact->cue, cell), length);
}

/* Where it leaves its source: the head, if that has one, and else the upper part of its near side. */
static Spot muzzle_of(const Impact *impact)
{
    const CreatureView source = likeness_view(&impact->cue->event.likeness);
    for (int i = 0; i < named_part_count(&source); i++) {
        const PartDef *part = &source.def->parts.items[i];
        const Cells cells = view_part_cells(&source, part);
        if (part_is_head(part) && cells.count > 0) {
            const Spot head = spot_mix(spot_in(cells.items[0]), spot_in(cells.items[cells.count - 1]), 0.5F);
            return (Spot){head.x, head.y + 0.15F};
        }
    }
    const Spot half = {(float)impact->cue->source.width / 2, (float)impact->cue->source.height / 2};
    return (Spot){impact->origin.x + impact->way.x * half.x * 0.6F,
                  impact->origin.y + impact->way.y * half.y * 0.4F - (half.y - 0.5F) * 0.55F};
}

/* Whether it is among the cells that get particles, which thin out in a large area. */
static bool is_picked(Point cell, int one_in)
{
    return abs(cell.x * 2 + cell.y * 5) % one_in == 0;
}

static void raise_dust(const Impact *impact, float drift, int one_chip_in)
{
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        const Spot at = spot_in(walk.cell);
        const Spot away = spot_scale(spot_toward(impact->origin, at), drift);
        const bool is_wet = terrain_at(impact->scene->view->terrain, walk.cell)->ground == GROUND_WATER;
        const Spray dust = {
            spot_along(at, away, -0.6F),   away, 0.35F, 0.3F, 2, is_wet ? WATER_COLOR : DUST_COLOR,
            age_at(impact, walk.cell, 520)};
        spray_puffs(impact->scene, dust);
        if (is_picked(walk.cell, one_chip_in)) {
            (is_wet ? spray_drops : spray_chips)(
                impact->scene,
                (Spray){at, away, 0.7F, 0.07F, 3, is_wet ? WATER_COLOR : STONE_COLOR, dust.age});
        }
    }
}

static void draw_thrust(const Impact *impact)
{
    const float age = age_of(impact, -50, 260);
    const Spot from = spot_mix(impact->origin, impact->end, 0.25F + 0.75F * ease_in(share_clamp(age)));
    const Spot tip = spot_along(spot_mix(impact->origin, impact->end, ease_out_hard(share_clamp(age * 4))),
                                impact->way, 0.35F);
    const float width = 0.08F + 0.035F * (float)impact->cue->source.width;
    if (age_is_live(age)) {
        const Spot widest = spot_mix(from, tip, 0.75F);
        const Wash wash = {.color = STEEL, .opacity = 1};
        scene_streak(impact->scene, (Streak){from, widest, 0, width * (1 - age)}, wash);
        scene_streak(impact->scene, (Streak){widest, tip, width * (1 - age), 0}, wash);
    }
    spray_sparks(impact->scene, (Spray){impact->end, spot_scale(impact->way, 0.4F), 0.6F, 0.05F, 6,
                                        SPARK_COLOR, age_of(impact, 0, 260)});
}

static void draw_crescent(const Impact *impact, Spot facing, float tips, float opacity)
{
    const Rect source = impact->cue->source;
    const float radius = fmaxf(impact->reach * 0.92F + 0.25F, 0.55F * (float)source.width);
    const float width = fminf(1.3F, radius * 0.42F);
    scene_oval(impact->scene, (Oval){impact->origin, {radius, radius}, 1 - width / radius, facing, tips},
               (Wash){.color = STEEL, .opacity = opacity});
}

static void draw_slash(const Impact *impact)
{
    const float age = age_of(impact, -60, 330);
    const Spot way = spot_length(impact->way) > 0 ? impact->way : (Spot){0, 1};
    if (age_is_live(age)) {
        const float turn = (way.x < 0 ? -1.3F : 1.3F) * (ease_out_hard(age) - 0.7F);
        draw_crescent(impact, spot_turn(way, turn), 0.45F, 0.9F * fade_in_last(age, 0.6F));
    }
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        spray_puffs(impact->scene, (Spray){spot_in(walk.cell), spot_scale(way, 0.4F), 0.3F, 0.2F, 1,
                                           DUST_COLOR, age_of(impact, 20, 380)});
    }
}

static void draw_whirl(const Impact *impact)
{
    const float age = age_of(impact, -60, 460);
    for (int blade = 0; blade < 2 && age_is_live(age); blade++) {
        draw_crescent(impact, spot_turn((Spot){1, 0}, HALF_TURN * ((float)blade + 2.4F * ease_out(age))),
                      0.15F, 0.75F * fade_in_last(age, 0.5F));
    }
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        const Spot round = spot_turn(spot_toward(impact->origin, spot_in(walk.cell)), 1.2F);
        spray_puffs(impact->scene, (Spray){spot_in(walk.cell), spot_scale(round, 0.7F), 0.2F, 0.22F, 1,
                                           DUST_COLOR, age_of(impact, 0, 450)});
    }
}

static void draw_slam(const Impact *impact)
{
    const Event *event = &impact->cue->event;
    raise_dust(impact, 0.2F, 2);
    for (AreaWalk walk = area_walk(&event->cells); party_is_prop(event->fact.subject) && area_next(&walk);) {
        spray_chips(impact->scene,
                    (Spray){spot_in(walk.cell), spot_scale(impact->way, 0.4F), 0.6F, 0.15F, 3,
                            event->fact.subject.def->label.color, age_at(impact, walk.cell, 620)});
    }
}

static void draw_stomp(const Impact *impact)
{
    raise_dust(impact, 0.7F, 3);
}

/* The dust that it kicks up behind it. */
static void draw_charge(const Impact *impact)
{
    const Rect source = impact->cue->source;
    const int passing = look_pace(LOOK_CHARGE) * int_max(source.width, source.height);
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        const Spot at = spot_in(walk.cell);
        const int reached = cue_spread_ms(impact->cue, walk.cell);
        const Spot behind = spot_along(at, impact->way, -(float)source.width);
        spray_puffs(impact->scene, (Spray){behind, spot_scale(impact->way, -0.5F), 0.45F, 0.42F, 1,
                                           DUST_COLOR, age_of(impact, reached + 20, 430)});
        const float age = age_of(impact, reached + passing / 4, 150);
        if (age_is_live(age) && is_picked(walk.cell, 2)) {
            scene_streak(impact->scene, (Streak){spot_along(behind, impact->way, -1.2F), behind, 0, 0.04F},
                         (Wash){.color = STEEL, .opacity = 0.7F * (1 - age)});
        }
    }
}

/* Draws the corners of a square in to a circle, and then scales that. */
static Spot rounded(Spot way, float scale)
{
    return spot_scale(way, scale * fmaxf(fabsf(way.x), fabsf(way.y)) / fmaxf(spot_length(way), 0.01F));
}

static void draw_blast(const Impact *impact)
{
    const Scene *scene = impact->scene;
    Sprays fire = {0};
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        const float luck = (float)(noise_hash(0, walk.cell) % 100) / 100;
        const Spot way = rounded(spot_sub(spot_in(walk.cell), impact->origin), 1.05F + 0.3F * luck);
        const float out = spot_length(way) / fmaxf(impact->reach, 1);
        const float age = age_of(impact, 0, (int)(700 - 170 * out - 140 * luck));
        array_push(&fire, (Spray){spot_along(impact->origin, way, 0.3F), spot_scale(way, 0.62F - 0.1F * out),
                                  0.3F, 1.15F - 0.3F * out - 0.3F * luck, 1, .age = age});
    }
    sprays_burn(scene, &fire);
    array_free(&fire);
    spray_sparks(
        scene,
        (Spray){impact->origin, {0, 0}, impact->reach + 1.8F, 0.2F, 11, 0xfffbe8, age_of(impact, -20, 190)});
    spray_sparks(
        scene,
        (Spray){impact->origin, {0, 0}, impact->reach + 2, 0.06F, 14, 0xffc060, age_of(impact, 0, 480)});
    spray_chips(
        scene,
        (Spray){impact->origin, {0, 0}, impact->reach + 1, 0.08F, 7, 0x6a5a58, age_of(impact, 0, 700)});
}

static void draw_roar(const Impact *impact)
{
    const Spot mouth = muzzle_of(impact);
    for (int wave = 0; wave < 3; wave++) {
        const float age = age_of(impact, 70 * wave, 400);
        const float radius = 0.5F + (fminf(impact->reach, 7) + 0.2F) * ease_out(share_clamp(age));
        if (age_is_live(age)) {
            scene_oval(impact->scene, (Oval){mouth, {radius, radius}, 1 - 0.28F / radius, impact->way, 0.6F},
                       (Wash){.color = 0xe8f2ff, .opacity = 0.75F * (1 - ease_in(age))});
        }
    }
}

static void draw_rock(const Impact *impact)
{
    raise_dust(impact, 0.5F, 4);
    spray_chips(
        impact->scene,
        (Spray){
            impact->origin, {0, 0}, 1.1F + impact->reach / 2, 0.13F, 8, STONE_COLOR, age_of(impact, 0, 650)});
}

static bool is_fiery(const Event *event)
{
    const EffectStep *raise = event_step(event, STEP_RAISE);
    const Color light = raise != NULL ? raise->terrain->light : 0;
    return raise != NULL && raise->terrain->burns > 0 &&
           (raise->terrain->ignites || light >> 16 > (light >> 8 & 0xffU));
}

/* Frees them. */
static void draw_cloud(const Impact *impact, Sprays *cloud)
{
    if (is_fiery(&impact->cue->event)) {
        sprays_burn(impact->scene, cloud);
    } else {
        FOR_EACH (const Spray, spray, cloud) {
            spray_puffs(impact->scene, *spray);
        }
    }
    array_free(cloud);
}

static void draw_glob(const Impact *impact)
{
    Sprays cloud = {0};
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        const Spot way = spot_sub(spot_in(walk.cell), impact->origin);
        spray_drops(impact->scene, (Spray){impact->origin, way, 0.75F, 0.11F, impact->reach < 1 ? 9 : 2,
                                           impact->color, age_of(impact, 0, 380)});
        array_push(
            &cloud,
            (Spray){
                spot_in(walk.cell), {0, 0}, 0.2F, 0.5F, 1, impact->color, age_at(impact, walk.cell, 450)});
    }
    draw_cloud(impact, &cloud);
}

static void draw_web(const Impact *impact)
{
    enum {
        SPOKES = 8,
        RINGS = 3
    };
    const float age = age_of(impact, 0, 780);
    const float radius = (impact->reach * 0.8F + 0.45F) * ease_out_hard(share_clamp(age * 6));
    const Wash silk = {.color = SILK, .opacity = 0.9F * fade_in_last(age, 0.45F)};
    for (int i = 0; i < SPOKES && age_is_live(age); i++) {
        const Spot spoke = spot_turn((Spot){radius, 0}, 0.3F + (float)i * 2 * HALF_TURN / SPOKES);
        const Spot next = spot_turn(spoke, 2 * HALF_TURN / SPOKES);
        scene_streak(impact->scene, (Streak){impact->origin, spot_add(impact->origin, spoke), 0.03F, 0.012F},
                     silk);
        for (int ring = 1; ring <= RINGS; ring++) {
            const float out = (float)ring / (RINGS + 0.5F);
            const Spot sag = spot_along(impact->origin, spot_mix(spoke, next, 0.5F), out * 0.88F);
            scene_streak(impact->scene, (Streak){spot_along(impact->origin, spoke, out), sag, 0.016F, 0.012F},
                         silk);
            scene_streak(impact->scene, (Streak){sag, spot_along(impact->origin, next, out), 0.012F, 0.016F},
                         silk);
        }
    }
}

/* A prop's bolt has no cue of its own. */
static void draw_arrow(const Impact *impact)
{
    const bool flies = impact->cue->is_swung;
    const int flight = flies ? (int)(impact->reach * (float)look_pace(LOOK_ARROW)) + 1 : 0;
    if (flies && age_is_live(age_of(impact, 0, flight))) {
        missile_draw_arrow(impact->scene, spot_mix(impact->origin, impact->end, age_of(impact, 0, flight)),
                           impact->way, 1.2F);
    }
    const Spot end = flies ? impact->end : spot_in(impact->cue->event.fact.to);
    spray_sparks(impact->scene,
                 (Spray){end, {0, 0}, 0.5F, 0.04F, 5, SPARK_COLOR, age_of(impact, flight, 240)});
}

static void draw_beam(const Impact *impact)
{
    const Scene *scene = impact->scene;
    const Spot eye = muzzle_of(impact);
    const float age = age_of(impact, 0, 460);
    if (!age_is_live(age)) {
        return;
    }
    const Color color = color_mix(impact->color, 0xff5030, 150);
    const float width =
        (0.2F + 0.03F * sinf(age * 40)) * ease_out(share_clamp(age * 10)) * ease_out(fade_in_last(age, 0.6F));
    scene_streak(scene, (Streak){eye, impact->end, width * 3, width * 3.5F},
                 (Wash){color, 0.6F, .softness = 1, .is_light = true});
    scene_streak(scene, (Streak){eye, impact->end, width, width * 1.3F},
                 (Wash){color_mix(color, 0xffe080, 120), 0.9F, .softness = 0.3F});
    scene_streak(scene, (Streak){eye, impact->end, width / 2, width * 0.6F},
                 (Wash){.color = 0xffffff, .opacity = 1});
    scene_disc(scene, eye, width * 2.2F, (Wash){0xffffff, 1, .softness = 0.6F});
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        spray_sparks(scene, (Spray){spot_in(walk.cell), {0, -0.2F}, 0.8F, 0.04F, 3, SPARK_COLOR, age});
    }
}

/* It is drawn back in. */
static void draw_tether(const Impact *impact)
{
    const float age = age_of(impact, 0, 240);
    if (age_is_live(age)) {
        const Spot tip = spot_mix(spot_in(impact->cue->event.fact.to), impact->origin, age);
        missile_draw_line(impact->scene, impact->origin, tip, impact->color,
                          0.05F * (float)impact->cue->source.width);
    }
}

/* A stream from the mouth to each cell, which gets there as the attack does. */
static void draw_spray(const Impact *impact)
{
    const Spot mouth = muzzle_of(impact);
    Sprays cloud = {0};
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        const Spot way = spot_sub(spot_in(walk.cell), mouth);
        const int flight = cue_spread_ms(impact->cue, walk.cell);
        const int lag = abs(walk.cell.x * 37 + walk.cell.y * 91) % 170;
        const float size = 0.5F + 0.035F * spot_length(way);
        array_push(&cloud,
                   (Spray){mouth, way, 0.3F, size, 1, impact->color, age_of(impact, lag - 40, 350 + flight)});
        if (!is_fiery(&impact->cue->event)) {
            spray_drops(impact->scene,
                        (Spray){mouth, way, 0.4F, 0.08F, 1, color_mix(impact->color, 0xffffff, 70),
                                age_of(impact, lag / 2 - 20, 120 + flight)});
        }
    }
    draw_cloud(impact, &cloud);
}

static void draw_spell(const Impact *impact)
{
    for (AreaWalk walk = area_walk(&impact->cue->event.cells); area_next(&walk);) {
        spray_glints(
            impact->scene,
            (Spray){spot_in(walk.cell), {0, -0.5F}, 0.4F, 0.22F, 2, impact->color, age_of(impact, 0, 560)});
    }
}

void impact_draw(const Scene *scene, const Cue *cue)
{
    static void (*const DRAW[LOOK_COUNT])(const Impact *) = {
        [LOOK_THRUST] = draw_thrust, [LOOK_SLASH] = draw_slash, [LOOK_WHIRL] = draw_whirl,
        [LOOK_SLAM] = draw_slam,     [LOOK_STOMP] = draw_stomp, [LOOK_CHARGE] = draw_charge,
        [LOOK_POUNCE] = draw_stomp,  [LOOK_BLAST] = draw_blast, [LOOK_ROAR] = draw_roar,
        [LOOK_ROCK] = draw_rock,     [LOOK_GLOB] = draw_glob,   [LOOK_WEB] = draw_web,
        [LOOK_ARROW] = draw_arrow,   [LOOK_BEAM] = draw_beam,   [LOOK_TETHER] = draw_tether,
        [LOOK_SPRAY] = draw_spray,   [LOOK_SPELL] = draw_spell,
    };
    const Impact impact = impact_of(scene, cue);
    DRAW[cue->look](&impact);
}

/* Jagged lines out from under it. */
static void draw_cracks(const Impact *impact, Spot from, float reach)
{
    enum {
        CRACKS = 9
    };
    const float age = age_of(impact, 0, 780);
    const Wash dark = {.color = 0x140c18, .opacity = 0.6F * fade_in_last(age, 0.5F)};
    for (int i = 0; i < CRACKS && age_is_live(age); i++) {
        const float length = reach * (0.6F + 0.1F * (float)(i * 3 % 5)) * ease_out_hard(share_clamp(age * 5));
        const Spot way = spot_turn((Spot){length, 0}, from.x + (float)i * 2 * HALF_TURN / CRACKS);
        const Spot kink = spot_along(from, spot_turn(way, i % 2 == 0 ? 0.16F : -0.13F), 0.65F);
        scene_streak(impact->scene, (Streak){spot_along(from, way, 0.25F), kink, 0.07F, 0.04F}, dark);
        scene_streak(impact->scene, (Streak){kink, spot_add(from, way), 0.04F, 0}, dark);
    }
}

/* Whatever the look, the cells that were hit light up as it reaches them. */
void impact_draw_ground(const Scene *scene, const Cue *cue)
{
    const Impact impact = impact_of(scene, cue);
    const AttackLook look = cue->look;
    const bool burns = look == LOOK_BLAST || (look == LOOK_SPRAY && is_fiery(&cue->event));
    for (AreaWalk walk = area_walk(&cue->event.cells); look != LOOK_ROAR && area_next(&walk);) {
        const float left = 1 - age_at(&impact, walk.cell, burns ? 420 : 240);
        const int opacity = (int)(share_clamp(left) * (scene->frame->high_contrast ? 150.0F : 70.0F));
        if (opacity > 0) {
            draw_fill(scene->frame->canvas, camera_cell_rect(&scene->camera, walk.cell),
                      burns ? FIRE_GLOW : 0xffd9a0, opacity);
        }
    }
    if (look == LOOK_STOMP || look == LOOK_POUNCE || look == LOOK_ROCK) {
        draw_cracks(&impact, impact.origin, impact.depth + (float)cue->source.width / 2);
    } else if (look == LOOK_SLAM && !rect_contains(cue->source, cue->event.fact.to)) {
        const Point cell = spot_length(impact.way) > 0 ? cue->event.fact.to : rect_center(cue->source);
        const Spot aim = spot_in(cell);
        draw_cracks(&impact, aim, 1.1F + (float)cue->source.width / 5);
        scene_ripple(scene, rect_around(cell, 0), 1, STEEL, age_of(&impact, 0, 300));
    }
    if (look == LOOK_STOMP || look == LOOK_POUNCE || look == LOOK_ROCK || look == LOOK_BLAST ||
        look == LOOK_GLOB) {
        scene_ripple(scene, cue->source, impact.depth, look == LOOK_GLOB ? impact.color : STEEL,
                     age_of(&impact, 0, 380));
    }
    if (look == LOOK_STOMP) {
        scene_ripple(scene, cue->source, impact.depth * 0.7F, DUST_COLOR, age_of(&impact, 90, 380));
    }
    if (look == LOOK_BLAST && age_is_live(age_of(&impact, 0, 380))) {
        scene_glow(scene, impact.origin, impact.reach + 1.6F, FIRE_GLOW,
                   0.4F * (1 - age_of(&impact, 0, 380)));
    }
}
