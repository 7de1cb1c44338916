#include "map/particles.h"

#include "motion/easing.h"

#include "underfoot/base/hash.h"

static const Color OUTLINE = 0x1a1220;

/* In pixels: the side of a square as large as a cell. */
static float cell_side(const Scene *scene)
{
    return sqrtf((float)(scene->camera.cell.width * scene->camera.cell.height));
}

void scene_oval(const Scene *scene, Oval oval, Wash wash)
{
    oval.center = camera_spot(&scene->camera, oval.center);
    oval.radii = (Spot){oval.radii.x * (float)scene->camera.cell.width,
                        oval.radii.y * (float)scene->camera.cell.height};
    wash_oval(scene->frame->canvas, oval, wash);
}

void scene_disc(const Scene *scene, Spot center, float radius, Wash wash)
{
    const float pixels = radius * cell_side(scene);
    wash_oval(scene->frame->canvas,
              (Oval){.center = camera_spot(&scene->camera, center), .radii = {pixels, pixels}}, wash);
}

void scene_streak(const Scene *scene, Streak streak, Wash wash)
{
    wash_streak(scene->frame->canvas,
                (Streak){camera_spot(&scene->camera, streak.from), camera_spot(&scene->camera, streak.to),
                         streak.from_radius * cell_side(scene), streak.to_radius * cell_side(scene)},
                wash);
}

void scene_glow(const Scene *scene, Spot center, float radius, Color color, float strength)
{
    if (!scene->frame->high_contrast) {
        scene_disc(scene, center, radius, (Wash){color, strength, .softness = 1, .is_light = true});
    }
}

void scene_ripple(const Scene *scene, Rect source, float reach, Color color, float age)
{
    if (age_is_live(age)) {
        const float out = reach * ease_out_hard(age);
        const Spot radii = {(float)source.width * 0.45F + out, (float)source.height * 0.45F + out};
        const float width = 0.12F + 0.4F * (1 - age);
        scene_oval(
            scene, (Oval){spot_center(source), radii, .hollow = fmaxf(0.1F, 1 - width / radii.y)},
            (Wash){.color = scene->frame->high_contrast ? 0xffffff : color, .opacity = 0.8F * (1 - age)});
    }
}

/* One of a spray. */
typedef struct Particle {
    Spot way;   /* all that it goes */
    float size; /* its radius */
    float luck; /* from 0 to 1 */
} Particle;

static Particle particle_of(const Spray *spray, int index)
{
    const Point place = spot_round(spot_scale(spot_add(spray->at, spray->drift), 16));
    const uint64_t bits = hash_int(hash_int(hash_int(spray->color, place.x), place.y), index);
    const float angle =
        ((float)index + (float)(bits & 0xffU) / 256) * 2 * HALF_TURN / (float)spray->count + (float)place.x;
    const float far = 0.35F + 0.65F * (float)(bits >> 8 & 0xffU) / 256;
    return (Particle){spot_add(spray->drift, spot_turn((Spot){spray->scatter * far, 0}, angle)),
                      spray->size * (0.6F + 0.4F * (float)(bits >> 16 & 0xffU) / 256),
                      (float)(bits >> 24 & 0xffU) / 256};
}

static int count_shown(const Scene *scene, const Spray *spray)
{
    const bool is_near =
        rect_contains(rect_grow(scene->cells, 3), spot_round(spot_add(spray->at, spray->drift)));
    return age_is_live(spray->age) && is_near ? spray->count : 0;
}

void spray_puffs(const Scene *scene, Spray spray)
{
    /* Thinner, so that they hide nothing from those who need contrast. */
    const float thickness = scene->frame->high_contrast ? 0.25F : 0.6F;
    for (int i = 0; i < count_shown(scene, &spray); i++) {
        const Particle puff = particle_of(&spray, i);
        const float age = share_clamp(spray.age * (1 + 0.4F * puff.luck));
        Spot at = spot_along(spot_along(spray.at, spot_sub(puff.way, spray.drift), 0.5F), puff.way,
                             ease_out_hard(age));
        at.y -= 0.25F * age * puff.luck;
        scene_disc(scene, at, puff.size * (0.55F + 0.8F * ease_out_hard(age)),
                   (Wash){color_mix(spray.color, 0x4a4058, (int)(puff.luck * 70)),
                          thickness * (1 - ease_in(age)) * (1 - age / 2), .softness = 0.45F});
    }
}

/* One coat of a fire. Each is smaller and hotter than the last, and burns out sooner. */
typedef struct Coat {
    Color young;
    Color old;
    float size;
    float life;
} Coat;

/* Its tongue trails behind it as it flies, and licks upward once it has slowed. */
static void draw_flame(const Scene *scene, const Spray *spray, int index, Coat coat)
{
    const Particle flame = particle_of(spray, index);
    const float age = spray->age * (1 + 0.3F * flame.luck);
    const float spent = age / coat.life;
    const float flown = share_clamp(age * 2.2F);
    const float radius = flame.size * coat.size * (0.35F + 0.65F * ease_out(share_clamp(age * 3))) *
                         ease_out(fade_in_last(spent, 0.55F));
    Spot at = spot_along(spray->at, flame.way, ease_out(flown));
    at.y -= 0.6F * ease_in(age) - (1 - coat.size) * flame.size * age;
    Spot tip = spot_along(at, flame.way, -ease_out(flown) * (1 - flown) * coat.size);
    tip = spot_along(tip, (Spot){0.5F * sinf(9 * (age + flame.luck)), -2},
                     radius * flown * (coat.life < 1 ? 1 : 0.0F));
    const float opacity = coat.life < 1 ? 1 : 0.6F * fade_in_last(age, 0.7F);
    if (radius > 0.03F) {
        scene_streak(
            scene, (Streak){at, tip, radius, 0},
            (Wash){.color = color_mix(coat.young, coat.old, (int)(spent * FULL)), .opacity = opacity});
    }
}

void sprays_burn(const Scene *scene, const Sprays *sprays)
{
    static const Coat COATS[] = {{0x4a2a28, 0x38303c, 1.1F, 1},
                                 {0xf25a1c, 0xb82818, 1, 0.74F},
                                 {0xffb02c, 0xff7a20, 0.8F, 0.56F},
                                 {0xfff8d8, 0xffd850, 0.58F, 0.38F}};
    for (int coat = 0; coat < COUNT_OF(COATS); coat++) {
        FOR_EACH (const Spray, spray, sprays) {
            const bool is_out = spray->age >= COATS[coat].life || (coat == 0 && spray->age < 0.3F);
            for (int i = 0; !is_out && i < count_shown(scene, spray); i++) {
                draw_flame(scene, spray, i, COATS[coat]);
            }
        }
    }
}

static Spot thrown_to(const Spray *spray, const Particle *particle, float age)
{
    const Spot at = spot_along(spray->at, particle->way, age);
    return (Spot){at.x, at.y - (0.3F + 0.7F * particle->luck) * ease_arch(age) * fminf(1, spray->scatter)};
}

void spray_chips(const Scene *scene, Spray spray)
{
    for (int i = 0; i < count_shown(scene, &spray); i++) {
        const Particle chip = particle_of(&spray, i);
        const float flight = share_clamp(spray.age * 1.4F);
        const Spot at = thrown_to(&spray, &chip, flight);
        const Spot half = spot_turn((Spot){chip.size * 0.7F, 0}, (chip.luck - 0.5F) * 14 * flight + (float)i);
        const float size = chip.size * fade_in_last(spray.age, 0.25F);
        Streak shard = {spot_sub(at, half), spot_add(at, half), size + 0.025F, size * 0.4F + 0.025F};
        scene_streak(scene, shard, (Wash){.color = OUTLINE, .opacity = fade_in_last(spray.age, 0.25F)});
        shard.from_radius -= 0.025F;
        shard.to_radius -= 0.025F;
        scene_streak(scene, shard,
                     (Wash){.color = color_mix(spray.color, OUTLINE, (int)(chip.luck * 80)),
                            .opacity = fade_in_last(spray.age, 0.2F)});
    }
}

void spray_drops(const Scene *scene, Spray spray)
{
    for (int i = 0; i < count_shown(scene, &spray); i++) {
        const Particle drop = particle_of(&spray, i);
        const Streak streak = {thrown_to(&spray, &drop, fmaxf(0, spray.age - 0.1F)),
                               thrown_to(&spray, &drop, spray.age), 0, drop.size * (1 - spray.age / 2)};
        scene_streak(scene, streak, (Wash){.color = spray.color, .opacity = fade_in_last(spray.age, 0.3F)});
    }
}

void spray_sparks(const Scene *scene, Spray spray)
{
    for (int i = 0; i < count_shown(scene, &spray); i++) {
        const Particle spark = particle_of(&spray, i);
        const Streak streak = {spot_along(spray.at, spark.way, spray.age),
                               spot_along(spray.at, spark.way, ease_out_hard(spray.age)),
                               spark.size * (1 - spray.age), 0};
        scene_streak(scene, streak, (Wash){.color = spray.color, .opacity = fade_in_last(spray.age, 0.4F)});
    }
}

void spray_glints(const Scene *scene, Spray spray)
{
    static const Spot POINTS[] = {{0, -1}, {0.7F, 0}, {0, 1}, {-0.7F, 0}};
    for (int i = 0; i < count_shown(scene, &spray); i++) {
        const Particle glint = particle_of(&spray, i);
        const Spot at =
            spot_along(spot_along(spray.at, spot_sub(glint.way, spray.drift), 0.6F + 0.4F * spray.age),
                       spray.drift, spray.age);
        const float size = glint.size * ease_arch(share_clamp(spray.age * 1.4F - 0.4F * glint.luck));
        for (int point = 0; point < COUNT_OF(POINTS) && size > 0; point++) {
            scene_streak(scene, (Streak){at, spot_along(at, POINTS[point], size), size / 4, 0},
                         (Wash){.color = color_mix(spray.color, 0xffffff, 110), .opacity = 1});
        }
    }
}
