#include "hud/layout.h"

#include "hud/actions.h"
#include "hud/advice.h"
#include "hud/beast_bar.h"
#include "hud/forecast_card.h"
#include "hud/hero_bar.h"
#include "hud/key_list.h"
#include "hud/minimap.h"
#include "hud/place.h"
#include "hud/pointers.h"
#include "hud/roster.h"
#include "hud/see_through.h"
#include "hud/statuses.h"
#include "hud/zoom.h"
#include "map/layers.h"
#include "shell/state.h"

enum {
    MARGIN = 12,
    LEFT_COLUMN = 196,
    RIGHT_COLUMN = 160,
    LOG_WIDTH = 380,
    LOG_HEIGHT = 100,
    FORECAST_WIDTH = 290,
    ADVICE_WIDTH = 720,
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
} Rooms;

/* The mouse points at the map as it will come to rest, so that where a click lands never depends on timing.
 */
static void aim_camera(Ui *ui, Rect area, Rect clear)
{
    Run *run = &ui->run;
    ui->camera = framing_rest(&run->framing, &run->motion, ui_view(ui), clear,
                              zoom_cell(ui, ui->setup.settings->zoom));
    ui->camera.area = area;
}

static void draw_scene(Ui *ui, const Frame *frame, Guides guides)
{
    Run *run = &ui->run;
    const View *view = run_shown_view(run);
    scene_draw(&(Scene){frame, view, &run->motion, ui->tiles.set,
                        framing_now(&run->framing, &run->motion, view, ui->camera), .guides = guides,
                        .scars = &run->scars, .is_unlabelled = guides.clutter == NULL});
}

void hud_draw_map(Ui *ui, const Frame *frame, Rect area)
{
    aim_camera(ui, area, area);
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
    minimap_draw(hud, &right);
    cut_top(&right, margin / 2);
    key_list_draw(hud, right);

    Rect left = cut_left(&area, int_max(px(frame, LEFT_COLUMN), area.width / 4 - margin));
    place_draw(hud, &left);
    cut_top(&left, margin);
    left.width = px(frame, LEFT_COLUMN);
    rooms->roster = left;
}

/* Those whose places do not depend on the map. */
static Rooms draw_fixed_panels(Hud *hud)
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
    if (corner < px(frame, LEAST_CORNER)) {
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

static Guides guides_for(const Hud *hud, const Point *cell, Topic topic)
{
    Ui *ui = hud->ui;
    const View *view = hud->view;
    Guides guides = {.cursor = cell, .aimed = screen_top(ui)->id == SCREEN_AIM ? ui->aimed : NULL};
    guides.pointed = topic.body;
    guides.part = topic.part;
    const CreatureView *overhead = cell != NULL ? view_overhead_at(view, *cell) : NULL;
    if (overhead != NULL && hud->waiting != NULL) {
        guides.drop_zone = forecast_prop_attack(ui->run.game, overhead->id);
    }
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
static bool find_command(Ui *ui, const Point *cell, Topic on_panel, Command *command)
{
    const Run *run = &ui->run;
    const View *view = ui_view(ui);
    const ScreenId top = screen_top(ui)->id;
    if (top == SCREEN_CONFIRM || run->has_proposal) {
        *command = top == SCREEN_CONFIRM ? run->unconfirmed : run->proposal;
        return true;
    }
    if (on_panel.item != NULL) {
        return is_ready_to_use(view, on_panel.item) && hud_item_command(view, on_panel.item, command);
    }
    if ((on_panel.body != NULL && on_panel.body->id == view->hero.id) || on_panel.part != NULL) {
        return false;
    }
    if (on_panel.body != NULL && on_panel.body->id == view->mount) {
        *command = (Command){.kind = COMMAND_STAB};
        return true;
    }
    if (on_panel.body != NULL) {
        return hud_cell_command(ui, body_nearest_cell(&on_panel.body->body, view->hero.body.at), command);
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

static bool is_on_a_hotspot(const Frame *frame)
{
    FOR_EACH (const Hotspot, hotspot, frame->hotspots) {
        if (rect_contains(hotspot->area, frame->pointer)) {
            return true;
        }
    }
    return false;
}

/* What the player is attending to. */
typedef struct Focus {
    bool has_cell;
    Point cell; /* under the keys' cursor, or else the mouse */
    Topic topic;
    Point card_near;
    const Prospect *proposed; /* or NULL */
} Focus;

/* Those that keep out of the way of what is on the map, and can be pointed at. */
static void draw_creature_panels(Hud *hud, const Rooms *rooms)
{
    clutter_add_view(&hud->clutter, hud->view, &hud->ui->camera);
    const int top = rooms->above.y;
    pointers_draw(hud, (Rect){0, top, rooms->clear.width, rooms->below.y + rooms->below.height - top});
    if (hud->frame->canvas->width >= px(hud->frame, ROSTER_NEEDS) || screen_top(hud->ui)->id == SCREEN_LOOK) {
        roster_draw(hud, rooms->roster);
    }
}

/* A card on these would only be in the way. */
static bool is_plain(const Ui *ui, const TerrainDef *terrain)
{
    return terrain == ui->setup.content->floor ||
           (terrain->ground == GROUND_WALL && screen_top(ui)->id != SCREEN_LOOK);
}

static Focus find_focus(const Hud *hud, const Point *cursor)
{
    Ui *ui = hud->ui;
    const Frame *frame = hud->frame;
    const bool is_pointing = rect_contains(ui->camera.area, frame->pointer) && !is_on_a_hotspot(frame) &&
                             ui->run.journey.kind == JOURNEY_NONE && screen_top(ui)->id != SCREEN_MANEUVER;
    Focus focus = {.cell = cursor != NULL ? *cursor : camera_cell_at(&ui->camera, frame->pointer),
                   .topic = hud->pointed,
                   .card_near = frame->pointer};
    const bool is_known =
        terrain_is_known(hud->view->terrain, focus.cell) || view_body_at(hud->view, focus.cell) != NULL;
    focus.has_cell = cursor != NULL || (is_pointing && is_known);
    Command command = {0};
    if (hud->waiting != NULL &&
        find_command(ui, focus.has_cell ? &focus.cell : NULL, focus.topic, &command)) {
        focus.proposed = run_prospect(&ui->run, command);
    }
    if (focus.has_cell && focus.topic.body == NULL && focus.topic.item == NULL) {
        focus.topic = topic_at(hud->view, focus.cell);
        focus.topic.aimed = screen_top(ui)->id == SCREEN_AIM ? focus.proposed : NULL;
        focus.card_near = (Point){frame->canvas->width, frame->canvas->height / 2};
    }
    focus.topic.waiting = hud->waiting;
    if (focus.topic.terrain != NULL && is_plain(ui, focus.topic.terrain) &&
        (focus.topic.mark == NULL || focus.proposed != NULL)) {
        focus.topic.terrain = NULL;
    }
    return focus;
}

/* Those that depend on the focus, and keep out of the way of what is on the map. */
static void draw_loose_panels(Hud *hud, const Rooms *rooms, const Focus *focus, const char *prompt)
{
    if (screen_top(hud->ui)->id != SCREEN_CONFIRM) {
        forecast_card_draw(hud, rooms->forecast, focus->proposed,
                           hud->ui->run.has_proposal && prompt == NULL ? "Again or Enter: do it" : NULL);
    }
    advice_draw(hud, rooms->above, rooms->below, prompt);
}

/* Draws nothing, but aims the camera and fills the clutter. */
static Focus lay_out(Hud *hud, const Point *cursor, const char *prompt)
{
    Ui *ui = hud->ui;
    const Frame *frame = hud->frame;
    const int hotspots = frame->hotspots->count;
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    const Rooms rooms = draw_fixed_panels(hud);
    aim_camera(ui, canvas_bounds(frame->canvas), rooms.clear);
    if (cursor != NULL && !rect_contains(ui->camera.area, frame->pointer)) {
        camera_include(&ui->camera, *cursor);
    }
    draw_creature_panels(hud, &rooms);
    const Focus focus = find_focus(hud, cursor);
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

/* A panel that the mouse is using stays whole. */
static void draw_over_map(Hud *hud, const Focus *focus, const char *prompt)
{
    Ui *ui = hud->ui;
    const Frame *frame = hud->frame;
    SeeThrough kept = {0};
    FOR_EACH (const Sight, sight, &hud->clutter) {
        const bool is_in_use = !focus->has_cell && rect_contains(sight->area, frame->pointer);
        if ((sight->kind == SIGHT_ASIDE || sight->kind == SIGHT_PANEL) && !is_in_use) {
            see_through_keep(&kept, frame, &hud->clutter, sight->area);
        }
    }
    draw_panels(*hud, focus, prompt);
    see_through_apply(&kept, frame);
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
    const Rect area = card_place(ui, frame, &hud->clutter, &card, focus->card_near);
    see_through_keep(&kept, frame, &hud->clutter, area);
    card_draw(ui, frame, area, &card);
    see_through_apply(&kept, frame);
    hud_cover(hud, area, SIGHT_PANEL);
    ui->abridged = card.is_abridged ? focus->topic.body->id : 0;
    array_free(&card.facts);
}

void hud_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt)
{
    Run *run = &ui->run;
    const bool is_still =
        run_awaits_move(run) && run->journey.kind == JOURNEY_NONE && !motion_is_behind(&run->motion);
    ui->clutter.count = 0;
    Hud hud = {ui, frame, is_still ? run_wary_view(run) : run_shown_view(run),
               is_still ? run_prospect(run, (Command){.kind = COMMAND_WAIT}) : NULL, .clutter = ui->clutter};
    const Focus focus = lay_out(&hud, cursor, prompt);
    Guides guides = guides_for(&hud, focus.has_cell ? &focus.cell : NULL, focus.topic);
    show_prospect(&guides, hud.waiting, focus.proposed);
    guides.clutter = &hud.clutter;
    hud.shown = guides.prospect;
    draw_scene(ui, frame, guides);
    draw_over_map(&hud, &focus, prompt);
    ui->clutter = hud.clutter;
}
