#include "mouse.h"

/* The mouse is reported in window units, which under HiDPI are not pixels. */
static Point to_pixels(const Window *window, int x, int y)
{
    Extent units = {0};
    SDL_GetWindowSize(window->handle, &units.width, &units.height);
    return (Point){x * window->pixels.width / int_max(1, units.width),
                   y * window->pixels.height / int_max(1, units.height)};
}

static void take_press(Window *window, const SDL_MouseButtonEvent *event)
{
    if (event->button == SDL_BUTTON_LEFT || event->button == SDL_BUTTON_RIGHT) {
        window_send(window, (Input){.kind = event->button == SDL_BUTTON_LEFT ? INPUT_CLICK : INPUT_BACK,
                                    .at = to_pixels(window, event->x, event->y)});
    }
}

void mouse_take(Window *window, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        window_send(window, (Input){.kind = INPUT_POINT,
                                    .at = to_pixels(window, event->motion.x, event->motion.y),
                                    .is_held = (event->motion.state & SDL_BUTTON_LMASK) != 0});
    } else if (event->type == SDL_MOUSEWHEEL) {
        window_send(window, (Input){.kind = INPUT_WHEEL, .notches = event->wheel.y});
    } else {
        take_press(window, &event->button);
    }
}
