/* What lies between the ground and the bodies: guides for the player. */
#include "map/layers.h"
#include "map/strokes.h"

typedef struct Fit {
    BitGrid places; /* of the body's top-left */
    Shape shape;
} Fit;

static bool can_be_covered(const void *context, Point cell)
{
    const Fit *fit = context;
    for (ShapeWalk walk = shape_walk(fit->shape, (Point){0}); shape_next(&walk);) {
        if (bitgrid_get(&fit->places, point_sub(cell, walk.cell))) {
            return true;
        }
    }
    return false;
}

static void draw_fit(const Scene *scene, const CreatureView *creature)
{
    const TerrainMap *terrain = scene->view->terrain;
    Fit fit = {bitgrid_create(terrain->width, terrain->height), creature->body.size.shape};
    terrain_fit_mask(terrain, creature->mover, fit.shape, &fit.places);
    const Region region = {scene->cells, can_be_covered, .context = &fit};
    const Color color = frame_color(scene->frame, INK_AIM);
    scene_fill(scene, region, color, 34);
    scene_outline(scene, region, px(scene->frame, 2), color, 190);
    bitgrid_free(&fit.places);
}

static void draw_route(const Scene *scene, const Points *route)
{
    const Shape shape = scene->view->hero.body.size.shape;
    const int radius = int_max(2, scene->camera.cell.height / 11);
    FOR_EACH (const Point, step, route) {
        const Point center = rect_center(camera_rect(&scene->camera, shape_bounds(shape, *step)));
        draw_disc(scene->frame->canvas, center, radius + 1, frame_color(scene->frame, INK_VOID), 150);
        draw_disc(scene->frame->canvas, center, radius, frame_color(scene->frame, INK_GOLD), 230);
    }
}

static bool can_be_aimed_at(const void *context, Point cell)
{
    const Scene *scene = context;
    return view_aim_refusal(scene->view, scene->guides.aimed, cell) == REFUSAL_NONE;
}

static void draw_aim(const Scene *scene, Point target)
{
    const Color color = frame_color(scene->frame, INK_AIM);
    const Region range = {scene->view->sight->bounds, can_be_aimed_at, .context = scene};
    scene_fill(scene, range, color, 22);
    scene_outline(scene, range, px(scene->frame, 1), color, 130);
    if (can_be_aimed_at(scene, target)) {
        const Area area = view_aim_area(scene->view, scene->guides.aimed, target);
        scene_fill(scene, region_of_area(&area), color, 85);
        scene_outline(scene, region_of_area(&area), px(scene->frame, 2), color, FULL);
    }
}

void scene_draw_guides(const Scene *scene)
{
    const Guides *guides = &scene->guides;
    if (guides->fit != NULL) {
        draw_fit(scene, guides->fit);
    }
    scene_fill(scene, region_of_area(&guides->drop_zone), frame_color(scene->frame, INK_GOLD), 50);
    stroke_dashed_outline(scene->frame, &scene->camera, &guides->drop_zone,
                          frame_color(scene->frame, INK_GOLD));
    if (guides->route != NULL) {
        draw_route(scene, guides->route);
    }
    if (guides->aimed != NULL && guides->cursor != NULL) {
        draw_aim(scene, *guides->cursor);
    }
}
