#include "keyboard.h"

#include "underfoot/base/text.h"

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

/* USB's scancodes, from A to the slash; the gaps are named keys. */
static const char MAIN_BLOCK[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\\;'`,./";

/* And from the numpad's slash to its point; the gap is Enter. */
static const char NUMPAD[] = "/*-+\0"
                             "1234567890.";

static Key place_of(SDL_Keysym keysym)
{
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

static Key ascii(uint32_t character)
{
    return character < KEY_UP && isprint((int)character) ? tolower((int)character) : KEY_NONE;
}

static Key typed_by(SDL_Keysym keysym, const char *text)
{
    if (text[0] != '\0') {
        return ascii((unsigned char)text[0]);
    }
    const int code = (int)keysym.scancode;
    if (code >= SDL_SCANCODE_KP_DIVIDE && code <= SDL_SCANCODE_KP_PERIOD) {
        const bool is_delete = code == SDL_SCANCODE_KP_PERIOD && (keysym.mod & KMOD_NUM) == 0;
        return is_delete ? KEY_NONE : NUMPAD[code - SDL_SCANCODE_KP_DIVIDE];
    }
    const Key alone = ascii((uint32_t)keysym.sym);
    const bool is_changed =
        (keysym.mod & KEYBOARD_ALT_GRAPH) != 0 || ((keysym.mod & KMOD_SHIFT) != 0 && !isalpha(alone));
    return is_changed ? KEY_NONE : alone;
}

bool keyboard_translate(const SDL_KeyboardEvent *event, const char *text, Input *input)
{
    const unsigned held = event->keysym.mod;
    *input = (Input){.kind = INPUT_KEY,
                     .place = place_of(event->keysym),
                     .typed = typed_by(event->keysym, text),
                     .shift = (held & KMOD_SHIFT) != 0,
                     .alt_graph = (held & KEYBOARD_ALT_GRAPH) != 0,
                     .repeat = event->repeat != 0};
    /* A Mac copies and pastes with Command, and Windows may report AltGr as Ctrl with Alt. */
    const Key letter = input->typed != KEY_NONE ? input->typed : input->place;
    const bool is_clipboard = (held & KMOD_GUI) != 0 && (letter == 'c' || letter == 'v');
    input->control = is_clipboard || ((held & KMOD_CTRL) != 0 && !input->alt_graph);
    /* Alt+Tab and its like belong to the desktop. */
    const bool is_desktops = (held & (KMOD_LALT | KMOD_GUI)) != 0 && !is_clipboard;
    return !is_desktops && (input->place != KEY_NONE || input->typed != KEY_NONE);
}

KeyLayout keyboard_layout(void)
{
    enum {
        DEAD_KEY = 0xb4 /* an accent, since SDL does not say which */
    };
    KeyLayout layout = {0};
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; code++) {
        const Key place = (unsigned char)MAIN_BLOCK[code - SDL_SCANCODE_A];
        const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)code);
        if (place != KEY_NONE && key != place && code != SDL_SCANCODE_NONUSHASH) {
            layout.characters[place] = key >= ' ' && key < SDLK_SCANCODE_MASK ? (uint32_t)key : DEAD_KEY;
        }
    }
    return layout;
}

void keyboard_learn(KeyLayout *layout, const SDL_KeyboardEvent *event, const char *text)
{
    const Key place = place_of(event->keysym);
    const bool is_alone = (event->keysym.mod & ~KMOD_NUM) == 0;
    if (text[0] != '\0' && is_alone && place != KEY_NONE && place < KEY_UP) {
        const uint32_t character = text_take_character(&text);
        layout->characters[place] = character != (uint32_t)place ? character : 0;
    }
}
