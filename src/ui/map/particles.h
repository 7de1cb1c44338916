/* Dust, flames, chips and sparks. They keep no state: where each is follows from its place and its age.
 * Places and lengths are in cells. */
#ifndef UNDERFOOT_UI_MAP_PARTICLES_H
#define UNDERFOOT_UI_MAP_PARTICLES_H

#include "map/scene.h"

#include "underfoot/gfx/wash.h"

#define DUST_COLOR 0xc9b8a2U
#define STONE_COLOR 0xa59cb4U
#define WATER_COLOR 0x8fd0f4U
#define SPARK_COLOR 0xffe7a8U

typedef struct Spray {
    Spot at;
    Spot drift;    /* how far they all go */
    float scatter; /* and how far each goes its own way */
    float size;    /* the radius of one */
    int count;
    Color color;
    float age; /* a share of their life: nothing is drawn unless it is between 0 and 1 */
} Spray;

/* They swell, slow down and fade. */
void spray_puffs(const Scene *scene, Spray spray);

typedef ARRAY(Spray) Sprays;

/* As one fire, which burns down from white through red to smoke, whatever their colour. */
void sprays_burn(const Scene *scene, const Sprays *sprays);

/* They fly up, and fall. */
void spray_chips(const Scene *scene, Spray spray);
void spray_drops(const Scene *scene, Spray spray);

void spray_sparks(const Scene *scene, Spray spray);

/* Stars that twinkle. */
void spray_glints(const Scene *scene, Spray spray);

/* As wash.h's, but on the map. An oval on the ground is as wide as the cells are. */
void scene_oval(const Scene *scene, Oval oval, Wash wash);
void scene_disc(const Scene *scene, Spot center, float radius, Wash wash);
void scene_streak(const Scene *scene, Streak streak, Wash wash);

/* Light that fades to nothing at that radius. */
void scene_glow(const Scene *scene, Spot center, float radius, Color color, float strength);

/* A ring that spreads from round `source` to `reach` beyond it, and fades, as `age` goes from 0 to 1. */
void scene_ripple(const Scene *scene, Rect source, float reach, Color color, float age);

static inline bool age_is_live(float age)
{
    return age > 0 && age < 1;
}

#endif
