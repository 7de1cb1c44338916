#include "gamepads.h"

#include "underfoot/base/text.h"

enum {
    POLL_MS = 10,
    /* A new device takes a while to be set up. */
    SEARCH_MS = 4000,
    SEARCH_POLL_MS = 250,
    /* In per cent. A stick that trembles within it costs no frames. */
    DEAD_ZONE = 24,
    EVENT_DEVICES_CHANGED = SDL_USEREVENT + 1,
};

static const SDL_GameControllerButton BUTTONS[BUTTON_COUNT] = {
    [BUTTON_A] = SDL_CONTROLLER_BUTTON_A,
    [BUTTON_B] = SDL_CONTROLLER_BUTTON_B,
    [BUTTON_X] = SDL_CONTROLLER_BUTTON_X,
    [BUTTON_Y] = SDL_CONTROLLER_BUTTON_Y,
    [BUTTON_LEFT_BUMPER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [BUTTON_RIGHT_BUMPER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [BUTTON_LEFT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
    [BUTTON_RIGHT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
    [BUTTON_LEFT_STICK] = SDL_CONTROLLER_BUTTON_LEFTSTICK,
    [BUTTON_RIGHT_STICK] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    [BUTTON_VIEW] = SDL_CONTROLLER_BUTTON_BACK,
    [BUTTON_START] = SDL_CONTROLLER_BUTTON_START,
    [BUTTON_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [BUTTON_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    [BUTTON_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [BUTTON_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
};

/* On the watcher's thread. */
static void announce_change(void *unused)
{
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = EVENT_DEVICES_CHANGED});
}

/* The watcher would otherwise settle for the folder above, where every write to a terminal is a change. */
static void watch_devices(const Gamepads *pads)
{
    watcher_arm(pads->watcher, &pads->folder, folder_exists(pads->folder));
}

void gamepads_start(Gamepads *pads, const char *folder)
{
    *pads =
        (Gamepads){.has_started = true, .folder = folder, .watcher = watcher_create(announce_change, NULL)};
    watch_devices(pads);
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    /* Windows tells every window of a new device. */
    const char *driver = SDL_GetCurrentVideoDriver();
    SDL_EventState(SDL_SYSWMEVENT, driver != NULL && text_same(driver, "windows") ? SDL_ENABLE : SDL_IGNORE);
}

void gamepads_stop(Gamepads *pads)
{
    if (pads->has_started) {
        for (int i = 0; i < pads->attached.count; i++) {
            SDL_GameControllerClose(pads->attached.items[i]);
        }
        watcher_free(pads->watcher);
        array_free(&pads->attached);
    }
}

Millis gamepads_poll(Gamepads *pads, Millis now)
{
    SDL_GameControllerUpdate();
    if (SDL_HasEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERDEVICEREMAPPED)) {
        return now;
    }
    if (pads->attached.count > 0) {
        return now + POLL_MS;
    }
    return now < pads->search_ends ? now + SEARCH_POLL_MS : INT64_MAX;
}

static void attach(Gamepads *pads, int device)
{
    const bool is_open = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != NULL;
    SDL_GameController *pad = is_open ? NULL : SDL_GameControllerOpen(device);
    if (pad != NULL) {
        array_push(&pads->attached, pad);
    }
}

static void detach(Gamepads *pads, const SDL_GameController *pad)
{
    for (int i = pads->attached.count - 1; i >= 0; i--) {
        if (pads->attached.items[i] == pad) {
            SDL_GameControllerClose(pads->attached.items[i]);
            pads->attached.items[i] = pads->attached.items[--pads->attached.count];
        }
    }
    pads->state = (PadState){0};
}

static bool has_shapes(SDL_GameController *pad)
{
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    return type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
           type == SDL_CONTROLLER_TYPE_PS5;
}

/* From the event, since a quick press may be over by now. */
static void take_button(PadState *state, const SDL_ControllerButtonEvent *event)
{
    for (PadButton button = 0; button < BUTTON_COUNT; button++) {
        if (BUTTONS[button] == (SDL_GameControllerButton)event->button) {
            state->held =
                event->state == SDL_PRESSED ? state->held | 1U << button : state->held & ~(1U << button);
        }
    }
}

static int percent_of(Sint16 value)
{
    return value * 100 / SDL_JOYSTICK_AXIS_MAX;
}

/* Both axes at once, so that a diagonal is never first taken for a straight. */
static Point read_stick(SDL_GameController *pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down)
{
    const Point tilt = {percent_of(SDL_GameControllerGetAxis(pad, across)),
                        percent_of(SDL_GameControllerGetAxis(pad, down))};
    return point_distance(tilt, (Point){0, 0}) > DEAD_ZONE ? tilt : (Point){0, 0};
}

static bool take_axis(PadState *state, const SDL_ControllerAxisEvent *event)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->which);
    if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        *(event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? &state->left_trigger : &state->right_trigger) =
            percent_of(event->value);
        return true;
    }
    const PadState before = *state;
    state->left_stick = read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    state->right_stick = read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    return !point_equal(state->left_stick, before.left_stick) ||
           !point_equal(state->right_stick, before.right_stick);
}

bool gamepads_take(Gamepads *pads, const SDL_Event *event, Millis now)
{
    switch (event->type) {
    case EVENT_DEVICES_CHANGED:
    case SDL_SYSWMEVENT:
        watch_devices(pads);
        pads->search_ends = now + SEARCH_MS;
        return false;
    case SDL_CONTROLLERDEVICEADDED:
        attach(pads, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        detach(pads, SDL_GameControllerFromInstanceID(event->cdevice.which));
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pads->state.has_shapes = has_shapes(SDL_GameControllerFromInstanceID(event->cbutton.which));
        take_button(&pads->state, &event->cbutton);
        return true;
    case SDL_CONTROLLERAXISMOTION:
        pads->state.has_shapes = has_shapes(SDL_GameControllerFromInstanceID(event->caxis.which));
        return take_axis(&pads->state, &event->caxis);
    default:
        return false;
    }
}
