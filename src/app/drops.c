#include "drops.h"

void drops_take(Window *window, const SDL_DropEvent *event)
{
    ui_drop(window->session->ui, event->file);
    SDL_free(event->file);
    window->is_stale = true;
}
