/* Looking and aiming: the play screen with a cursor that the keys move. */
#include "screens/screens.h"

#include "bindings.h"
#include "forecast/first_aim.h"
#include "forecast/targets.h"
#include "hud/actions.h"
#include "hud/layout.h"
#include "phrases.h"
#include "play/journey.h"
#include "shell/state.h"

static void next_target(Ui *ui, int step)
{
    Points targets = targets_list(ui_view(ui), ui->aimed);
    int next = 0;
    for (int i = 0; i < targets.count; i++) {
        next = point_equal(targets.items[i], ui->cursor) ? (i + step + targets.count) % targets.count : next;
    }
    if (targets.count > 0) {
        ui->cursor = targets.items[next];
    }
    array_free(&targets);
}

static void start_aiming(Ui *ui)
{
    ui->glance.cursor = NOWHERE;
    ui->cursor = first_aim(ui->run.game, ui->aimed);
}

static void start_looking(Ui *ui)
{
    ui->aimed = NULL;
    ui->glance.cursor = NOWHERE;
    ui->cursor = ui_view(ui)->hero.body.at;
    next_target(ui, 1);
}

static void confirm(Ui *ui)
{
    if (ui->aimed == NULL) {
        screen_close(ui, 0);
        if (!body_covers(&ui_view(ui)->hero.body, ui->cursor)) {
            journey_to(&ui->run, ui->cursor);
        }
    } else if (view_aim_refusal(ui_view(ui), ui->aimed, ui->cursor) == REFUSAL_NONE) {
        run_try(&ui->run, command_to_use(ui->aimed, ui->cursor));
    }
}

static void move_to(Ui *ui, Point cell)
{
    if (rect_contains(terrain_bounds(ui_view(ui)->terrain), cell)) {
        ui->cursor = cell;
    }
}

/* The skill or the item that the key stands for, or NULL. */
static const ItemDef *item_of_key(const Ui *ui, const Input *input, Action action)
{
    const View *view = ui_view(ui);
    const int index = slots_index(&ui->run.slots, view, binding_digit(input, action));
    return index >= 0 ? view->pack.items[index].def : hud_skill(view, action);
}

/* Enter confirms, and so does the aimed item's own key. */
static bool confirms(const Ui *ui, const Input *input, Action action)
{
    if (!input_is_press(input) || input->repeat) {
        return false;
    }
    const bool is_own_key = ui->aimed != NULL && item_of_key(ui, input, action) == ui->aimed;
    return action == ACTION_CONFIRM || input->place == KEY_SPACE || is_own_key;
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    if ((input->kind == INPUT_POINT || input->kind == INPUT_CLICK) &&
        rect_contains(ui->camera.area, input->at)) {
        move_to(ui, camera_cell_at(&ui->camera, input->at));
        if (input->kind == INPUT_CLICK) {
            confirm(ui);
        }
    } else if (action_is_step(action) && ui->aimed != NULL && ui->aimed->use.range == 1 &&
               !body_is_large(&ui_view(ui)->hero.body)) {
        /* With only eight cells in reach, a direction names one. */
        move_to(ui, point_step(ui_view(ui)->hero.body.at, (Direction)action));
    } else if (action_is_step(action)) {
        move_to(ui, point_step(ui->cursor, (Direction)action));
    } else if (action == ACTION_LOOK) {
        next_target(ui, input->shift ? -1 : 1);
    } else if (confirms(ui, input, action)) {
        confirm(ui);
    } else {
        return hud_take_camera_input(ui, input) ||
               (ui->aimed == NULL && hud_take_rules_request(ui, input, action));
    }
    return true;
}

static void draw(Ui *ui, const Frame *frame)
{
    static const Phrase LOOKING = {"Looking.  {look}: next  ·  {confirm}: go there  ·  {back}: back",
                                   .touch = "Looking. Tap a cell for its card, and again to go there."};
    static const Phrase USING = {"{confirm} or click: use", "{confirm}: use",
                                 "Tap a cell to aim, and again to use."};
    static const Phrase AIMING = {"  ·  {look}: next target  ·  {back}: put away", .touch = ""};
    const Settings *settings = ui->setup.settings;
    Words prompt = phrase_words(settings, LOOKING);
    if (ui->aimed != NULL) {
        const Refusal refusal = view_aim_refusal(ui_view(ui), ui->aimed, ui->cursor);
        prompt = words("%s.  %s%s", words_name(&ui->aimed->label).text,
                       refusal != REFUSAL_NONE ? narrate_refusal(refusal).text
                                               : phrase_words(settings, USING).text,
                       phrase_words(settings, AIMING).text);
    }
    /* A phone has no room for both the prompt and a whole card. */
    const bool has_card = ui->aimed == NULL && view_body_at(ui_view(ui), ui->cursor) != NULL;
    hud_draw(ui, frame, &ui->cursor, frame->is_phone && has_card ? "" : prompt.text);
}

const Screen LOOK_SCREEN = {"Looking", .prepare = start_looking, .draw_backdrop = draw,
                            .take_input = take_input};
const Screen AIM_SCREEN = {"Aiming", .prepare = start_aiming, .draw_backdrop = draw,
                           .take_input = take_input};
