/* What lies between the ground and the bodies: marked attacks, and guides for the player. */
#include "map/layers.h"

/* Pale, so that marks stand out without their hue. */
static const Color STRIPE = 0xffae78;
/* Of a web, or anything else that does no damage. */
static const Color HARMLESS = 0xc9a8ff;

static bool does_damage(const MarkView *mark)
{
    return effect_has(&mark->attack->effect, STEP_DAMAGE);
}

/* `depth` is how strongly the cells are tinted, up to FULL. */
static void draw_mark(const Scene *scene, const MarkView *mark, int depth)
{
    const Frame *frame = scene->frame;
    const bool is_due = mark->turns <= 1;
    const Color color = does_damage(mark) ? frame_color(frame, INK_DANGER) : HARMLESS;
    const int period = int_max(4, scene->camera.cell.height / (is_due ? 4 : 2));
    if (does_damage(mark)) {
        scene_fill(scene, region_of_area(&mark->cells), is_due ? 0xf0281e : 0xe8402a,
                   (is_due ? 105 : 75) * depth / FULL);
    }
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
        draw_hatch(frame->canvas, camera_cell_rect(&scene->camera, walk.cell), scene->camera.origin, period,
                   does_damage(mark) ? STRIPE : HARMLESS, frame->high_contrast ? 210 : 115);
    }
    scene_outline(scene, region_of_area(&mark->cells), px(frame, 2), color, FULL);
}

void scene_draw_marks(const Scene *scene)
{
    FOR_EACH (const MarkView, mark, &scene->view->marks) {
        draw_mark(scene, mark, FULL);
    }
}

/* A mount is the ground that its rider dodges on, so marks go over its picture too. */
void scene_draw_mount_marks(const Scene *scene)
{
    const CreatureView *mount = view_body_with_id(scene->view, scene->view->mount);
    for (int i = 0; mount != NULL && i < scene->view->marks.count; i++) {
        const MarkView *mark = &scene->view->marks.items[i];
        MarkView on_mount = *mark;
        on_mount.cells = (Area){.origin = mark->cells.origin};
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            if (body_covers(&mount->body, walk.cell)) {
                area_add(&on_mount.cells, walk.cell);
            }
        }
        draw_mark(scene, &on_mount, FULL * 2 / 3);
    }
}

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

static void draw_drop_zone(const Scene *scene, const CreatureView *prop)
{
    const Area zone = view_prop_zone(scene->view, prop);
    const Color color = frame_color(scene->frame, INK_GOLD);
    scene_fill(scene, region_of_area(&zone), color, 50);
    scene_outline(scene, region_of_area(&zone), px(scene->frame, 2), color, FULL);
}

void scene_draw_guides(const Scene *scene)
{
    const Guides *guides = &scene->guides;
    if (guides->fit != NULL) {
        draw_fit(scene, guides->fit);
    }
    const CreatureView *overhead =
        guides->cursor != NULL ? view_overhead_at(scene->view, *guides->cursor) : NULL;
    if (overhead != NULL) {
        draw_drop_zone(scene, overhead);
    }
    if (guides->route != NULL) {
        draw_route(scene, guides->route);
    }
    if (guides->aimed != NULL && guides->cursor != NULL) {
        draw_aim(scene, *guides->cursor);
    }
}
