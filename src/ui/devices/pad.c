#include "devices/pad.h"

enum {
    /* In per cent. A worn stick rests well within the first, and no tremor crosses both. */
    PUSHED = 55,
    RELEASED = 35,
    /* In per cent too: how much better another direction must fit, for the stick to change to it. */
    LOYALTY = 6,
    FIRST_REPEAT_MS = 350,
    REPEAT_MS = 110,
    /* So that a pad left lying on its stick lets the game sleep. */
    MOST_REPEATS = 120,
};

static unsigned bit(PadButton button)
{
    return 1U << button;
}

static int threshold(bool is_pushed)
{
    return is_pushed ? RELEASED : PUSHED;
}

static unsigned pulled(const Pad *pad, PadButton trigger, int pull)
{
    return pull > threshold((pad->held & bit(trigger)) != 0) ? bit(trigger) : 0;
}

/* How far the stick lies that way. */
static int fit(Point stick, Direction direction)
{
    const Point way = point_step((Point){0, 0}, direction);
    return (stick.x * way.x + stick.y * way.y) * (way.x != 0 && way.y != 0 ? 707 : 1000);
}

/* On its way back to the middle, a stick keeps its direction. Returns whether it has a new one. */
static bool follow_stick(Tilt *tilt, Point stick, bool has_diagonals)
{
    const Tilt before = *tilt;
    const int reach = point_distance_squared(stick, (Point){0, 0});
    if (reach <= PUSHED * PUSHED) {
        tilt->is_pushed &= reach > RELEASED * RELEASED;
        return false;
    }
    int best = before.is_pushed ? fit(stick, before.direction) * (100 + LOYALTY) / 100 : 0;
    for (int way = 0; way < (has_diagonals ? ALL_DIRECTIONS : STRAIGHT_DIRECTIONS); way++) {
        if (fit(stick, (Direction)way) > best) {
            best = fit(stick, (Direction)way);
            *tilt = (Tilt){true, (Direction)way};
        }
    }
    return !before.is_pushed || tilt->direction != before.direction;
}

/* Only a press picks a direction, so that a diagonal outlasts the uneven release of its two buttons. */
static Direction cross_direction(unsigned held, PadButton pressed, bool has_diagonals)
{
    Point sum = {0, 0};
    for (PadButton button = BUTTON_UP; button <= BUTTON_LEFT; button++) {
        sum = (held & bit(button)) != 0 ? point_step(sum, (Direction)(button - BUTTON_UP)) : sum;
    }
    return has_diagonals && sum.x != 0 && sum.y != 0 ? direction_toward((Point){0, 0}, sum)
                                                     : (Direction)(pressed - BUTTON_UP);
}

static Action action_of(const Pad *pad, PadButton button, const PadReading *reading)
{
    if (button >= BUTTON_UP) {
        return (Action)cross_direction(pad->held, button, reading->has_diagonals);
    }
    return button == BUTTON_START ? ACTION_MENU : reading->buttons->actions[button];
}

/* A held confirm goes on repeating while the player steers. */
static Input start_repeating(Pad *pad, Input input, PadButton repeater, Millis now)
{
    const bool is_steering =
        repeater >= BUTTON_UP && pad->repeats_left > 0 && pad->repeated.action == ACTION_CONFIRM;
    if (!is_steering) {
        pad->repeated = input;
        pad->repeated.repeat = true;
        pad->repeater = repeater;
        pad->next_repeat = now + FIRST_REPEAT_MS;
        pad->repeats_left = MOST_REPEATS;
    }
    return input;
}

static void stop_repeating_released(Pad *pad)
{
    const Tilt stick = pad->repeated.kind == INPUT_WHEEL ? pad->right : pad->left;
    const bool is_held =
        pad->repeater == BUTTON_NONE ? stick.is_pushed : (pad->held & bit(pad->repeater)) != 0;
    pad->repeats_left = is_held ? pad->repeats_left : 0;
}

static Input action_input(Action action)
{
    return (Input){.kind = INPUT_ACTION, .action = action};
}

static bool take_sticks(Pad *pad, const PadState *state, const PadReading *reading, Input *input)
{
    if (follow_stick(&pad->left, state->left_stick, reading->has_diagonals)) {
        *input = start_repeating(pad, action_input((Action)pad->left.direction), BUTTON_NONE, reading->now);
        return true;
    }
    if (follow_stick(&pad->right, (Point){0, state->right_stick.y}, false)) {
        const Input wheel = {.kind = INPUT_WHEEL, .notches = pad->right.direction == NORTH ? 1 : -1};
        *input = start_repeating(pad, wheel, BUTTON_NONE, reading->now);
        return true;
    }
    return false;
}

static bool take_buttons(Pad *pad, const PadState *state, const PadReading *reading, Input *input)
{
    const unsigned held = state->held | pulled(pad, BUTTON_LEFT_TRIGGER, state->left_trigger) |
                          pulled(pad, BUTTON_RIGHT_TRIGGER, state->right_trigger);
    pad->held &= held;
    /* The d-pad first, since a direction is picked before it is confirmed. */
    for (int button = BUTTON_COUNT - 1; button >= 0; button--) {
        if ((held & ~pad->held & bit((PadButton)button)) != 0) {
            pad->held |= bit((PadButton)button);
            *input = start_repeating(pad, action_input(action_of(pad, (PadButton)button, reading)),
                                     (PadButton)button, reading->now);
            return true;
        }
    }
    return false;
}

bool pad_take(Pad *pad, const PadState *state, const PadReading *reading, Input *input)
{
    const bool has_input =
        take_sticks(pad, state, reading, input) || take_buttons(pad, state, reading, input);
    stop_repeating_released(pad);
    return has_input;
}

bool pad_repeat(Pad *pad, Millis now, Input *input)
{
    if (pad->repeats_left == 0 || now < pad->next_repeat) {
        return false;
    }
    pad->repeats_left--;
    pad->next_repeat = now + REPEAT_MS;
    *input = pad->repeated;
    return true;
}
