#include "services.h"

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

void services_offer(UiSetup *setup)
{
    setup->clipboard = (Clipboard){write_clipboard, read_clipboard};
}
