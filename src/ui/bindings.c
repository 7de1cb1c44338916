#include "bindings.h"

#include "keycaps.h"

#include "underfoot/base/text.h"

#include <ctype.h>
#include <string.h>

typedef struct Binding {
    const char *label;
    Key key;
    Key vi_key;         /* where that scheme differs */
    const char *spares; /* the first to try, where a step or a choice of the player's has `key` */
} Binding;

static const Binding DEFAULTS[ACTION_COUNT] = {
    [ACTION_NORTH] = {"North", 'w', .vi_key = 'k'},
    [ACTION_EAST] = {"East", 'd', .vi_key = 'l'},
    [ACTION_SOUTH] = {"South", 's', .vi_key = 'j'},
    [ACTION_WEST] = {"West", 'a', .vi_key = 'h'},
    [ACTION_NORTH_EAST] = {"North-east", 'e', .vi_key = 'u'},
    [ACTION_SOUTH_EAST] = {"South-east", 'c', .vi_key = 'n'},
    [ACTION_SOUTH_WEST] = {"South-west", 'z', .vi_key = 'b'},
    [ACTION_NORTH_WEST] = {"North-west", 'q', .vi_key = 'y'},
    [ACTION_WAIT] = {"Wait", '.', .spares = " "},
    [ACTION_MANEUVER] = {"Climb, shove, goad", 'f', .spares = "tk,"},
    [ACTION_FIRST_SKILL] = {"First skill", 'g', .spares = "oj["},
    [ACTION_SECOND_SKILL] = {"Second skill", 'v', .spares = "bl]"},
    [ACTION_EXPLORE] = {"Explore", 'x', .spares = "e"},
    [ACTION_STAIRS] = {"Stairs", .key = '>'},
    [ACTION_OWN_SIZE] = {"Normal size", 'r', .spares = "n"},
    [ACTION_PACK] = {"Pack", 'i', .spares = "u"},
    [ACTION_LOOK] = {"Look", .key = KEY_TAB},
    [ACTION_LOOK_FIRST] = {"Preview moves", .key = '/'},
    [ACTION_MAP] = {"Map", .key = 'm'},
    [ACTION_MESSAGES] = {"Messages", .key = 'p'},
    [ACTION_UNDO] = {"Undo, in a trial", .key = KEY_BACKSPACE},
    [ACTION_RESTART] = {"Restart a trial", .key = KEY_DELETE},
    [ACTION_HELP] = {"Help", .key = '?'},
    [ACTION_ZOOM_IN] = {"Zoom in", .key = '+'},
    [ACTION_ZOOM_OUT] = {"Zoom out", .key = '-'},
    [ACTION_NEXT_TILESET] = {"Next tile set", .key = KEY_F1 + 1},
    [ACTION_TILESETS] = {"Tile sets", .key = KEY_F1 + 2},
    [ACTION_FULL_SCREEN] = {"Full screen", .key = KEY_F1 + 10},
    [ACTION_RECORD] = {"Save a scenario", .key = KEY_F1 + 7},
};

/* These work under either letter scheme, unless they are bound to something else. */
static const struct {
    Key key;
    Action action;
} SECOND_KEYS[] = {
    {KEY_UP, ACTION_NORTH},
    {KEY_RIGHT, ACTION_EAST},
    {KEY_DOWN, ACTION_SOUTH},
    {KEY_LEFT, ACTION_WEST},
    {KEY_PAGE_UP, ACTION_NORTH_EAST},
    {KEY_PAGE_DOWN, ACTION_SOUTH_EAST},
    {KEY_END, ACTION_SOUTH_WEST},
    {KEY_HOME, ACTION_NORTH_WEST},
    {KEY_PAD_1, ACTION_SOUTH_WEST},
    {KEY_PAD_1 + 1, ACTION_SOUTH},
    {KEY_PAD_1 + 2, ACTION_SOUTH_EAST},
    {KEY_PAD_1 + 3, ACTION_WEST},
    {KEY_PAD_1 + 4, ACTION_WAIT},
    {KEY_PAD_1 + 5, ACTION_EAST},
    {KEY_PAD_1 + 6, ACTION_NORTH_WEST},
    {KEY_PAD_1 + 7, ACTION_NORTH},
    {KEY_PAD_1 + 8, ACTION_NORTH_EAST},
    {KEY_SPACE, ACTION_WAIT},
    {'=', ACTION_ZOOM_IN},
    {KEY_F1, ACTION_HELP},
};

const char *action_label(Action action)
{
    static const char *const FIXED[] = {"Confirm", "Back", "Menu"};
    return action < ACTION_COUNT ? DEFAULTS[action].label : FIXED[action - ACTION_CONFIRM];
}

/* The form in which the settings hold that key for that action. */
static Key key_for(Action action, const Input *input)
{
    return action_is_step(action) ? keycap_place(input) : keycap_loose_symbol(input);
}

/* By a step, or by a choice of the player's. */
static bool is_taken(const Settings *settings, Key symbol)
{
    const Input press = keycap_press_for(&settings->layout, symbol);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool has_a_claim = action_is_step(action) || settings->keys[action] != KEY_NONE;
        if (has_a_claim && binding_key(settings, action) == key_for(action, &press)) {
            return true;
        }
    }
    return false;
}

/* `given` has the keys of the commands before that one. */
static bool is_spare(const Settings *settings, const Key *given, Action command, Key symbol)
{
    for (Action other = ACTION_WAIT; other < ACTION_COUNT; other++) {
        if (DEFAULTS[other].key == symbol || (other < command && given[other] == symbol)) {
            return false;
        }
    }
    return !is_taken(settings, symbol);
}

/* For a command whose own key is taken. Of two such, the earlier has the first pick. */
static Key spare_key(const Settings *settings, Action action)
{
    Key given[ACTION_COUNT] = {0};
    for (Action command = ACTION_WAIT; command <= action; command++) {
        const Binding *binding = &DEFAULTS[command];
        if (settings->keys[command] == KEY_NONE && is_taken(settings, binding->key)) {
            char spares[32];
            text_print(spares, sizeof spares, "%sabcdefghijklmnopqrstuvwxyz",
                       binding->spares != NULL ? binding->spares : "");
            const char *spare = spares;
            while (*spare != '\0' && !is_spare(settings, given, command, *spare)) {
                spare++;
            }
            given[command] = *spare != '\0' ? (unsigned char)*spare : binding->key;
        }
    }
    return given[action];
}

Key binding_key(const Settings *settings, Action action)
{
    const Binding *binding = &DEFAULTS[action];
    if (settings->keys[action] != KEY_NONE) {
        return settings->keys[action];
    }
    if (action_is_step(action)) {
        return settings->letters == LETTERS_VI ? binding->vi_key : binding->key;
    }
    return is_taken(settings, binding->key) ? spare_key(settings, action) : binding->key;
}

static Action default_action(const Settings *settings, Action first, Action limit, Key key)
{
    for (Action action = first; action < limit; action++) {
        if (settings->keys[action] == KEY_NONE && binding_key(settings, action) == key) {
            return action;
        }
    }
    return ACTION_NONE;
}

/* The player's own choices come first. */
static Action bound_action(const Settings *settings, const Input *input)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (settings->keys[action] != KEY_NONE && settings->keys[action] == key_for(action, input)) {
            return action;
        }
    }
    const Action command =
        default_action(settings, ACTION_WAIT, ACTION_COUNT, keycap_symbol(&settings->layout, input));
    return command != ACTION_NONE ? command
                                  : default_action(settings, ACTION_NORTH, ACTION_WAIT, keycap_place(input));
}

Action binding_action(const Settings *settings, const Input *input)
{
    if (input->kind != INPUT_KEY) {
        return input->kind == INPUT_ACTION ? input->action : ACTION_NONE;
    }
    if (input->place == KEY_ENTER || input->place == KEY_ESCAPE) {
        return input->place == KEY_ENTER ? ACTION_CONFIRM : ACTION_BACK;
    }
    if (input->place == KEY_LEFT && (input->shift || input->control)) {
        return input->shift ? ACTION_NORTH_WEST : ACTION_SOUTH_WEST;
    }
    if (input->place == KEY_RIGHT && (input->shift || input->control)) {
        return input->shift ? ACTION_NORTH_EAST : ACTION_SOUTH_EAST;
    }
    Action action = bound_action(settings, input);
    const Key symbol = keycap_symbol(&settings->layout, input);
    for (int i = 0; i < COUNT_OF(SECOND_KEYS) && action == ACTION_NONE; i++) {
        action = SECOND_KEYS[i].key == symbol ? SECOND_KEYS[i].action : ACTION_NONE;
    }
    /* Ctrl+C and its like are shortcuts, and must cost no turn. */
    const bool is_shortcut = input->control && input->place < KEY_UP;
    return is_shortcut && action != ACTION_ZOOM_IN && action != ACTION_ZOOM_OUT ? ACTION_NONE : action;
}

/* A press of the action's key, which another action may have taken. */
static Input press_of(const Settings *settings, Action action)
{
    const Key key = binding_key(settings, action);
    return action_is_step(action) ? keycap_press_at(&settings->layout, key)
                                  : keycap_press_for(&settings->layout, key);
}

KeyName binding_key_name(const Settings *settings, Action action)
{
    if (action >= ACTION_CONFIRM) {
        return key_name(action == ACTION_CONFIRM ? KEY_ENTER : KEY_ESCAPE);
    }
    const Input press = press_of(settings, action);
    if (binding_action(settings, &press) == action) {
        const Key key = binding_key(settings, action);
        return action_is_step(action) ? keycap_name(&settings->layout, key) : key_name(key);
    }
    for (int i = 0; i < COUNT_OF(SECOND_KEYS); i++) {
        const Input second = keycap_press_for(&settings->layout, SECOND_KEYS[i].key);
        if (binding_action(settings, &second) == action) {
            return key_name(SECOND_KEYS[i].key);
        }
    }
    return (KeyName){"No key"};
}

KeyName binding_cap(const Settings *settings, Action action)
{
    switch (settings->in_hand.device) {
    case DEVICE_KEYBOARD:
        return binding_key_name(settings, action);
    case DEVICE_PAD:
        return button_name(buttons_find(&settings->buttons, action), settings->in_hand.has_shapes);
    default:
        return (KeyName){""};
    }
}

/* The buttons of hud/dock.c. */
static const char *const ON_SCREEN[ACTION_LIMIT] = {[ACTION_WAIT] = "Wait",
                                                    [ACTION_MANEUVER] = "Shove/Climb/Ride",
                                                    [ACTION_FIRST_SKILL] = "your first skill",
                                                    [ACTION_SECOND_SKILL] = "your second skill",
                                                    [ACTION_EXPLORE] = "Explore",
                                                    [ACTION_STAIRS] = "Stairs",
                                                    [ACTION_PACK] = "Pack",
                                                    [ACTION_UNDO] = "Undo",
                                                    [ACTION_RESTART] = "Restart",
                                                    [ACTION_CONFIRM] = "Do it",
                                                    [ACTION_BACK] = "Back",
                                                    [ACTION_MENU] = "Menu"};

bool binding_is_on_screen(const Settings *settings, Action action)
{
    return settings->in_hand.device == DEVICE_TOUCH && ON_SCREEN[action] != NULL;
}

KeyName binding_name(const Settings *settings, Action action)
{
    KeyName name = binding_cap(settings, action);
    if (binding_is_on_screen(settings, action)) {
        text_print(name.text, sizeof name.text, "%s", ON_SCREEN[action]);
    } else if (name.text[0] == '\0') {
        const char *label = action_label(action);
        text_print(name.text, sizeof name.text, "%s%.*s", action_is_step(action) ? "" : "More ▸ ",
                   (int)strcspn(label, ","), label);
    }
    return name;
}

bool binding_looks_first(const Settings *settings)
{
    return settings->in_hand.device == DEVICE_PAD ||
           (settings->in_hand.device == DEVICE_KEYBOARD && settings->look_first);
}

StepNames binding_step_names(const Settings *settings)
{
    static const Action WASD[] = {ACTION_NORTH,      ACTION_WEST,       ACTION_SOUTH,      ACTION_EAST,
                                  ACTION_NORTH_WEST, ACTION_NORTH_EAST, ACTION_SOUTH_WEST, ACTION_SOUTH_EAST};
    static const Action VI[] = {ACTION_WEST,       ACTION_SOUTH,      ACTION_NORTH,      ACTION_EAST,
                                ACTION_NORTH_WEST, ACTION_NORTH_EAST, ACTION_SOUTH_WEST, ACTION_SOUTH_EAST};
    const Action *order = settings->letters == LETTERS_VI ? VI : WASD;
    StepNames names = {0};
    for (int i = 0; i < COUNT_OF(WASD); i++) {
        char *text = i < COUNT_OF(WASD) / 2 ? names.straight : names.diagonal;
        text_append(text, sizeof names.straight, "%s%s", text[0] != '\0' ? " " : "",
                    binding_key_name(settings, order[i]).text);
    }
    return names;
}

int binding_digit(const Input *input, Action action)
{
    /* A French top row types digits only with Shift; on others, Shift types a symbol. */
    const Key key = input->shift || input->alt_graph ? input->typed : input->place;
    const bool is_free = input->kind == INPUT_KEY && action == ACTION_NONE && !input->control;
    return is_free && key < KEY_UP && isdigit(key) ? key - '0' : -1;
}

Shortcut binding_shortcut(const Input *input)
{
    const Key symbol = input->kind == INPUT_KEY ? keycap_loose_symbol(input) : KEY_NONE;
    if (input->control && (symbol == 'c' || symbol == KEY_INSERT)) {
        return SHORTCUT_COPY;
    }
    return (input->control && symbol == 'v') || (input->shift && symbol == KEY_INSERT) ? SHORTCUT_PASTE
                                                                                       : SHORTCUT_NONE;
}

/* Whether giving `action` the key that was pressed would take it from `other`. */
static bool would_take(const Settings *settings, Action action, const Input *press, Action other)
{
    const Input others = press_of(settings, other);
    const bool is_same = key_for(action, &others) == key_for(action, press);
    return other != action &&
           (bound_action(settings, press) == other || (is_same && bound_action(settings, &others) == other));
}

static bool bind_if_free(Settings *settings, Action action, Input press)
{
    bool is_free = key_is_bindable(key_for(action, &press));
    for (Action other = 0; other < ACTION_COUNT; other++) {
        is_free = is_free && !would_take(settings, action, &press, other);
    }
    if (is_free) {
        settings->keys[action] = key_for(action, &press);
    }
    return is_free;
}

/* The offered key may be in use too, or be one such as '>' that no step can have. */
static void find_new_key(Settings *settings, Action action, Input offered)
{
    settings->keys[action] = KEY_NONE;
    bool is_found = bind_if_free(settings, action, offered);
    for (Key place = 'a'; place <= 'z' && !is_found; place++) {
        is_found = bind_if_free(settings, action, keycap_press_at(&settings->layout, place));
    }
}

bool binding_set(Settings *settings, Action action, const Input *input)
{
    if (!key_is_bindable(key_for(action, input))) {
        return false;
    }
    const Settings before = *settings;
    settings->keys[action] = key_for(action, input);
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (would_take(&before, action, input, other)) {
            find_new_key(settings, other, press_of(&before, action));
        }
    }
    return true;
}

void binding_set_letters(Settings *settings, LetterScheme letters)
{
    settings->letters = letters;
    for (Action step = 0; action_is_step(step); step++) {
        settings->keys[step] = KEY_NONE;
        const Input press = press_of(settings, step);
        for (Action other = ACTION_WAIT; other < ACTION_COUNT; other++) {
            settings->keys[other] =
                settings->keys[other] == key_for(other, &press) ? KEY_NONE : settings->keys[other];
        }
    }
}
