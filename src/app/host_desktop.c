#include "host.h"

#include "events.h"

static bool wait_for_event(Millis due, SDL_Event *event)
{
    const Millis left = due - window_now();
    return (due == WINDOW_NEVER ? SDL_WaitEvent(event)
                                : SDL_WaitEventTimeout(event, left > 0 ? (int)left : 0)) != 0;
}

void host_run(Window *window)
{
    while (!window_is_done(window)) {
        SDL_Event event;
        if (wait_for_event(window_update(window), &event)) {
            events_take(window, &event);
        }
        events_take_waiting(window);
    }
}
