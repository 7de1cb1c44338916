#include "state.h"

enum {
    SIDEBAR_WIDTH = 252,
    LOG_HEIGHT = 90,
};

int zoom_height(const Ui *ui, int zoom)
{
    static const int HEIGHTS[ZOOM_MAX] = {14, 20, 26, 32, 39, 48, 60, 76, 96};
    return int_clamp(HEIGHTS[zoom - 1] * ui->map_scale / 100, CELL_MIN_HEIGHT, CELL_MAX_HEIGHT);
}

/* The mouse points at the map as it will come to rest, so that where a click lands never depends on timing.
 */
static void aim_camera(Ui *ui, Rect area)
{
    const Extent cell = tileset_zoom(ui->tiles.set, zoom_height(ui, ui->setup.settings->zoom));
    ui->camera =
        camera_on(area, cell, point_add(hero_focus(run_view(ui)), (Point){0, ui->run.motion.lean * FINE}));
    camera_include(&ui->camera, rect_center(body_bounds(&run_view(ui)->hero.body)));
}

static void draw_scene(Ui *ui, const Frame *frame, Guides guides)
{
    const Motion *motion = &ui->run.motion;
    const Point lag =
        point_add(point_add(motion_slide(motion, run_view(ui)->hero.id), motion_lean_lag(motion)),
                  motion_shake(motion));
    Camera camera = ui->camera;
    camera.origin = point_sub(camera.origin, camera_offset(&camera, lag));
    scene_draw(&(Scene){frame, run_view(ui), motion, ui->tiles.set, camera, .guides = guides});
}

void play_draw_map(Ui *ui, const Frame *frame, Rect area)
{
    aim_camera(ui, area);
    draw_scene(ui, frame, (Guides){0});
}

static void draw_log(Ui *ui, const Frame *frame, Rect area)
{
    frame_hotspot(frame, (Hotspot){area, .click = {play_act, ACTION_MESSAGES}});
    draw_fill(frame->canvas, cut_top(&area, px(frame, 1)), frame_color(frame, INK_LINE), FULL);
    draw_fill(frame->canvas, area, frame_color(frame, INK_PANEL), FULL);
    cut_top(&area, px(frame, 10));
    cut_left(&area, px(frame, 16));
    cut_right(&area, px(frame, 16));
    log_draw(&ui->run.log, frame, area, 0, run_view(ui)->turn);
}

static Guides guides_for(Ui *ui, const Point *cell, Topic topic)
{
    const View *view = run_view(ui);
    Guides guides = {.cursor = cell, .aimed = screen_top(ui)->screen == &SCREEN_AIM ? ui->aimed : NULL};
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

void play_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt)
{
    const View *view = run_view(ui);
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

    if (prompt != NULL) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_AIM, prompt);
    } else if (screen_top(ui)->screen == &SCREEN_PLAY) {
        hint_draw(ui, frame, map);
    }
    card_draw(ui, frame, map, avoid, topic);
}
