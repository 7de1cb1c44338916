#include "bindings.h"

#include <ctype.h>

typedef struct Binding {
    const char *label;
    Key key;
    Key vi_key; /* where that scheme differs */
} Binding;

static const Binding DEFAULTS[ACTION_COUNT] = {
    [ACTION_NORTH] = {"North", 'w', 'k'},
    [ACTION_EAST] = {"East", 'd', 'l'},
    [ACTION_SOUTH] = {"South", 's', 'j'},
    [ACTION_WEST] = {"West", 'a', 'h'},
    [ACTION_NORTH_EAST] = {"North-east", 'e', 'u'},
    [ACTION_SOUTH_EAST] = {"South-east", 'c', 'n'},
    [ACTION_SOUTH_WEST] = {"South-west", 'z', 'b'},
    [ACTION_NORTH_WEST] = {"North-west", 'q', 'y'},
    [ACTION_WAIT] = {"Wait", .key = '.'},
    [ACTION_EXPLORE] = {"Explore", .key = 'x'},
    [ACTION_STAIRS] = {"Stairs", .key = '>'},
    [ACTION_OWN_SIZE] = {"Normal size", .key = 'r'},
    [ACTION_PACK] = {"Pack", .key = 'i'},
    [ACTION_LOOK] = {"Look", .key = KEY_TAB},
    [ACTION_MAP] = {"Map", .key = 'm'},
    [ACTION_MESSAGES] = {"Messages", .key = 'p'},
    [ACTION_HELP] = {"Help", .key = '?'},
    [ACTION_ZOOM_IN] = {"Zoom in", .key = '+'},
    [ACTION_ZOOM_OUT] = {"Zoom out", .key = '-'},
    [ACTION_NEXT_TILESET] = {"Next tile set", .key = KEY_F1 + 1},
    [ACTION_TILESETS] = {"Tile sets", .key = KEY_F1 + 2},
    [ACTION_FULL_SCREEN] = {"Full screen", .key = KEY_F1 + 10},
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
    return DEFAULTS[action].label;
}

Key binding_key(const Settings *settings, Action action)
{
    if (settings->keys[action] != KEY_NONE) {
        return settings->keys[action];
    }
    return settings->letters == LETTERS_VI && action_is_step(action) ? DEFAULTS[action].vi_key
                                                                     : DEFAULTS[action].key;
}

KeyName binding_name(const Settings *settings, Action action)
{
    return key_name(binding_key(settings, action));
}

/* A key that types nothing in ASCII, as most do on a Russian layout, counts as it would on a US one. */
static Key symbol_of(const Input *input)
{
    if (input->typed != KEY_NONE && input->place < KEY_UP) {
        return input->typed;
    }
    return input->shift && input->place == '.' ? '>' : input->place;
}

static Key key_for(Action action, const Input *input)
{
    return action_is_step(action) ? input->place : symbol_of(input);
}

static Action bound_action(const Settings *settings, const Input *input)
{
    /* The player's own choices come before any default. */
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (settings->keys[action] != KEY_NONE && settings->keys[action] == key_for(action, input)) {
            return action;
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (binding_key(settings, action) == key_for(action, input)) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action binding_action(const Settings *settings, const Input *input)
{
    if (input->kind != INPUT_KEY || binding_digit(input) > 0) {
        return ACTION_NONE;
    }
    if (input->place == KEY_LEFT && (input->shift || input->control)) {
        return input->shift ? ACTION_NORTH_WEST : ACTION_SOUTH_WEST;
    }
    if (input->place == KEY_RIGHT && (input->shift || input->control)) {
        return input->shift ? ACTION_NORTH_EAST : ACTION_SOUTH_EAST;
    }
    Action action = bound_action(settings, input);
    for (int i = 0; i < COUNT_OF(SECOND_KEYS) && action == ACTION_NONE; i++) {
        action = SECOND_KEYS[i].key == symbol_of(input) ? SECOND_KEYS[i].action : ACTION_NONE;
    }
    return action;
}

int binding_digit(const Input *input)
{
    /* A French top row types digits only with Shift; on others, Shift types a symbol. */
    const Key key = input->shift ? input->typed : input->place;
    return input->kind == INPUT_KEY && key < KEY_UP && isdigit(key) ? key - '0' : -1;
}

bool binding_set(Settings *settings, Action action, const Input *input)
{
    const Key key = key_for(action, input);
    if (!key_is_bindable(key) || binding_digit(input) > 0) {
        return false;
    }
    const Action rival = bound_action(settings, input);
    if (rival != ACTION_NONE) {
        settings->keys[rival] = binding_key(settings, action);
    }
    settings->keys[action] = key;
    return true;
}

void binding_set_letters(Settings *settings, LetterScheme letters)
{
    settings->letters = letters;
    for (Action step = 0; action_is_step(step); step++) {
        settings->keys[step] = KEY_NONE;
        for (Action other = ACTION_WAIT; other < ACTION_COUNT; other++) {
            settings->keys[other] =
                settings->keys[other] == binding_key(settings, step) ? KEY_NONE : settings->keys[other];
        }
    }
}
