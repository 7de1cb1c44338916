#include "shell/devices.h"

enum {
    SLOP_POINTS = 10,
    JOG_POINTS = 40,
};

static bool has_menu(const Ui *ui)
{
    return screen_top(ui)->screen->fill_menu != NULL;
}

static void take_in_hand(Ui *ui, InputDevice device)
{
    InHand *in_hand = &ui->setup.settings->in_hand;
    /* What one device picked, another must not confirm unawares. */
    if (in_hand->device != device && ui->run.game != NULL && screen_top(ui)->id == SCREEN_PLAY) {
        ui->run.has_proposal = false;
    }
    in_hand->device = device;
}

static void take_pad(Ui *ui, const PadState *state, Millis now, InputTaker *take)
{
    Settings *settings = ui->setup.settings;
    Input input = {0};
    while (pad_take(&ui->pad, state, &(PadReading){&settings->buttons, !has_menu(ui), now}, &input)) {
        take_in_hand(ui, DEVICE_PAD);
        settings->in_hand.has_shapes = state->has_shapes;
        take(ui, &input, now);
    }
}

/* Whether the map already shows what a tap on that cell would do. */
static bool is_cell_shown(const Ui *ui, Point at)
{
    if (has_menu(ui) || ui->run.game == NULL || !rect_contains(ui->camera.area, at)) {
        return false;
    }
    const Point cell = camera_cell_at(&ui->camera, at);
    if (screen_top(ui)->id == SCREEN_AIM || screen_top(ui)->id == SCREEN_LOOK) {
        return point_equal(cell, ui->cursor);
    }
    return ui->has_tapped_map && !point_equal(ui->pointer, NOWHERE) &&
           point_equal(cell, camera_cell_at(&ui->camera, ui->pointer));
}

/* A tap points where there is something to show first, and otherwise clicks. */
static Input read_tap(const Ui *ui, const Hotspot *hotspot, Point at)
{
    Input tap = {.kind = INPUT_POINT, .at = at, .by_finger = true};
    const bool is_pointed = hotspot != NULL && rect_contains(hotspot->area, ui->pointer);
    if (hotspot == NULL) {
        tap.kind = is_cell_shown(ui, at) ? INPUT_CLICK : INPUT_POINT;
    } else if (hotspot->click.run != NULL) {
        tap.kind = hotspot->shows_first && !is_pointed ? INPUT_POINT : INPUT_CLICK;
    } else if (is_pointed) {
        tap.at = NOWHERE;
    }
    return tap;
}

static void take_tap(Ui *ui, Point at, Millis now, InputTaker *take)
{
    const Hotspot *hotspot = hotspot_at(&ui->hotspots, at);
    const Input tap = read_tap(ui, hotspot, at);
    ui->has_tapped_map = hotspot == NULL;
    take(ui, &tap, now);
    ui->pointer = tap.kind == INPUT_CLICK ? NOWHERE : ui->pointer;
}

static void take_drag(Ui *ui, const Gesture *drag, Millis now, InputTaker *take)
{
    ui->pointer = NOWHERE;
    int *scrolled = hotspot_scrolled_at(&ui->hotspots, drag->origin);
    if (scrolled != NULL) {
        *scrolled -= drag->moved.y;
    } else {
        take(ui, &(Input){.kind = INPUT_DRAG, .at = drag->origin, .moved = drag->moved}, now);
    }
}

static void take_finger(Ui *ui, const Input *input, Millis now, InputTaker *take)
{
    const Gesture gesture = gestures_take(&ui->gestures, input, SLOP_POINTS * ui->pixel_ratio / 100);
    /* Not before, since the layout changes with the device, and a tap lands on what was shown. */
    if (gesture.kind != GESTURE_NONE) {
        take_in_hand(ui, DEVICE_TOUCH);
    }
    if (gesture.kind == GESTURE_TAP) {
        take_tap(ui, gesture.origin, now, take);
    } else if (gesture.kind == GESTURE_DRAG) {
        take_drag(ui, &gesture, now, take);
    } else if (gesture.kind == GESTURE_SWIPE && screen_top(ui)->screen->has_pages) {
        take(ui, &(Input){.kind = INPUT_ACTION, .action = gesture.moved.x < 0 ? ACTION_EAST : ACTION_WEST},
             now);
    } else if (gesture.kind == GESTURE_PINCH && (!has_menu(ui) || screen_top(ui)->screen->has_zoom)) {
        ui->pointer = NOWHERE;
        take(ui, &(Input){.kind = INPUT_WHEEL, .notches = gesture.step, .is_pinch = true}, now);
    }
}

/* A mouse that is only jogged takes nothing over. */
static void take_mouse_move(Ui *ui, const Input *input, Millis now, InputTaker *take)
{
    const bool has_travelled = !point_equal(input->at, NOWHERE) &&
                               point_distance(input->at, ui->mouse) * 100 > JOG_POINTS * ui->pixel_ratio;
    if (has_travelled || ui->setup.settings->in_hand.device == DEVICE_KEYBOARD) {
        take_in_hand(ui, DEVICE_KEYBOARD);
        ui->mouse = input->at;
        take(ui, input, now);
    }
}

void devices_take(Ui *ui, const Input *input, Millis now, InputTaker *take)
{
    switch (input->kind) {
    case INPUT_PAD:
        take_pad(ui, &input->pad, now, take);
        break;
    case INPUT_FINGER_DOWN:
    case INPUT_FINGER_MOVE:
    case INPUT_FINGER_UP:
        take_finger(ui, input, now, take);
        break;
    case INPUT_LET_GO:
        ui->gestures = (Gestures){0};
        ui->pad.repeats_left = 0;
        break;
    case INPUT_POINT:
        take_mouse_move(ui, input, now, take);
        break;
    default:
        take_in_hand(ui, DEVICE_KEYBOARD);
        take(ui, input, now);
    }
}
