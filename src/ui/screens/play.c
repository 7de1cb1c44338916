/* The keys and the mouse of the play screen. hud/layout.c draws it. */
#include "screens/screens.h"

#include "bindings.h"
#include "hud/actions.h"
#include "hud/layout.h"
#include "hud/zoom.h"
#include "play/journey.h"
#include "shell/state.h"

enum {
    /* Keyboards repeat faster than the eye can follow. */
    REPEAT_MS = 60
};

static void take_held_key(Ui *ui, Action action)
{
    const View *view = ui_view(ui);
    const bool is_harmless =
        action == ACTION_WAIT || (action_is_step(action) && step_is_harmless(view, (Direction)action));
    if (is_harmless && ui->run.motion.now >= ui->last_repeat + REPEAT_MS &&
        !interrupt_check(&ui->run.interrupt, view)) {
        ui->last_repeat = ui->run.motion.now;
        hud_act(ui, (int)action);
    }
}

static void take_key(Ui *ui, const Input *input, Action action)
{
    const int index = slots_index(&ui->run.slots, ui_view(ui), binding_digit(input, action));
    interrupt_start(&ui->run.interrupt, ui_view(ui));
    if (index >= 0) {
        hud_use(ui, index);
    } else {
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
        hud_act(ui, ACTION_WAIT);
    } else {
        journey_to(&ui->run, cell);
    }
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    if (input_goes_back(input)) {
        screen_open(ui, SCREEN_PAUSE);
    } else if (input->kind == INPUT_CLICK) {
        take_click(ui, input->at);
    } else if (input->kind == INPUT_WHEEL && input->notches != 0) {
        zoom_step(ui, int_compare(input->notches, 0));
    } else if (input->repeat) {
        take_held_key(ui, action);
    } else if (input->kind == INPUT_KEY && (action < ACTION_NEXT_TILESET || action == ACTION_NONE)) {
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
