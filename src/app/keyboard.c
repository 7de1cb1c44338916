#include "keyboard.h"

#include <ctype.h>

/* By keycode, so that they follow a remapped keyboard. */
static const struct {
    SDL_Keycode code;
    Key key;
} NAMED_KEYS[] = {
    {SDLK_UP, KEY_UP},          {SDLK_RIGHT, KEY_RIGHT},         {SDLK_DOWN, KEY_DOWN},
    {SDLK_LEFT, KEY_LEFT},      {SDLK_PAGEUP, KEY_PAGE_UP},      {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_END, KEY_END},        {SDLK_HOME, KEY_HOME},           {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_ESCAPE, KEY_ESCAPE},       {SDLK_TAB, KEY_TAB},
    {SDLK_INSERT, KEY_INSERT},  {SDLK_BACKSPACE, KEY_BACKSPACE}, {SDLK_DELETE, KEY_DELETE},
};

static Key place_of(SDL_Keysym keysym)
{
    /* USB's scancodes, from A to the slash; the gaps are named keys. */
    static const char MAIN_BLOCK[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\\;'`,./";
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == keysym.sym) {
            return NAMED_KEYS[i].key;
        }
    }
    const int code = (int)keysym.scancode;
    if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_SLASH) {
        return MAIN_BLOCK[code - SDL_SCANCODE_A];
    }
    if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12) {
        return KEY_F1 + code - SDL_SCANCODE_F1;
    }
    return code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_9 ? KEY_PAD_1 + code - SDL_SCANCODE_KP_1
                                                                  : KEY_NONE;
}

bool keyboard_translate(const SDL_KeyboardEvent *event, const char *text, Input *input)
{
    const unsigned char first = (unsigned char)text[0];
    const unsigned held = event->keysym.mod;
    *input = (Input){.kind = INPUT_KEY,
                     .place = place_of(event->keysym),
                     .typed = first < KEY_UP && isprint(first) ? tolower(first) : KEY_NONE,
                     .shift = (held & KMOD_SHIFT) != 0,
                     .control = (held & KMOD_CTRL) != 0,
                     .repeat = event->repeat != 0};
    /* Alt+Tab and its like belong to the desktop. */
    const bool is_shortcut = (held & (KMOD_LALT | KMOD_GUI)) != 0;
    return !is_shortcut && (input->place != KEY_NONE || input->typed != KEY_NONE);
}
