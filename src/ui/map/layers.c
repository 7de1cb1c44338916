#include "map/layers.h"

#include "motion/acting.h"

static Rect cells_on_screen(const Scene *scene)
{
    const Rect area = scene->camera.area;
    const Point first = camera_cell_at(&scene->camera, (Point){area.x, area.y});
    const Point last = camera_cell_at(&scene->camera, (Point){area.x + area.width, area.y + area.height});
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

void scene_draw(Scene *scene)
{
    Canvas *canvas = scene->frame->canvas;
    const Rect outer = canvas_narrow(canvas, scene->camera.area);
    scene->cells = rect_intersection(cells_on_screen(scene), terrain_bounds(scene->view->terrain));
    const Point lantern =
        point_add(fine_center(body_bounds(&scene->view->hero.body)),
                  spot_round(spot_scale(acting_slide(scene->motion, scene->view->hero.id), FINE)));
    scene->lighting =
        lighting_compute(scene->view, cells_on_screen(scene), lantern, scene->frame->high_contrast);
    scene_draw_terrain(scene);
    scene_draw_signposts(scene);
    scene_draw_remains(scene);
    scene_draw_entrance_gloom(scene);
    scene_draw_ground_effects(scene);
    scene_draw_marks(scene);
    scene_draw_guides(scene);
    Clutter *clutter = scene->guides.clutter;
    scene_draw_prospect(scene, clutter);
    scene_draw_entities(scene);
    scene_draw_mount_marks(scene);
    scene_draw_anatomy(scene);
    scene_draw_hero(scene);
    scene_draw_overhead(scene);
    if (!scene->is_unlabelled && !motion_is_in_entrance(scene->motion)) {
        scene_draw_grudges(scene);
        scene_draw_pips(scene);
        scene_draw_signs(scene);
        scene_draw_pointers(scene, clutter);
        scene_draw_labels(scene, clutter);
    }
    scene_draw_effects(scene);
    scene_draw_numbers(scene);
    scene_draw_entrance_name(scene);
    lighting_free(&scene->lighting);
    canvas->clip = outer;
}
