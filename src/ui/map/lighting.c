#include "map/lighting.h"

#include "map/camera.h"

#include "underfoot/gfx/draw.h"
#include "underfoot/gfx/noise.h"

enum {
    GLOW_RADIUS = 5,
    GLOW_STRENGTH = 240,
    LANTERN_STRENGTH = 150,
    AMBIENT_STRENGTH = 64, /* of the lantern, on all that is in sight */
    HALO_STRENGTH = 14,    /* of the lantern, on what is out of sight */
    HALO_MARGIN = 8,       /* cells that it reaches beyond sight */
    WASH_SCALE = 6,        /* cells over which the floor's light turns from one colour to the other */
    SEAM_SCALE = 4,        /* cells over which the unknown rock takes and loses the colour of its growth */
    SEAM_STRENGTH = 62,
    BRINK_DEPTH = 2, /* cells */
    SEEN_WEIGHT = 4, /* at a corner, so that the edge of sight fades mostly beyond it */
};

typedef struct Palette {
    Light remembered;
    Light old_floor; /* remembered floor, which must stand out from the rock */
    Light unknown;
    Color gloom; /* in place of the floor's own, or 0 */
    int ember;   /* the strength of a glow on what is out of sight */
} Palette;

/* Where known ground runs on into the unknown. */
static const Light BRINK = {34, 42, 60};

static const Palette USUAL = {{102, 108, 152}, {144, 152, 198}, {86, 96, 126}, 0, 70};
static const Palette HIGH_CONTRAST = {{112, 120, 160}, {112, 120, 160}, {36, 36, 44}, 0xd0d0d8, 0};

/* The light in the middle of each cell. */
typedef struct Lamps {
    const View *view;
    int ember;
    Rect bounds;
    Light *cells;
    int *weights;
    SightMap *walls; /* from GLOW_RADIUS outside the bounds */
    Fov lit;
} Lamps;

static int index_in(Rect bounds, Point cell)
{
    return (cell.y - bounds.y) * bounds.width + cell.x - bounds.x;
}

static Point middle_of(Point cell)
{
    return fine_center((Rect){cell.x, cell.y, 1, 1});
}

static Light light_of(Color color)
{
    return (Light){(int)(color >> 16 & 0xffU), (int)(color >> 8 & 0xffU), (int)(color & 0xffU)};
}

/* Falls off smoothly, to nothing at `radius` cells from the source. */
static void shine(Light *light, Point cell, Point source, int radius, Color color, int strength)
{
    const Point way = point_sub(middle_of(cell), source);
    const int64_t squared = (int64_t)way.x * way.x + (int64_t)way.y * way.y;
    const int64_t far = squared / ((int64_t)radius * radius * FINE);
    const int near = far < FINE ? FINE - (int)far : 0;
    const int amount = strength * near * near / FINE * (near * near / FINE + FINE) / (2 * FINE * FINE);
    /* Squared, so that a pale colour still shows against the gloom. */
    const Light hue = light_of(color);
    light->red += amount * hue.red * hue.red / (FULL * FULL);
    light->green += amount * hue.green * hue.green / (FULL * FULL);
    light->blue += amount * hue.blue * hue.blue / (FULL * FULL);
}

static Color gloom_at(const View *view, Point cell)
{
    const SceneryDef *scenery = &view->floor->scenery;
    const int wash = noise_at(view->seed + (uint64_t)view->depth, cell, WASH_SCALE);
    return color_mix(scenery->gloom, scenery->wash, int_clamp(2 * wash - FULL * 2 / 3, 0, FULL));
}

/* Seams of the floor's own colour run through the rock, so that it is a mass and not a backdrop. */
static Light rock_light(const View *view, Point cell, Point lantern, Light light)
{
    const int height = noise_at(view->seed + (uint64_t)view->depth, cell, SEAM_SCALE);
    const int seam = int_max(0, FULL - 5 * abs(height - FULL / 2)) * SEAM_STRENGTH / FULL;
    const Light hue = light_of(view->floor->scenery.growth);
    light = (Light){light.red + seam * hue.red / FULL, light.green + seam * hue.green / FULL,
                    light.blue + seam * hue.blue / FULL};
    shine(&light, cell, lantern, view->sight_range + HALO_MARGIN, view->floor->label.color, HALO_STRENGTH);
    return light;
}

static void add_lantern(const Lamps *lamps, Point lantern, const Palette *palette)
{
    const View *view = lamps->view;
    const Color color = view->floor->label.color;
    const int radius = view->sight_range + size_stature(view->hero.body.size) + 1;
    FOR_EACH_CELL (cell, lamps->bounds) {
        const int index = index_in(lamps->bounds, cell);
        Light *light = &lamps->cells[index];
        lamps->weights[index] = view_sees(view, cell) ? SEEN_WEIGHT : 1;
        if (lamps->weights[index] == SEEN_WEIGHT) {
            *light = light_of(palette->gloom != 0 ? palette->gloom : gloom_at(view, cell));
            shine(light, cell, middle_of(cell), 1, color, AMBIENT_STRENGTH);
            shine(light, cell, lantern, radius, color, LANTERN_STRENGTH);
        } else if (terrain_is_known(view->terrain, cell)) {
            *light = terrain_at(view->terrain, cell)->ground == GROUND_FLOOR ? palette->old_floor
                                                                             : palette->remembered;
        } else {
            *light =
                palette->gloom != 0 ? palette->unknown : rock_light(view, cell, lantern, palette->unknown);
        }
    }
}

/* A way that leads on ends in darkness, so that no one takes it for rock. */
static void darken_brinks(const Lamps *lamps)
{
    const TerrainMap *map = lamps->view->terrain;
    const Rect near = rect_intersection(rect_grow(lamps->bounds, BRINK_DEPTH), terrain_bounds(map));
    FOR_EACH_CELL (cell, near) {
        if (!terrain_is_known(map, cell) || terrain_is_solid(terrain_at(map, cell))) {
            continue;
        }
        for (Direction side = NORTH; side <= WEST; side++) {
            Point beyond = point_step(cell, side);
            for (int depth = 0; depth < BRINK_DEPTH && !terrain_is_known(map, beyond); depth++) {
                if (rect_contains(lamps->bounds, beyond)) {
                    lamps->cells[index_in(lamps->bounds, beyond)] = BRINK;
                }
                beyond = point_step(beyond, side);
            }
        }
    }
}

/* Brightest close by. */
static void add_glow(Lamps *lamps, Point source, Color color)
{
    const Rect reach = rect_intersection(rect_around(source, GLOW_RADIUS), lamps->bounds);
    if (color == 0 || reach.width == 0 || reach.height == 0) {
        return;
    }
    const Point corner = {lamps->bounds.x - GLOW_RADIUS, lamps->bounds.y - GLOW_RADIUS};
    fov_compute(&lamps->lit, lamps->walls, shape_rectangle(1, 1), point_sub(source, corner), GLOW_RADIUS);
    FOR_EACH_CELL (cell, reach) {
        const int index = index_in(lamps->bounds, cell);
        if (fov_sees(&lamps->lit, point_sub(cell, corner))) {
            const int strength = lamps->weights[index] == SEEN_WEIGHT ? GLOW_STRENGTH : lamps->ember;
            shine(&lamps->cells[index], cell, middle_of(source), GLOW_RADIUS, color, strength / 2);
            shine(&lamps->cells[index], cell, middle_of(source), GLOW_RADIUS / 2 + 1, color, strength / 2);
        }
    }
}

static void add_glows(Lamps *lamps)
{
    const View *view = lamps->view;
    const Rect all = rect_grow(lamps->bounds, GLOW_RADIUS);
    const Rect near = rect_intersection(all, rect_grow(terrain_bounds(view->terrain), 1));
    lamps->walls = sight_map_create(all.width, all.height);
    FOR_EACH_CELL (cell, near) {
        sight_map_set_opaque(lamps->walls, point_sub(cell, (Point){all.x, all.y}),
                             terrain_is_opaque(terrain_at(view->terrain, cell)));
    }
    FOR_EACH_CELL (cell, near) {
        add_glow(lamps, cell, terrain_at(view->terrain, cell)->light);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        add_glow(lamps, prop->body.at, prop->def->light);
    }
    fov_free(&lamps->lit);
    sight_map_free(lamps->walls);
}

/* Many lights together keep their colour, where clipping each channel would turn them white. */
static Light soften(Light light)
{
    const int brightest = int_max(light.red, int_max(light.green, light.blue));
    const int knee = LIGHT_PLAIN;
    if (brightest <= knee) {
        return light;
    }
    const int wanted = int_min(knee + (brightest - knee) / 2, LIGHT_MAX - LIGHT_PLAIN / 2);
    return (Light){light.red * wanted / brightest, light.green * wanted / brightest,
                   light.blue * wanted / brightest};
}

/* The mean of the four cells that meet at the top-left of `cell`. */
static Light corner_light(const Lamps *lamps, Point cell)
{
    Light sum = {0};
    int total = 0;
    for (Corner corner = 0; corner < CORNERS; corner++) {
        const int index =
            index_in(lamps->bounds, (Point){cell.x - (int)corner % 2, cell.y - (int)corner / 2});
        const Light light = lamps->cells[index];
        const int weight = lamps->weights[index];
        sum = (Light){sum.red + light.red * weight, sum.green + light.green * weight,
                      sum.blue + light.blue * weight};
        total += weight;
    }
    return soften((Light){sum.red / total, sum.green / total, sum.blue / total});
}

Lighting lighting_compute(const View *view, Rect wanted, Point lantern, bool high_contrast)
{
    const Palette *palette = high_contrast ? &HIGH_CONTRAST : &USUAL;
    const Rect varied = rect_grow(terrain_bounds(view->terrain), view->sight_range + HALO_MARGIN);
    Lighting lighting = {rect_intersection(varied, rect_grow(wanted, 2)), .beyond = palette->unknown};
    Lamps lamps = {view, palette->ember, .bounds = rect_grow(lighting.bounds, 1)};
    lamps.cells = NEW(Light, rect_area(lamps.bounds));
    lamps.weights = NEW(int, rect_area(lamps.bounds));
    add_lantern(&lamps, lantern, palette);
    add_glows(&lamps);
    darken_brinks(&lamps);
    lighting.corners = NEW(Light, rect_area(lighting.bounds) + 1);
    FOR_EACH_CELL (cell, lighting.bounds) {
        lighting.corners[index_in(lighting.bounds, cell)] = corner_light(&lamps, cell);
    }
    free(lamps.weights);
    free(lamps.cells);
    return lighting;
}

void lighting_free(Lighting *lighting)
{
    free(lighting->corners);
}

void lighting_paint(const Lighting *lighting, Point cell, Paint *paint)
{
    for (int corner = 0; corner < CORNERS; corner++) {
        const Point at = {cell.x + corner % 2, cell.y + corner / 2};
        paint->light[corner] = rect_contains(lighting->bounds, at)
                                   ? lighting->corners[index_in(lighting->bounds, at)]
                                   : lighting->beyond;
    }
}
