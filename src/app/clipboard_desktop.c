#include "clipboard.h"

#include <SDL.h>

static bool write_clipboard(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

static char *read_clipboard(void)
{
    char *text = SDL_GetClipboardText();
    char *copy = text_format("%s", text != NULL ? text : "");
    SDL_free(text);
    return copy;
}

const Clipboard SYSTEM_CLIPBOARD = {write_clipboard, read_clipboard};
