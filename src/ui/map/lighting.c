#include "map/lighting.h"

#include "map/camera.h"

enum {
    GLOW_RADIUS = 5,
    GLOW_STRENGTH = 260,
    LANTERN_STRENGTH = 300,
};

static const Light GLOOM = {116, 114, 156};
static const Light HIGH_CONTRAST_GLOOM = {190, 190, 200};

static Light *light_at(const Lighting *lighting, Point cell)
{
    const Point offset = {cell.x - lighting->bounds.x, cell.y - lighting->bounds.y};
    return &lighting->cells[offset.y * lighting->bounds.width + offset.x];
}

static Point middle_of(Point cell)
{
    return fine_center((Rect){cell.x, cell.y, 1, 1});
}

/* Squared, so that a pale colour still shows against the gloom. */
static int channel_of(Color color, int shift)
{
    const int level = (int)(color >> shift & 0xffU);
    return level * level / FULL;
}

/* Falls off smoothly, to nothing at `radius` cells from the source. */
static void shine(Light *light, Point cell, Point source, int radius, Color color, int strength)
{
    const Point way = point_sub(middle_of(cell), source);
    const int64_t squared = (int64_t)way.x * way.x + (int64_t)way.y * way.y;
    const int64_t far = squared / ((int64_t)radius * radius * FINE);
    const int near = far < FINE ? FINE - (int)far : 0;
    const int amount = strength * near * near / FINE * (near * near / FINE + FINE) / (2 * FINE * FINE);
    light->red += amount * channel_of(color, 16) / FULL;
    light->green += amount * channel_of(color, 8) / FULL;
    light->blue += amount * channel_of(color, 0) / FULL;
}

static void add_glows(const Lighting *lighting)
{
    const TerrainMap *terrain = lighting->view->terrain;
    const Rect near = rect_grow(lighting->bounds, GLOW_RADIUS);
    const Point corner = {near.x, near.y};
    SightMap *walls = sight_map_create(near.width, near.height);
    FOR_EACH_CELL (cell, near) {
        sight_map_set_opaque(walls, point_sub(cell, corner), terrain_is_opaque(terrain_at(terrain, cell)));
    }
    Fov lit = {0};
    FOR_EACH_CELL (source, near) {
        const Color color = terrain_at(terrain, source)->light;
        if (color == 0) {
            continue;
        }
        fov_compute(&lit, walls, shape_rectangle(1, 1), point_sub(source, corner), GLOW_RADIUS);
        const Rect reach = rect_intersection(rect_around(source, GLOW_RADIUS), lighting->bounds);
        FOR_EACH_CELL (cell, reach) {
            if (fov_sees(&lit, point_sub(cell, corner))) {
                shine(light_at(lighting, cell), cell, middle_of(source), GLOW_RADIUS, color, GLOW_STRENGTH);
            }
        }
    }
    fov_free(&lit);
    sight_map_free(walls);
}

/* Many lights together keep their colour, where clipping each channel would turn them white. */
static Light soften(Light light)
{
    const int brightest = int_max(light.red, int_max(light.green, light.blue));
    const int knee = LIGHT_PLAIN + LIGHT_PLAIN / 3;
    if (brightest <= knee) {
        return light;
    }
    const int wanted = int_min(knee + (brightest - knee) * 2 / 3, LIGHT_MAX - LIGHT_PLAIN / 4);
    return (Light){light.red * wanted / brightest, light.green * wanted / brightest,
                   light.blue * wanted / brightest};
}

Lighting lighting_compute(const View *view, Rect wanted, Point lantern, bool high_contrast)
{
    Lighting lighting = {.view = view,
                         .bounds = rect_intersection(view->sight->bounds, rect_grow(wanted, 1))};
    lighting.cells = NEW(Light, lighting.bounds.width * lighting.bounds.height + 1);
    const int radius = view->sight_range + size_stature(view->hero.body.size) + 1;
    FOR_EACH_CELL (cell, lighting.bounds) {
        *light_at(&lighting, cell) = high_contrast ? HIGH_CONTRAST_GLOOM : GLOOM;
        shine(light_at(&lighting, cell), cell, lantern, radius, view->floor->label.color, LANTERN_STRENGTH);
    }
    add_glows(&lighting);
    FOR_EACH_CELL (cell, lighting.bounds) {
        *light_at(&lighting, cell) = soften(*light_at(&lighting, cell));
    }
    return lighting;
}

void lighting_free(Lighting *lighting)
{
    free(lighting->cells);
}

/* The mean of the cells in sight that meet at the top-left corner of `cell`. */
static Light corner_light(const Lighting *lighting, Point cell)
{
    const Rect around = rect_intersection((Rect){cell.x - 1, cell.y - 1, 2, 2}, lighting->bounds);
    Light sum = {0};
    int count = 0;
    FOR_EACH_CELL (near, around) {
        if (view_sees(lighting->view, near)) {
            const Light *light = light_at(lighting, near);
            sum = (Light){sum.red + light->red, sum.green + light->green, sum.blue + light->blue};
            count++;
        }
    }
    return count > 0 ? (Light){sum.red / count, sum.green / count, sum.blue / count} : GLOOM;
}

void lighting_paint(const Lighting *lighting, Point cell, Paint *paint)
{
    for (int corner = 0; corner < CORNERS; corner++) {
        paint->light[corner] = corner_light(lighting, (Point){cell.x + corner % 2, cell.y + corner / 2});
    }
}
