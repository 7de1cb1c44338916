#include "underfoot/store/buttons.h"

#include <string.h>

static const char *const LETTERED[] = {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "View", NULL};
static const char *const SHAPED[] = {"✕", "○", "□", "△", "L1", "R1", "L2", "R2", "L3", "R3", "Share"};

ButtonMap buttons_default(void)
{
    return (ButtonMap){{
        [BUTTON_A] = ACTION_CONFIRM,
        [BUTTON_B] = ACTION_BACK,
        [BUTTON_X] = ACTION_MANEUVER,
        [BUTTON_Y] = ACTION_PACK,
        [BUTTON_LEFT_BUMPER] = ACTION_FIRST_SKILL,
        [BUTTON_RIGHT_BUMPER] = ACTION_SECOND_SKILL,
        [BUTTON_LEFT_TRIGGER] = ACTION_WAIT,
        [BUTTON_RIGHT_TRIGGER] = ACTION_EXPLORE,
        [BUTTON_LEFT_STICK] = ACTION_MAP,
        [BUTTON_RIGHT_STICK] = ACTION_STAIRS,
        [BUTTON_VIEW] = ACTION_LOOK,
    }};
}

bool buttons_can_bind(Action action)
{
    return action >= ACTION_WAIT && action < ACTION_MENU && action != ACTION_LOOK_FIRST;
}

PadButton buttons_find(const ButtonMap *map, Action action)
{
    for (PadButton button = 0; button < BUTTONS_BINDABLE; button++) {
        if (map->actions[button] == action) {
            return button;
        }
    }
    return action == ACTION_MENU ? BUTTON_START : BUTTON_NONE;
}

static bool is_essential(Action action)
{
    return action == ACTION_CONFIRM || action == ACTION_BACK;
}

bool buttons_bind(ButtonMap *map, Action action, PadButton button)
{
    const PadButton old = buttons_find(map, action);
    if (old == BUTTON_NONE && is_essential(map->actions[button])) {
        return false;
    }
    if (old != BUTTON_NONE) {
        map->actions[old] = map->actions[button];
    }
    map->actions[button] = action;
    return true;
}

KeyName button_name(PadButton button, bool has_shapes)
{
    KeyName name = {""};
    if (button == BUTTON_START) {
        text_print(name.text, sizeof name.text, "%s", has_shapes ? "Options" : "Start");
    } else if (button < BUTTONS_BINDABLE) {
        text_print(name.text, sizeof name.text, "%s", (has_shapes ? SHAPED : LETTERED)[button]);
    }
    return name;
}

/* Confirm and back go first, so that what they leave is free for the rest. */
static bool bind_all(ButtonMap *map, const PadButton wanted[ACTION_LIMIT])
{
    bool is_bound = true;
    for (int action = ACTION_BACK; action >= 0; action--) {
        is_bound &= wanted[action] == BUTTON_NONE || buttons_bind(map, (Action)action, wanted[action]);
    }
    for (Action action = 0; action < ACTION_LIMIT; action++) {
        is_bound &= wanted[action] == BUTTON_NONE || buttons_find(map, action) == wanted[action];
    }
    return is_bound;
}

void read_buttons(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    PadButton wanted[ACTION_LIMIT];
    Field fields[ACTION_LIMIT + 1] = {0};
    Field *next = fields;
    for (Action action = 0; action < ACTION_LIMIT; action++) {
        wanted[action] = BUTTON_NONE;
        if (buttons_can_bind(action)) {
            *next++ = (Field){.key = ACTION_NAMES[action],
                              .offset = action * sizeof *wanted,
                              .read = read_enum,
                              .names = LETTERED};
        }
    }
    schema_read(reader, node, &(Schema){.fields = fields}, wanted);
    ButtonMap map = buttons_default();
    if (bind_all(&map, wanted)) {
        *(ButtonMap *)out = map;
    } else {
        reader_fail(reader, node, "two actions have one button, or confirm or back is left with none");
    }
}

void buttons_write(const ButtonMap *map, TextBuffer *page)
{
    const ButtonMap usual = buttons_default();
    if (memcmp(map, &usual, sizeof usual) != 0) {
        text_add(page, "buttons:\n");
        for (PadButton button = 0; button < BUTTONS_BINDABLE; button++) {
            text_add(page, "  %s: %s\n", ACTION_NAMES[map->actions[button]], LETTERED[button]);
        }
    }
}
