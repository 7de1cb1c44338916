#include "host.h"

#include "events.h"
#include "page.h"

#include <emscripten.h>

static void make_frame(void *context)
{
    Window *window = context;
    events_take_waiting(window);
    const Millis due = window_update(window);
    if (due != WINDOW_NEVER) {
        page_wake((int)(due - window_now()));
    }
}

static void redraw(void *context)
{
    Window *window = context;
    window->is_stale = true;
    page_wake(0);
}

static void prepare_to_leave(void *context)
{
    Window *window = context;
    events_take_waiting(window);
    window->is_stale |= session_sync(window->session);
}

static void drop(void *unused, const char *path)
{
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.drop = {.type = path != NULL ? SDL_DROPFILE : SDL_DROPCOMPLETE,
                                        .file = path != NULL ? SDL_strdup(path) : NULL}});
}

static void edit(void *context)
{
    window_expect_edits(context, 0);
    page_wake(0);
}

static void warn(void *context, const char *text)
{
    Window *window = context;
    Problems problems = {0};
    problems_add(&problems, "Not kept", 0, "%s", text);
    session_warn(window->session, &problems);
    redraw(window);
}

static int wake_for_event(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type != SDL_POLLSENTINEL) {
        page_wake(0);
    }
    return 0;
}

/* Never returns, and leaves the stack as it stands, with all that the window points to. */
void host_run(Window *window)
{
    SDL_AddEventWatch(wake_for_event, NULL);
    page_run(window, make_frame, redraw, prepare_to_leave, drop, edit, warn);
    page_wake(0);
    emscripten_exit_with_live_runtime();
}
