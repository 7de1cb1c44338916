#include "typing.h"

#include "keyboard.h"

#include "underfoot/base/text.h"

enum {
    SYMBOL_MODIFIERS = KMOD_SHIFT | KEYBOARD_ALT_GRAPH,
    FIRST_COMPAT_PATCH = 50,
};

void typing_prepare(void)
{
    SDL_SetHint("SDL_MAC_PRESS_AND_HOLD", "0");
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
    /* The keycodes of sdl2-compat are then just what the keys type, even on a French top row. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
    /* The game has no use for composed text. These keep SDL from finding XIM, Fcitx and IBus. */
    SDL_setenv("XMODIFIERS", "@im=none", 1);
    SDL_setenv("SDL_IM_MODULE", "none", 1);
    SDL_setenv("IBUS_ADDRESS", "/dev/null", 1);
    /* Nor need Xlib parse its thousands of compose sequences. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 1);
}

/* Under sdl2-compat a key's text is looked up before the key is announced, so it must be asked for sooner. */
static bool wants_text_early(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= FIRST_COMPAT_PATCH && (SDL_GetModState() & SYMBOL_MODIFIERS) != 0;
}

static bool needs_text(SDL_Keysym keysym)
{
    /* SDL gives these the keycodes of digits, whatever they type. */
    const bool is_top_row = keysym.scancode >= SDL_SCANCODE_1 && keysym.scancode <= SDL_SCANCODE_0;
    const bool is_printable =
        (keysym.scancode <= SDL_SCANCODE_SLASH || keysym.scancode == SDL_SCANCODE_NONUSBACKSLASH ||
         (keysym.sym > ' ' && keysym.sym < SDLK_SCANCODE_MASK));
    /* On X11, keycodes lag behind a switch of layouts until the window next gains the focus. */
    const bool is_doubtful =
        (keysym.mod & SYMBOL_MODIFIERS) != 0 || text_same(SDL_GetCurrentVideoDriver(), "x11");
    return is_top_row || (is_printable && is_doubtful);
}

/* SDL calls it as each event is made, which is before it sends that key's text. */
static int watch_keys(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_KEYDOWN && !SDL_IsTextInputActive() &&
        (needs_text(event->key.keysym) || wants_text_early())) {
        SDL_StartTextInput();
    }
    return 0;
}

void typing_start(void)
{
    SDL_StopTextInput();
    SDL_AddEventWatch(watch_keys, NULL);
}

void typing_stop(void)
{
    if (!SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void typing_rest(void)
{
    /* Stopping drops any text that is still queued. */
    if (SDL_IsTextInputActive() && !wants_text_early() && !SDL_HasEvent(SDL_TEXTINPUT)) {
        SDL_StopTextInput();
    }
}
