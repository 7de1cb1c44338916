#include "shell/stray_input.h"

#include "bindings.h"

enum {
    PAUSE_MS = 1000,
    /* Long enough for a round of keys, such as 1, Tab and Enter. */
    IN_USE_MS = 4000,
    SAME_SPOT_PIXELS = 12,
    ENTER = 0,
    NO_KEY = -1,
};

static bool is_unbidden(ScreenId id)
{
    return id == SCREEN_RELICS || id == SCREEN_CONFIRM || id == SCREEN_ENDING || id == SCREEN_VERDICT;
}

static bool takes_turns(ScreenId id)
{
    return id == SCREEN_PLAY || id == SCREEN_AIM || id == SCREEN_MANEUVER || id == SCREEN_LOOK ||
           id == SCREEN_PACK || id == SCREEN_CONFIRM;
}

static int picking_key(const Input *input, Action action)
{
    const int digit = binding_digit(input, action);
    if (digit > 0) {
        return digit;
    }
    return action == ACTION_CONFIRM ? ENTER : NO_KEY;
}

bool stray_input_catch(StrayInput *strays, const OpenScreen *top, const Input *input, Action action,
                       Millis now)
{
    if (input->kind == INPUT_CLICK && now < strays->clicks_resume &&
        point_distance(input->at, strays->clicked_at) < SAME_SPOT_PIXELS) {
        return true;
    }
    if (!input_is_press(input) && input->kind != INPUT_CLICK && !input->by_finger) {
        return false;
    }
    const int key = picking_key(input, action);
    const bool runs_on = is_unbidden(top->id) && now < strays->pause_ends;
    /* Whoever has moved to another row has seen the menu. */
    const bool picks =
        key != NO_KEY && now < strays->in_use_until[key] && !(key == ENTER && top->place.row > 0);
    const bool leaves_safety = top->id == SCREEN_CONFIRM && top->place.row == 0 && !input->repeat &&
                               action_is_step(action) && action == strays->last_step;
    const bool is_stray = runs_on && (picks || leaves_safety || input->by_finger);
    if (takes_turns(top->id) && top->id != SCREEN_CONFIRM && key != ENTER) {
        strays->last_step = action;
    }
    if (runs_on || takes_turns(top->id)) {
        strays->pause_ends = now + PAUSE_MS;
    }
    if (key != NO_KEY && (is_stray || takes_turns(top->id))) {
        strays->in_use_until[key] = now + IN_USE_MS;
    }
    return is_stray;
}

void stray_input_note_opening(StrayInput *strays, Millis now)
{
    strays->pause_ends = now + PAUSE_MS;
}

void stray_input_note_click(StrayInput *strays, Point at, Millis now)
{
    strays->clicks_resume = now + PAUSE_MS;
    strays->clicked_at = at;
}
