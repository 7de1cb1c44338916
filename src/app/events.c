#include "events.h"

#include "drops.h"
#include "fingers.h"
#include "keyboard.h"
#include "mouse.h"
#include "typing.h"

enum {
    /* From a change to a file, which leaves its writer time to finish. */
    SETTLE_MS = 300,
};

/* A printable key sends its text straight after it. Reading the two as one makes it act once. */
static void take_key(Window *window, const SDL_KeyboardEvent *event)
{
    SDL_Event next;
    const bool has_text = SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                          next.type == SDL_TEXTINPUT;
    const char *text = has_text ? next.text.text : "";
    keyboard_learn(&window->session->settings.layout, event, text);
    Input input;
    if (keyboard_translate(event, text, &input)) {
        window_send(window, input);
    }
}

static void take_window_event(Window *window, const SDL_WindowEvent *event)
{
    /* A surface may be blank after it, even at the same size and address. */
    dirty_cells_forget(window->dirty_cells);
    window->is_stale = true;
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        ui_ask_to_quit(window->session->ui);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        window_expect_edits(window, 0);
        /* On Windows, an input method can be kept from a window only once that has the focus. */
        typing_stop();
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        window_send(window, (Input){.kind = INPUT_LET_GO});
    } else if (event->event == SDL_WINDOWEVENT_LEAVE) {
        window_send(window, (Input){.kind = INPUT_POINT, .at = {-1, -1}});
    }
}

static void take_finger(Window *window, const SDL_TouchFingerEvent *event)
{
    Input input;
    if (fingers_translate(event, window->pixels, &input)) {
        window_send(window, input);
    }
}

static void take_gamepad_event(Window *window, const SDL_Event *event)
{
    if (gamepads_take(&window->gamepads, event, window_now())) {
        window_send(window, (Input){.kind = INPUT_PAD, .pad = window->gamepads.state});
    }
}

void events_take(Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        window->is_closed = true;
        break;
    case SDL_WINDOWEVENT:
        take_window_event(window, &event->window);
        break;
    case SDL_KEYMAPCHANGED:
        window->session->settings.layout = keyboard_layout();
        window->is_stale = true;
        break;
    case SDL_KEYDOWN:
        take_key(window, &event->key);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL:
        mouse_take(window, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(window, &event->tfinger);
        break;
    case SDL_USEREVENT:
        window_expect_edits(window, SETTLE_MS);
        break;
    case SDL_DROPFILE:
        drops_take(window, &event->drop);
        break;
    default:
        take_gamepad_event(window, event);
    }
}

void events_take_waiting(Window *window)
{
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        events_take(window, &event);
    }
    typing_rest();
}
