#include "underfoot/store/keys.h"

#include "underfoot/base/text.h"

#include <ctype.h>

const char *const ACTION_NAMES[ACTION_LIMIT + 1] = {
    "north",      "east",         "south",    "west",        "north_east",    "south_east",
    "south_west", "north_west",   "wait",     "maneuver",    "first_skill",   "second_skill",
    "explore",    "stairs",       "own_size", "pack",        "look",          "look_first",
    "map",        "messages",     "undo",     "restart",     "help",          "zoom_in",
    "zoom_out",   "next_tileset", "tilesets", "full_screen", "save_scenario", "confirm",
    "back",       "menu",         NULL};

KeyName key_name(Key key)
{
    static const char *const NAMED[KEY_F1 - KEY_UP] = {"Up",        "Right",     "Down",   "Left",  "Page Up",
                                                       "Page Down", "End",       "Home",   "Enter", "Esc",
                                                       "Tab",       "Backspace", "Insert", "Delete"};
    KeyName name = {""};
    if (key >= KEY_PAD_1) {
        text_print(name.text, sizeof name.text, "Pad %d", key - KEY_PAD_1 + 1);
    } else if (key >= KEY_F1) {
        text_print(name.text, sizeof name.text, "F%d", key - KEY_F1 + 1);
    } else if (key >= KEY_UP || key == KEY_SPACE) {
        text_print(name.text, sizeof name.text, "%s", key == KEY_SPACE ? "Space" : NAMED[key - KEY_UP]);
    } else {
        name.text[0] = (char)toupper(key);
    }
    return name;
}

Key key_named(const char *name)
{
    /* Downward, so that a letter is found in lower case. */
    for (Key key = KEY_LIMIT - 1; key >= KEY_SPACE; key--) {
        if (text_same(key_name(key).text, name)) {
            return key;
        }
    }
    return KEY_NONE;
}

bool key_is_bindable(Key key)
{
    return key != KEY_NONE && key != KEY_ENTER && key != KEY_ESCAPE && (key < '1' || key > '9');
}
