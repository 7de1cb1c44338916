#include "hud/focus.h"

#include "hud/actions.h"
#include "shell/state.h"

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
        *command = command_to_use(ui->aimed, *cell);
        return true;
    }
    return cell != NULL && hud_cell_command(ui, *cell, command);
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

/* A card on these would only be in the way. */
static bool is_plain(const Ui *ui, const TerrainDef *terrain)
{
    return terrain == ui_content(ui)->floor ||
           (terrain->ground == GROUND_WALL && screen_top(ui)->id != SCREEN_LOOK);
}

/* With nothing else to attend to, and no foe about. */
static void read_sign_beside(const Hud *hud, Focus *focus)
{
    const View *view = hud->view;
    const Stair *stair = view_stair_near(view, body_bounds(&view->hero.body), 1);
    bool is_idle = hud->waiting != NULL && screen_top(hud->ui)->id == SCREEN_PLAY &&
                   focus->topic.body == NULL && focus->topic.item == NULL && focus->topic.terrain == NULL;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        is_idle &= creature->is_ally || creature->intent == INTENT_ASLEEP;
    }
    if (stair != NULL && is_idle) {
        focus->topic.terrain = terrain_at(view->terrain, stair->at);
        focus->topic.stair = stair;
        focus->card_near = rect_center(camera_cell_rect(&hud->ui->camera, stair->at));
    }
}

Focus focus_find(const Hud *hud, const Point *cursor)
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
    read_sign_beside(hud, &focus);
    return focus;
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

Guides focus_guides(const Hud *hud, const Focus *focus)
{
    Guides guides = guides_for(hud, focus->has_cell ? &focus->cell : NULL, focus->topic);
    /* A refused command leaves things as they stand, so the map goes on showing what is coming. */
    guides.is_proposed = focus->proposed != NULL && focus->proposed->forecast.takes_turn;
    guides.prospect = guides.is_proposed ? focus->proposed : hud->waiting;
    guides.route = guides.is_proposed ? NULL : guides.route;
    return guides;
}
