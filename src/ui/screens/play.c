/* The keys and the mouse of the play screen. play/layout.c draws it. */
#include "state.h"

enum {
    /* Keyboards repeat faster than the eye can follow. */
    REPEAT_MS = 60
};

/* Pixel art comes in few sizes, so this passes over levels that would change nothing. */
static void zoom(Ui *ui, int step)
{
    const int before = tileset_zoom(ui->tiles.set, zoom_height(ui, ui->setup.settings->zoom)).height;
    for (int level = ui->setup.settings->zoom + step; level >= 1 && level <= ZOOM_MAX; level += step) {
        if (tileset_zoom(ui->tiles.set, zoom_height(ui, level)).height != before) {
            ui_edit_settings(ui)->zoom = level;
            return;
        }
    }
}

static const Screen *screen_of(Action action)
{
    static const Screen *const SCREENS[ACTION_COUNT + 1] = {[ACTION_PACK] = &SCREEN_PACK,
                                                            [ACTION_MAP] = &SCREEN_OVERVIEW,
                                                            [ACTION_MESSAGES] = &SCREEN_MESSAGES,
                                                            [ACTION_HELP] = &SCREEN_HELP};
    return SCREENS[action];
}

void play_act(Ui *ui, int action)
{
    screen_reset(ui, &SCREEN_PLAY);
    if (action_is_step((Action)action)) {
        run_step(ui, (Direction)action);
    } else if (action == ACTION_WAIT || action == ACTION_OWN_SIZE) {
        run_play(ui, (Command){.kind = action == ACTION_WAIT ? COMMAND_WAIT : COMMAND_REVERT});
    } else if (action == ACTION_EXPLORE) {
        journey_explore(ui);
    } else if (action == ACTION_STAIRS) {
        journey_to_stairs(ui);
    } else if (action == ACTION_LOOK) {
        cursor_start(ui, NULL);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        zoom(ui, action == ACTION_ZOOM_IN ? 1 : -1);
    } else if (screen_of((Action)action) != NULL) {
        screen_open(ui, screen_of((Action)action), 0);
    }
}

static void take_held_key(Ui *ui, Action action)
{
    const View *view = run_view(ui);
    const bool is_harmless =
        action == ACTION_WAIT || (action_is_step(action) && step_is_harmless(view, (Direction)action));
    if (is_harmless && ui->run.motion.now >= ui->last_repeat + REPEAT_MS &&
        !vigil_is_alarmed(&ui->run.vigil, view)) {
        ui->last_repeat = ui->run.motion.now;
        play_act(ui, (int)action);
    }
}

static void take_key(Ui *ui, const Input *input, Action action)
{
    const int index = slots_index(&ui->run.slots, run_view(ui), binding_digit(input));
    vigil_start(&ui->run.vigil, run_view(ui));
    if (index >= 0) {
        run_use(ui, index);
    } else {
        play_act(ui, (int)action);
    }
}

static void take_click(Ui *ui, Point at)
{
    if (!rect_contains(ui->camera.area, at)) {
        return;
    }
    const Point cell = camera_cell_at(&ui->camera, at);
    if (body_covers(&run_view(ui)->hero.body, cell)) {
        play_act(ui, ACTION_WAIT);
    } else {
        journey_to(ui, cell);
    }
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    if (input_goes_back(input)) {
        screen_open_pause(ui, 0);
    } else if (input->kind == INPUT_CLICK) {
        take_click(ui, input->at);
    } else if (input->kind == INPUT_WHEEL && input->notches != 0) {
        zoom(ui, int_compare(input->notches, 0));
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
    play_draw(ui, frame, NULL, NULL);
}

const Screen SCREEN_PLAY = {.draw_backdrop = draw, .take_input = take_input};
