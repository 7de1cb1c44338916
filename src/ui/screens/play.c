/* The input of the play screen. hud/layout.c draws it. */
#include "screens/screens.h"

#include "bindings.h"
#include "hud/actions.h"
#include "hud/layout.h"
#include "play/journey.h"
#include "shell/trials.h"

enum {
    /* Keyboards repeat faster than the eye can follow. */
    REPEAT_MS = 60
};

/* With nothing in sight to answer it, a step or a wait is not worth a second press. */
static bool needs_a_look(const Ui *ui, Command command)
{
    const View *view = ui_view(ui);
    bool is_fight = view->marks.count > 0;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        is_fight = is_fight || !creature->is_ally;
    }
    return binding_looks_first(ui->setup.settings) &&
           (is_fight || (command.kind != COMMAND_MOVE && command.kind != COMMAND_WAIT));
}

static bool has_pad(const Ui *ui)
{
    return ui->setup.settings->in_hand.device == DEVICE_PAD;
}

static void propose(Run *run, Command command)
{
    run->proposal = command;
    run->has_proposal = true;
}

/* A pad's direction stays picked, so that the next step or blow that way takes one press. */
static void confirm(Ui *ui)
{
    Run *run = &ui->run;
    const Command command = run->proposal;
    const int depth = ui_view(ui)->depth;
    run_try(run, command);
    const bool plays_on = run->outcome == OUTCOME_PLAY_ON && ui_view(ui)->depth == depth;
    if (has_pad(ui) && command.kind == COMMAND_MOVE && plays_on &&
        run_prospect(run, command)->forecast.takes_turn) {
        propose(run, command);
    }
}

/* A pad's direction only ever picks. It is a held confirm that walks. */
static Action held_action(const Ui *ui, Action action)
{
    const Run *run = &ui->run;
    if (!has_pad(ui) || action == ACTION_WAIT) {
        return action;
    }
    const bool walks = action == ACTION_CONFIRM && run->has_proposal && run->proposal.kind == COMMAND_MOVE;
    return walks ? (Action)run->proposal.direction : ACTION_NONE;
}

static void take_held_key(Ui *ui, Action action)
{
    const View *view = run_wary_view(&ui->run);
    const bool is_harmless =
        action == ACTION_WAIT || (action_is_step(action) && step_is_harmless(view, (Direction)action));
    const bool must_look = needs_a_look(ui, (Command){.kind = COMMAND_WAIT});
    if (is_harmless && !must_look && ui->run.motion.now >= ui->last_repeat + REPEAT_MS &&
        !interrupt_check(&ui->run.interrupt, view)) {
        ui->last_repeat = ui->run.motion.now;
        if (has_pad(ui) && action_is_step(action)) {
            confirm(ui);
        } else {
            hud_act(ui, (int)action);
        }
    }
}

static void take_key(Ui *ui, const Input *input, Action action)
{
    Run *run = &ui->run;
    const View *view = ui_view(ui);
    const int index = slots_index(&run->slots, view, binding_digit(input, action));
    Command command = {0};
    const bool is_command = index >= 0 ? hud_item_command(view, view->pack.items[index].def, &command)
                                       : hud_action_command(view, action, &command);
    if (has_pad(ui) && action_is_step(action)) {
        propose(run, command);
        return;
    }
    interrupt_start(&run->interrupt, view);
    if (run->has_proposal &&
        (action == ACTION_CONFIRM || (is_command && command_equal(command, run->proposal)))) {
        confirm(ui);
    } else if (is_command && needs_a_look(ui, command)) {
        propose(run, command);
    } else if (index >= 0) {
        hud_use(ui, index);
    } else if (action < ACTION_COUNT) {
        hud_act(ui, (int)action);
    }
}

static void take_click(Ui *ui, Point at)
{
    if (!rect_contains(ui->camera.area, at)) {
        return;
    }
    const Point cell = camera_cell_at(&ui->camera, at);
    if (body_covers(&ui_view(ui)->hero.body, cell)) {
        hud_act(ui, ui_view(ui)->is_on_stairs ? ACTION_STAIRS : ACTION_WAIT);
    } else {
        journey_to(&ui->run, cell);
    }
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    if (hud_take_rules_request(ui, input, action) || trials_take_input(ui, input, action) ||
        hud_take_camera_input(ui, input)) {
        return true;
    }
    const bool had_proposal = ui->run.has_proposal;
    /* The mouse has a forecast of its own, and a click must never do other than what is shown. */
    if (input_goes_back(input) || input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        ui->run.has_proposal = false;
    }
    if (had_proposal && !ui->run.has_proposal && action != ACTION_MENU) {
        return true;
    }
    if (input_goes_back(input) && action == ACTION_BACK && has_pad(ui)) {
        screen_open(ui, SCREEN_MORE);
    } else if (input_goes_back(input)) {
        screen_pause(ui, 0);
    } else if (input->kind == INPUT_CLICK) {
        take_click(ui, input->at);
    } else if (input->repeat) {
        take_held_key(ui, held_action(ui, action));
    } else if (input_is_press(input) && (action < ACTION_NEXT_TILESET || action >= ACTION_COUNT)) {
        take_key(ui, input, action);
    } else {
        return false;
    }
    return true;
}

static void draw(Ui *ui, const Frame *frame)
{
    hud_draw(ui, frame, NULL, NULL);
}

const Screen PLAY_SCREEN = {.draw_backdrop = draw, .take_input = take_input};
