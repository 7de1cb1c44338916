#include "hud/layout.h"

#include "bindings.h"
#include "hud/actions.h"
#include "hud/beast_bar.h"
#include "hud/forecast_card.h"
#include "hud/sidebar.h"
#include "hud/zoom.h"
#include "map/layers.h"
#include "shell/state.h"

enum {
    SIDEBAR_WIDTH = 252,
    LOG_HEIGHT = 90,
    FORECAST_WIDTH = 430,
};

/* The mouse points at the map as it will come to rest, so that where a click lands never depends on timing.
 */
static void aim_camera(Ui *ui, Rect area)
{
    const Rect hero = body_bounds(&ui_view(ui)->hero.body);
    const Extent cell = zoom_cell(ui, ui->setup.settings->zoom);
    const Point lean = ui->run.motion.lean;
    ui->camera = camera_on(area, cell, point_add(fine_center(hero), (Point){lean.x * FINE, lean.y * FINE}));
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

/* Returns the room that it leaves for the forecast. */
static Rect draw_log(Ui *ui, const Frame *frame, Rect area)
{
    frame_hotspot(frame, (Hotspot){area, .click = {hud_act, ACTION_MESSAGES}});
    draw_fill(frame->canvas, cut_top(&area, px(frame, 1)), frame_color(frame, INK_LINE), FULL);
    draw_fill(frame->canvas, area, frame_color(frame, INK_PANEL), FULL);
    const Rect room = cut_right(&area, int_min(px(frame, FORECAST_WIDTH), area.width * 11 / 20));
    cut_top(&area, px(frame, 10));
    cut_left(&area, px(frame, 16));
    cut_right(&area, px(frame, 6));
    log_draw(&ui->run.log, frame, area, 0, ui_view(ui)->turn);
    return rect_grow(room, -px(frame, 5));
}

static Guides guides_for(Ui *ui, const Point *cell, Topic topic)
{
    const View *view = ui_view(ui);
    Guides guides = {.cursor = cell, .aimed = screen_top(ui)->id == SCREEN_AIM ? ui->aimed : NULL};
    guides.pointed = topic.body;
    if (guides.aimed != NULL || screen_top(ui)->id == SCREEN_MANEUVER) {
        return guides;
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        guides.fit = creature == topic.body && has_its_own_ground(creature) && view->mount == 0 ? creature
                                                                                                : guides.fit;
    }
    if (cell != NULL && view->mount == 0 && travel_route(ui->run.traveller, view, *cell, &ui->run.route)) {
        guides.route = &ui->run.route;
    }
    return guides;
}

static bool is_ready_to_use(const View *view, const ItemDef *item)
{
    FOR_EACH (const PackView, entry, &view->pack) {
        if (entry->def == item) {
            return !pack_item_is_at_work(entry);
        }
    }
    return item->nerve > 0;
}

/* The command that the player has in mind: asked about, looked at, aimed or pointed at. */
static bool find_command(Ui *ui, const Point *cell, Topic in_sidebar, Command *command)
{
    const Run *run = &ui->run;
    const View *view = ui_view(ui);
    const ScreenId top = screen_top(ui)->id;
    if (top == SCREEN_CONFIRM || run->has_proposal) {
        *command = top == SCREEN_CONFIRM ? run->unconfirmed : run->proposal;
        return true;
    }
    if (in_sidebar.item != NULL) {
        return is_ready_to_use(view, in_sidebar.item) && hud_item_command(view, in_sidebar.item, command);
    }
    if (in_sidebar.body != NULL && in_sidebar.body->id == view->mount) {
        *command = (Command){.kind = COMMAND_STAB};
        return true;
    }
    if (in_sidebar.body != NULL) {
        return hud_cell_command(ui, body_nearest_cell(&in_sidebar.body->body, view->hero.body.at), command);
    }
    if (cell != NULL && top == SCREEN_AIM) {
        *command = hud_aimed_command(ui->aimed, *cell);
        return true;
    }
    return cell != NULL && hud_cell_command(ui, *cell, command);
}

/* A refused command leaves things as they stand, so the map goes on showing what is coming. */
static void show_prospect(Guides *guides, const Prospect *waiting, const Prospect *proposed)
{
    guides->is_proposed = proposed != NULL && proposed->forecast.takes_turn;
    guides->prospect = guides->is_proposed ? proposed : waiting;
    if (guides->is_proposed) {
        guides->route = NULL;
    }
}

static void draw_banner(Ui *ui, const Frame *frame, Rect map, const char *prompt)
{
    const Settings *settings = ui->setup.settings;
    const Hint hint = ui->run.hint.hint;
    const bool is_playing = screen_top(ui)->id == SCREEN_PLAY;
    const CreatureView *giant = giant_to_climb(ui_view(ui));
    if (prompt != NULL) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_AIM, prompt);
    } else if (is_playing && ui_view(ui)->is_on_stairs) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_AIM,
                     words("You are on the stairs. Press %s, or click yourself, to go down.",
                           binding_name(settings, ACTION_STAIRS).text)
                         .text);
    } else if (is_playing && hint != HINT_COUNT) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_GOLD, hint_words(settings, hint).text);
    } else if (is_playing && giant != NULL && ui_view(ui)->mount == 0) {
        frame_banner(frame, map, BANNER_BOTTOM, INK_AIM,
                     words("Press %s twice to climb the %s.", binding_name(settings, ACTION_MANEUVER).text,
                           giant->def->label.name)
                         .text);
    }
}

/* The cell under the keys' cursor or else the mouse, which is kept in `room`; or NULL. */
static const Point *find_cell(Ui *ui, const Frame *frame, const Point *cursor, Point *room)
{
    const View *view = ui_view(ui);
    const bool is_pointing = rect_contains(ui->camera.area, frame->pointer) &&
                             ui->run.journey.kind == JOURNEY_NONE && screen_top(ui)->id != SCREEN_MANEUVER;
    *room = camera_cell_at(&ui->camera, frame->pointer);
    if (cursor != NULL && !is_pointing) {
        camera_include(&ui->camera, *cursor);
    }
    const bool is_known = terrain_is_known(view->terrain, *room) || view_body_at(view, *room) != NULL;
    return cursor == NULL && is_pointing && is_known ? room : cursor;
}

void hud_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt)
{
    Run *run = &ui->run;
    const bool is_still = run_awaits_move(run) && run->journey.kind == JOURNEY_NONE;
    const Prospect *waiting = is_still ? run_prospect(run, (Command){.kind = COMMAND_WAIT}) : NULL;
    Rect map = canvas_bounds(frame->canvas);
    Topic topic = sidebar_draw(ui, frame, cut_left(&map, px(frame, SIDEBAR_WIDTH)), waiting);
    const Rect beside_log = draw_log(ui, frame, cut_bottom(&map, px(frame, LOG_HEIGHT)));

    aim_camera(ui, map);
    Point under_mouse = {0};
    const Point *cell = find_cell(ui, frame, cursor, &under_mouse);
    Command command = {0};
    const Prospect *proposed =
        is_still && find_command(ui, cell, topic, &command) ? run_prospect(run, command) : NULL;
    Point avoid = frame->pointer;
    if (cell != NULL && topic.body == NULL && topic.item == NULL) {
        topic = topic_at(ui_view(ui), *cell);
        avoid = rect_center(camera_cell_rect(&ui->camera, *cell));
        topic.aimed = screen_top(ui)->id == SCREEN_AIM ? proposed : NULL;
    }
    topic.waiting = waiting;
    /* Of plain floor, the forecast says all that there is to say. */
    if (proposed != NULL && topic.terrain == ui->setup.content->floor) {
        topic.terrain = NULL;
    }
    Guides guides = guides_for(ui, cell, topic);
    show_prospect(&guides, waiting, proposed);
    guides.covered = beast_bar_height(frame, ui_view(ui));
    draw_scene(ui, frame, guides);

    beast_bar_draw(frame, map, ui_view(ui), guides.prospect);
    cut_top(&map, guides.covered);
    draw_banner(ui, frame, map, prompt);
    if (waiting != NULL && screen_top(ui)->id != SCREEN_CONFIRM) {
        forecast_card_draw(frame, beside_log, proposed != NULL ? proposed : waiting, proposed != NULL,
                           run->has_proposal && prompt == NULL ? "Again or Enter: do it" : NULL);
    }
    ui->abridged = card_draw(ui, frame, map, avoid, topic) && topic.body != NULL ? topic.body->id : 0;
}
