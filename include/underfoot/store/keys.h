/* Keys, and the actions that a player can bind to them, by the names that the settings file uses. */
#ifndef UNDERFOOT_STORE_KEYS_H
#define UNDERFOOT_STORE_KEYS_H

#include <stdbool.h>
#include <stdint.h>

/* A printable ASCII character, letters being in lower case, or one of the values below. */
typedef int Key;

enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_UP = 128,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_END,
    KEY_HOME,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_F1,
    KEY_PAD_1 = KEY_F1 + 12,
    KEY_LIMIT = KEY_PAD_1 + 9,
};

/* The character that each printable key types by itself, indexed by what a US keyboard has in its place.
 * 0 where the two are the same. */
typedef struct KeyLayout {
    uint32_t characters[KEY_UP];
} KeyLayout;

/* The steps come first, in the order of Direction. */
typedef enum Action {
    ACTION_NORTH,
    ACTION_EAST,
    ACTION_SOUTH,
    ACTION_WEST,
    ACTION_NORTH_EAST,
    ACTION_SOUTH_EAST,
    ACTION_SOUTH_WEST,
    ACTION_NORTH_WEST,
    ACTION_WAIT,
    ACTION_MANEUVER,
    ACTION_FIRST_SKILL,
    ACTION_SECOND_SKILL,
    ACTION_EXPLORE,
    ACTION_STAIRS,
    ACTION_OWN_SIZE,
    ACTION_PACK,
    ACTION_LOOK,
    ACTION_LOOK_FIRST,
    ACTION_MAP,
    ACTION_MESSAGES,
    ACTION_UNDO,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_NEXT_TILESET,
    ACTION_TILESETS,
    ACTION_FULL_SCREEN,
    ACTION_RECORD,
    ACTION_COUNT, /* of those that can be given another key */
    ACTION_CONFIRM = ACTION_COUNT,
    ACTION_BACK,
    ACTION_MENU, /* as back, wherever there is something to go back from */
    ACTION_LIMIT,
    ACTION_NONE = ACTION_LIMIT,
} Action;

/* "north_east". Ends with NULL. */
extern const char *const ACTION_NAMES[ACTION_LIMIT + 1];

typedef struct KeyName {
    char text[32];
} KeyName;

/* "X", "?", "Tab", "F2", "Pad 7". */
KeyName key_name(Key key);

/* In any letter case. KEY_NONE if no key has that name. */
Key key_named(const char *name);

/* Enter, Esc and the pack's digits always keep their meaning. */
bool key_is_bindable(Key key);

#endif
