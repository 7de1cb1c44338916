#include "window_size.h"

WindowSize window_size_choose(const Flags *flags, WindowSize remembered, Extent desktop)
{
    const Extent usual = flags->size;
    if (flags->size_text != NULL) {
        return (WindowSize){.width = usual.width, .height = usual.height};
    }
    WindowSize size = remembered;
    if (size.width == 0) {
        /* Three quarters of a large desktop. */
        const int percent =
            int_max(100, int_min(desktop.width * 75 / usual.width, desktop.height * 75 / usual.height));
        size.width = usual.width * percent / 100;
        size.height = usual.height * percent / 100;
    }
    size.width = int_min(size.width, desktop.width);
    size.height = int_min(size.height, desktop.height);
    return size;
}

WindowSize window_size_read(SDL_Window *handle, WindowSize before)
{
    const Uint32 state = SDL_GetWindowFlags(handle);
    if ((state & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) {
        return before;
    }
    WindowSize size = before;
    size.is_maximized = (state & SDL_WINDOW_MAXIMIZED) != 0;
    if (!size.is_maximized) {
        SDL_GetWindowSize(handle, &size.width, &size.height);
        size.width = int_clamp(size.width, WINDOW_SIDE_MIN, WINDOW_SIDE_MAX);
        size.height = int_clamp(size.height, WINDOW_SIDE_MIN, WINDOW_SIDE_MAX);
    }
    return size;
}
