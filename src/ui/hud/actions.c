#include "hud/actions.h"

#include "bindings.h"
#include "hud/zoom.h"
#include "play/journey.h"
#include "shell/state.h"

const ItemDef *hud_skill(const View *view, Action action)
{
    const int index = (int)action - ACTION_FIRST_SKILL;
    return index >= 0 && index < view->hero.def->skills.count ? view->hero.def->skills.items[index] : NULL;
}

bool hud_action_command(const View *view, Action action, Command *command)
{
    const ItemDef *skill = hud_skill(view, action);
    if (skill != NULL) {
        return hud_item_command(view, skill, command);
    }
    if (action_is_step(action)) {
        *command = (Command){.kind = COMMAND_MOVE, .direction = (Direction)action};
    } else if (action == ACTION_WAIT) {
        *command = (Command){.kind = COMMAND_WAIT};
    } else if (action == ACTION_OWN_SIZE) {
        *command = (Command){.kind = COMMAND_REVERT};
    } else if (action == ACTION_STAIRS && view->is_on_stairs) {
        *command = (Command){.kind = COMMAND_DESCEND};
    } else {
        return false;
    }
    return true;
}

bool hud_item_command(const View *view, const ItemDef *item, Command *command)
{
    *command = command_to_use(item, view->hero.body.at);
    /* A skill that cannot be used is not worth aiming, and the rules say why. */
    if (item->nerve > 0 && view_skill_refusal(view, item) != REFUSAL_NONE) {
        return true;
    }
    return item->role != ROLE_TOOL || item->use.aim == AIM_SELF;
}

bool hud_cell_command(Ui *ui, Point cell, Command *command)
{
    const View *view = ui_view(ui);
    if (body_covers(&view->hero.body, cell)) {
        return hud_action_command(view, view->is_on_stairs ? ACTION_STAIRS : ACTION_WAIT, command);
    }
    *command = (Command){.kind = COMMAND_MOVE};
    return journey_is_one_step(&ui->run, cell, &command->direction);
}

bool hud_take_rules_request(Ui *ui, const Input *input, Action action)
{
    /* A pad has no button to spare, so while it looks, the pack's serves. */
    const bool is_pads =
        action == ACTION_PACK && input->kind == INPUT_ACTION && screen_top(ui)->id == SCREEN_LOOK;
    const bool asks = input->kind == INPUT_BACK || ((action == ACTION_HELP || is_pads) && !input->repeat);
    if (!asks || view_body_with_id(ui_view(ui), ui->abridged) == NULL) {
        return false;
    }
    screen_open(ui, SCREEN_RULES);
    return true;
}

bool hud_take_camera_input(Ui *ui, const Input *input)
{
    if (input->kind == INPUT_DRAG) {
        zoom_pan(ui, input->moved);
    } else if (input->kind == INPUT_WHEEL && input->notches != 0) {
        zoom_step(ui, int_compare(input->notches, 0));
    }
    return input->kind == INPUT_DRAG || input->kind == INPUT_WHEEL;
}

static void toggle_look_first(Ui *ui)
{
    Settings *settings = ui_edit_settings(ui);
    settings->look_first = !settings->look_first;
    ui_notify(ui, INK_AIM,
              settings->look_first ? "Preview moves: in a fight, a key shows what it would do. Press it "
                                     "again, or Enter, to do it."
                                   : "Keys act at once.");
}

static void start_aiming(Ui *ui, const ItemDef *item)
{
    screen_reset(ui, SCREEN_PLAY);
    ui->aimed = item;
    screen_open(ui, SCREEN_AIM);
}

static void offer_maneuvers(Ui *ui)
{
    const View *view = ui_view(ui);
    ui->maneuvers = maneuvers_list(ui->run.game);
    if (ui->maneuvers.count > 0) {
        screen_open(ui, SCREEN_MANEUVER);
        return;
    }
    /* The rules say what is wrong with a giant that is at hand. */
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        if (view_maneuver(view, direction).kind == COMMAND_CLIMB) {
            run_try(&ui->run, view_maneuver(view, direction));
            return;
        }
    }
    run_say(&ui->run, "There is nothing beside you to climb or shove.");
}

void hud_stab(Ui *ui, int unused)
{
    (void)unused;
    run_try(&ui->run, (Command){.kind = COMMAND_STAB});
}

/* Foes stop a journey every few steps, and the choice should not be asked for each time. */
static bool is_fleeing_by_chosen_way(const Ui *ui)
{
    const View *view = ui_view(ui);
    bool sees_foe = false;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        sees_foe |= !creature->is_ally;
    }
    return sees_foe && ui->run.way_depth == view->depth && ui->run.way < view->stairs.count;
}

static void make_for_stairs(Ui *ui)
{
    const Stairs *stairs = &ui_view(ui)->stairs;
    if (is_fleeing_by_chosen_way(ui)) {
        journey_to(&ui->run, stairs->items[ui->run.way].at);
    } else if (stairs->count > 1 && stairs->items[0].to.floor != stairs->items[1].to.floor) {
        screen_open(ui, SCREEN_FORK);
    } else {
        journey_to_stairs(&ui->run);
    }
}

/* A trial has nothing to explore, so there the key is for its hint. */
static void explore(Run *run)
{
    if (run->trial == NULL) {
        journey_explore(run);
    } else {
        run->shows_trial_hint = !run->shows_trial_hint;
    }
}

void hud_act(Ui *ui, int action)
{
    screen_reset(ui, SCREEN_PLAY);
    ui->run.has_proposal = false;
    Command command = {0};
    if (hud_action_command(ui_view(ui), (Action)action, &command)) {
        run_try(&ui->run, command);
        return;
    }
    if (hud_skill(ui_view(ui), (Action)action) != NULL) {
        start_aiming(ui, hud_skill(ui_view(ui), (Action)action));
        return;
    }
    switch ((Action)action) {
    case ACTION_MANEUVER:
        offer_maneuvers(ui);
        break;
    case ACTION_LOOK_FIRST:
        toggle_look_first(ui);
        break;
    case ACTION_EXPLORE:
        explore(&ui->run);
        break;
    case ACTION_STAIRS:
        make_for_stairs(ui);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        zoom_step(ui, action == ACTION_ZOOM_IN ? 1 : -1);
        break;
    case ACTION_PACK:
        screen_open(ui, SCREEN_PACK);
        break;
    case ACTION_LOOK:
        screen_open(ui, SCREEN_LOOK);
        break;
    case ACTION_MAP:
        screen_open(ui, SCREEN_OVERVIEW);
        break;
    case ACTION_MESSAGES:
        screen_open(ui, SCREEN_MESSAGES);
        break;
    case ACTION_HELP:
        screen_open(ui, SCREEN_HELP);
        break;
    default:
        break;
    }
}

void hud_use(Ui *ui, int index)
{
    const View *view = ui_view(ui);
    const ItemDef *item = view->pack.items[index].def;
    Command command = {0};
    ui->run.has_proposal = false;
    if (!hud_item_command(view, item, &command)) {
        start_aiming(ui, item);
    } else if (binding_looks_first(ui->setup.settings) && screen_top(ui)->id == SCREEN_PACK) {
        /* The menu hides the forecast. */
        screen_reset(ui, SCREEN_PLAY);
        ui->run.proposal = command;
        ui->run.has_proposal = true;
    } else {
        run_try(&ui->run, command);
    }
}

void hud_approach(Ui *ui, int id)
{
    const View *view = ui_view(ui);
    const CreatureView *creature = view_body_with_id(view, id);
    screen_reset(ui, SCREEN_PLAY);
    if (id == view->mount) {
        hud_stab(ui, 0);
    } else if (creature != NULL) {
        journey_to(&ui->run, body_nearest_cell(&creature->body, view->hero.body.at));
    }
}
