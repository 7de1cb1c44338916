#include "hud/layout.h"

#include "hud/advice.h"
#include "hud/beast_bar.h"
#include "hud/card_view.h"
#include "hud/dock.h"
#include "hud/floor_panel.h"
#include "hud/focus.h"
#include "hud/forecast_card.h"
#include "hud/hero_bar.h"
#include "hud/key_list.h"
#include "hud/minimap.h"
#include "hud/pointers.h"
#include "hud/roster.h"
#include "hud/see_through.h"
#include "hud/statuses.h"
#include "hud/zoom.h"
#include "map/layers.h"
#include "shell/replays.h"

enum {
    MARGIN = 12,
    HANDHELD_MARGIN = 6,
    HANDHELD_LOG_HEIGHT = 76,
    LEFT_COLUMN = 208,
    RIGHT_COLUMN = 160,
    LOG_WIDTH = 380,
    LOG_HEIGHT = 100,
    FORECAST_WIDTH = 290,
    ADVICE_WIDTH = 720,
    PROMPT_HEIGHT = 56,
    /* With less beside the hero's bar, the log and the forecast go above it. */
    LEAST_CORNER = 215,
    /* In a narrower window, what is in sight is listed only while looking. */
    ROSTER_NEEDS = 1100,
};

/* What the fixed panels leave. */
typedef struct Rooms {
    Rect clear;
    Rect above; /* for advice, under the great beast's bar */
    Rect below; /* for advice, over the hero's */
    Rect forecast;
    Rect roster;
    Rect keys;
    bool is_below_taken; /* by the log and the forecast */
} Rooms;

/* Shows all of a trial's room, between the columns and under its prompts. Returns false if it is too large.
 */
static bool frame_room(Ui *ui, const Frame *frame, Rect clear)
{
    const Rect room = terrain_bounds(ui_view(ui)->terrain);
    cut_top(&clear, px(frame, PROMPT_HEIGHT));
    const Rect between = rect_middle(clear, clear.width - 2 * px(frame, RIGHT_COLUMN));
    const Extent cell = frame->is_phone ? zoom_to_fill(ui, room, clear) : zoom_to_fit(ui, room, between);
    if (!zoom_shows_room(cell, room, clear)) {
        return false;
    }
    ui->run.framing.rest = fine_center(room);
    ui->camera = camera_on(clear, cell, fine_center(room));
    return true;
}

/* The mouse points at the map as it will come to rest, so that where a click lands never depends on timing.
 */
static void aim_camera(Ui *ui, const Frame *frame, Rect area, Rect clear)
{
    Run *run = &ui->run;
    if (run->trial == NULL || ui->glance.has_zoomed || !frame_room(ui, frame, clear)) {
        ui->camera = framing_rest(&run->framing, &run->motion, ui_view(ui), clear,
                                  zoom_cell(ui, ui->setup.settings->zoom));
    }
    ui->camera.area = area;
    zoom_apply_pan(ui);
}

static void draw_scene(Ui *ui, const Frame *frame, Guides guides)
{
    Run *run = &ui->run;
    const View *view = run_shown_view(run);
    scene_draw(&(Scene){frame, view, &run->motion, ui->tiles.set,
                        framing_now(&run->framing, &run->motion, view, ui->camera), .guides = guides,
                        .scars = &run->scars, .is_unlabelled = guides.clutter == NULL,
                        .is_hurried = ui->is_launching});
}

void hud_draw_map(Ui *ui, const Frame *frame, Rect area)
{
    aim_camera(ui, frame, area, area);
    draw_scene(ui, frame, (Guides){0});
}

static void draw_top(Hud *hud, Rect area, Rooms *rooms)
{
    const Frame *frame = hud->frame;
    const int margin = px(frame, MARGIN);
    const int column = px(frame, LEFT_COLUMN) + margin;
    rooms->above = rect_middle(area, int_min(area.width - 2 * column, px(frame, ADVICE_WIDTH)));
    rooms->above.y -= margin / 2;
    beast_bar_draw(hud, &rooms->above);

    Rect right = area;
    right = cut_right(&right, px(frame, RIGHT_COLUMN));
    if (hud->ui->run.trial == NULL) {
        minimap_draw(hud, &right);
        cut_top(&right, margin / 2);
    }
    rooms->keys = right;

    Rect left = cut_left(&area, int_max(px(frame, LEFT_COLUMN), area.width / 4 - margin));
    floor_panel_draw(hud, &left);
    cut_top(&left, margin);
    left.width = px(frame, LEFT_COLUMN);
    rooms->roster = left;
}

static Rooms draw_desk_panels(Hud *hud)
{
    const Frame *frame = hud->frame;
    const int margin = px(frame, MARGIN);
    const Rect whole = rect_grow(canvas_bounds(frame->canvas), -margin);
    Rect rest = whole;
    const Rect bar = hero_bar_draw(hud, &rest);
    Rooms rooms = {.clear = {0, 0, frame->canvas->width, bar.y}};
    rooms.below = rect_middle(rest, bar.width);
    statuses_draw(hud, &rooms.below);

    Rect corners = whole;
    int corner = bar.x - whole.x - margin;
    rooms.is_below_taken = corner < px(frame, LEAST_CORNER);
    if (rooms.is_below_taken) {
        corners.height = rooms.below.height - margin / 2;
        corner = whole.width * 7 / 20;
    }
    Rect left = corners;
    left.width = int_min(corner, px(frame, LOG_WIDTH));
    const Rect log = cut_bottom(&left, px(frame, LOG_HEIGHT));
    hud_cover(hud, log_draw_latest(&hud->ui->run.log, frame, log, hud->view->turn), SIGHT_ASIDE);
    rooms.forecast = cut_right(&corners, int_min(corner, px(frame, FORECAST_WIDTH)));
    draw_top(hud, (Rect){whole.x, whole.y, whole.width, left.height}, &rooms);
    return rooms;
}

/* With so little room, there is no list of creatures or of keys, and the log lies above the forecast.
 * On its side, all that is only read has a column at the left. */
static Rooms draw_handheld_panels(Hud *hud)
{
    const Frame *frame = hud->frame;
    const bool is_upright = frame_is_upright(frame);
    const int margin = px(frame, HANDHELD_MARGIN);
    Rect rest = rect_grow(canvas_bounds(frame->canvas), -margin);
    dock_draw(hud, &rest);
    cut_side(&rest, is_upright ? SOUTH : EAST, margin);
    Rect column = is_upright ? rest : cut_left(&rest, px(frame, LEFT_COLUMN));
    floor_panel_draw_heading(hud, &column);
    beast_bar_draw(hud, &column);
    statuses_draw(hud, &column);
    cut_bottom(&column, margin);
    const Rect middle = is_upright ? column : rect_grow(rest, margin);
    return (Rooms){rect_grow(rest, margin), .above = middle, .below = middle, .is_below_taken = true,
                   .forecast = rect_middle(column, px(frame, LOG_WIDTH))};
}

/* Those whose places do not depend on the map. */
static Rooms draw_fixed_panels(Hud *hud)
{
    return frame_is_handheld(hud->frame) ? draw_handheld_panels(hud) : draw_desk_panels(hud);
}

/* Those that keep out of the way of what is on the map, and can be pointed at. */
static void draw_creature_panels(Hud *hud, const Rooms *rooms)
{
    clutter_add_view(&hud->clutter, hud->view, &hud->ui->camera);
    const int top = rooms->above.y;
    const Rect edges = {rooms->clear.x, top, rooms->clear.width, rooms->below.y + rooms->below.height - top};
    if (frame_is_handheld(hud->frame)) {
        pointers_draw(hud, edges);
        return;
    }
    if (!replays_is_on(hud->ui)) {
        key_list_draw(hud, rooms->keys);
    }
    pointers_draw(hud, edges);
    if (hud->frame->canvas->width >= px(hud->frame, ROSTER_NEEDS) || screen_top(hud->ui)->id == SCREEN_LOOK) {
        roster_draw(hud, rooms->roster);
    }
}

/* In what the forecast has left of its room. */
static void draw_handheld_log(Hud *hud, Rect room, bool has_forecast)
{
    const Frame *frame = hud->frame;
    room = rect_grow(room, -px(frame, HANDHELD_MARGIN));
    const int wanted = frame_is_upright(frame) ? HANDHELD_LOG_HEIGHT / (1 + has_forecast) : LOG_HEIGHT;
    const Rect log = cut_bottom(&room, int_min(room.height, px(frame, wanted)));
    hud_cover(hud, log_draw_latest(&hud->ui->run.log, frame, log, hud->view->turn), SIGHT_ASIDE);
}

/* Those that depend on the focus, and keep out of the way of what is on the map. */
static void draw_loose_panels(Hud *hud, const Rooms *rooms, const Focus *focus, const char *prompt)
{
    Rect corner = rooms->forecast;
    if (screen_top(hud->ui)->id != SCREEN_CONFIRM) {
        const Words keys = prompt == NULL ? advice_to_commit(hud, focus->proposed) : (Words){0};
        cut_bottom(&corner, forecast_card_draw(hud, corner, focus->proposed, keys.text));
    }
    if (frame_is_handheld(hud->frame)) {
        draw_handheld_log(hud, corner, corner.height < rooms->forecast.height);
    }
    advice_draw(hud, rooms->above, rooms->is_below_taken ? NULL : &rooms->below, prompt);
}

/* Draws nothing, but aims the camera and fills the clutter. */
static Focus lay_out(Hud *hud, const Point *cursor, const char *prompt)
{
    Ui *ui = hud->ui;
    const Frame *frame = hud->frame;
    const int hotspots = frame->hotspots->count;
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    const Rooms rooms = draw_fixed_panels(hud);
    ui->run.framing.ceiling = rooms.above.y;
    aim_camera(ui, frame, canvas_bounds(frame->canvas), rooms.clear);
    if (cursor != NULL && frame_device(frame) == DEVICE_TOUCH) {
        zoom_pan_to_cursor(ui, *cursor);
    } else if (cursor != NULL && !rect_contains(ui->camera.area, frame->pointer)) {
        camera_include(&ui->camera, *cursor);
    }
    draw_creature_panels(hud, &rooms);
    const Focus focus = focus_find(hud, cursor);
    draw_loose_panels(hud, &rooms, &focus, prompt);
    frame->canvas->clip = outer;
    frame->hotspots->count = hotspots;
    return focus;
}

/* The same steps as lay_out, so that each panel comes to the same place. */
static void draw_panels(Hud hud, const Focus *focus, const char *prompt)
{
    hud.clutter = (Clutter){0};
    const Rooms rooms = draw_fixed_panels(&hud);
    draw_creature_panels(&hud, &rooms);
    draw_loose_panels(&hud, &rooms, focus, prompt);
    array_free(&hud.clutter);
}

/* Fingers must always find their buttons. */
static bool is_beside_map(const Hud *hud, Rect panel)
{
    return frame_is_handheld(hud->frame) && !rect_contains(hud->ui->camera.clear, rect_center(panel));
}

/* A panel that the mouse is using stays whole. */
static void draw_over_map(Hud *hud, const Focus *focus, const char *prompt)
{
    const Frame *frame = hud->frame;
    SeeThrough kept = {0};
    FOR_EACH (const Sight, sight, &hud->clutter) {
        const bool is_in_use = !focus->has_cell && rect_contains(sight->area, frame->pointer);
        if ((sight->kind == SIGHT_ASIDE || sight->kind == SIGHT_PANEL) && !is_in_use &&
            !is_beside_map(hud, sight->area)) {
            see_through_keep(&kept, frame, &hud->clutter, sight->area);
        }
    }
    draw_panels(*hud, focus, prompt);
    see_through_apply(&kept, frame);
}

/* The card's last line, unless that lies where the second tap will land. */
static void link_to_rules(const Hud *hud, const Focus *focus, Rect card)
{
    const Rect link = cut_bottom(&card, px_to_hit(hud->frame, 0));
    if (!focus->has_cell || !rects_meet(link, camera_cell_rect(&hud->ui->camera, focus->cell))) {
        frame_hotspot(hud->frame, (Hotspot){link, .click = {screen_open, SCREEN_RULES}});
    }
}

static void draw_card(Hud *hud, const Focus *focus)
{
    Ui *ui = hud->ui;
    const Frame *frame = hud->frame;
    ui->abridged = 0;
    if (focus->topic.body == NULL && focus->topic.item == NULL && focus->topic.terrain == NULL) {
        return;
    }
    const Point pointer = frame->pointer;
    hud_cover(hud,
              focus->has_cell ? camera_cell_rect(&ui->camera, focus->cell)
                              : rect_grow((Rect){pointer.x, pointer.y, 0, 0}, px(frame, 2 * MARGIN)),
              SIGHT_BODY);
    if (focus->has_cell) {
        hud_cover(hud, camera_rect(&ui->camera, rect_around(focus->cell, 2)), SIGHT_GROUND);
    }
    Card card = card_for(hud->view, focus->topic);
    /* On a phone, a whole card with every blow would hide the fight. */
    if (frame->is_phone && card.is_of_creature && focus->proposed != NULL &&
        screen_top(ui)->id != SCREEN_LOOK) {
        card_abridge(&card, 1);
    }
    const Rect area = card_place(ui, frame, &hud->clutter, &card, focus->card_near);
    SeeThrough kept = {0};
    see_through_keep(&kept, frame, &hud->clutter, area);
    card_draw(ui, frame, area, &card);
    see_through_apply(&kept, frame);
    ui->abridged = card.is_abridged && focus->topic.body != NULL ? focus->topic.body->id : 0;
    if (frame_device(frame) == DEVICE_TOUCH && ui->abridged != 0 && screen_top(ui)->id != SCREEN_AIM) {
        link_to_rules(hud, focus, area);
    }
    array_free(&card.facts);
}

void hud_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt)
{
    Run *run = &ui->run;
    const bool is_still =
        run_awaits_move(run) && run->journey.kind == JOURNEY_NONE && !motion_is_behind(&run->motion);
    Hud hud = {ui, frame, is_still ? run_wary_view(run) : run_shown_view(run),
               is_still ? run_prospect(run, (Command){.kind = COMMAND_WAIT}) : NULL, .clutter = {0}};
    const Focus focus = lay_out(&hud, cursor, prompt);
    Guides guides = focus_guides(&hud, &focus);
    guides.signposts = signposts_place(frame, hud.view, &ui->camera, &hud.clutter);
    guides.clutter = &hud.clutter;
    hud.shown = guides.prospect;
    draw_scene(ui, frame, guides);
    draw_over_map(&hud, &focus, prompt);
    draw_card(&hud, &focus);
    array_free(&hud.clutter);
}
