#include "hud/layout.h"

#include "hud/actions.h"
#include "hud/sidebar.h"
#include "hud/zoom.h"
#include "map/layers.h"
#include "shell/state.h"

enum {
    SIDEBAR_WIDTH = 252,
    LOG_HEIGHT = 90,
};

/* The mouse points at the map as it will come to rest, so that where a click lands never depends on timing.
 */
static void aim_camera(Ui *ui, Rect area)
{
    const Rect hero = body_bounds(&ui_view(ui)->hero.body);
    const Extent cell = zoom_cell(ui, ui->setup.settings->zoom);
    ui->camera = camera_on(area, cell, point_add(fine_center(hero), (Point){0, ui->run.motion.lean * FINE}));
    camera_include(&ui->camera, rect_center(hero));
}

static void draw_scene(Ui *ui, const Frame *frame, Guides guides)
{
    const Motion *motion = &ui->run.motion;
    const Point lag = point_add(
        point_add(motion_slide(motion, ui_view(ui)->hero.id), motion_lean_lag(motion)), motion_shake(motion));
    Camera camera = ui->camera;
    camera.origin = point_sub(camera.origin, camera_offset(&camera, lag));
    scene_draw(&(Scene){frame, ui_view(ui), motion, ui->tiles.set, camera, .guides = guides});
}

void hud_draw_map(Ui *ui, const Frame *frame, Rect area)
{
    aim_camera(ui, area);
    draw_scene(ui, frame, (Guides){0});
}

static void draw_log(Ui *ui, const Frame *frame, Rect area)
{
    frame_hotspot(frame, (Hotspot){area, .click = {hud_act, ACTION_MESSAGES}});
    draw_fill(frame->canvas, cut_top(&area, px(frame, 1)), frame_color(frame, INK_LINE), FULL);
    draw_fill(frame->canvas, area, frame_color(frame, INK_PANEL), FULL);
    cut_top(&area, px(frame, 10));
    cut_left(&area, px(frame, 16));
    cut_right(&area, px(frame, 16));
    log_draw(&ui->run.log, frame, area, 0, ui_view(ui)->turn);
}

static Guides guides_for(Ui *ui, const Point *cell, Topic topic)
{
    const View *view = ui_view(ui);
    Guides guides = {.cursor = cell, .aimed = screen_top(ui)->id == SCREEN_AIM ? ui->aimed : NULL};
    if (guides.aimed != NULL) {
        return guides;
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        guides.fit = creature == topic.body && has_its_own_ground(creature) ? creature : guides.fit;
    }
    if (cell != NULL && travel_route(ui->run.traveller, view, *cell, &ui->run.route)) {
        guides.route = &ui->run.route;
    }
    return guides;
}

void hud_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt)
{
    const View *view = ui_view(ui);
    Rect map = canvas_bounds(frame->canvas);
    Topic topic = sidebar_draw(ui, frame, cut_left(&map, px(frame, SIDEBAR_WIDTH)));
    draw_log(ui, frame, cut_bottom(&map, px(frame, LOG_HEIGHT)));

    aim_camera(ui, map);
    const Point under_mouse = camera_cell_at(&ui->camera, frame->pointer);
    const bool is_pointing = rect_contains(map, frame->pointer) && ui->run.journey.kind == JOURNEY_NONE;
    if (cursor != NULL && !is_pointing) {
        camera_include(&ui->camera, *cursor);
    } else if (cursor == NULL && is_pointing &&
               (terrain_is_known(view->terrain, under_mouse) || view_body_at(view, under_mouse) != NULL)) {
        cursor = &under_mouse;
    }
    Point avoid = frame->pointer;
    if (cursor != NULL && topic.body == NULL && topic.item == NULL) {
        topic = topic_at(view, *cursor);
        avoid = rect_center(camera_cell_rect(&ui->camera, *cursor));
    }
    draw_scene(ui, frame, guides_for(ui, cursor, topic));

    const Hint hint = ui->run.hint.hint;
    if (prompt != NULL) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_AIM, prompt);
    } else if (screen_top(ui)->id == SCREEN_PLAY && hint != HINT_COUNT) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_GOLD, hint_words(ui->setup.settings, hint).text);
    }
    card_draw(ui, frame, map, avoid, topic);
}
