#include "display.h"

#include "window_size.h"

#include "underfoot/gfx/tileset.h"

#include <SDL_image.h>

enum {
    LEAST_WIDTH = 640,
    LEAST_HEIGHT = 480,
};

struct Display {
    SDL_Window *handle;
    Session *session;
    WindowSize size; /* as it opened, or was last remembered */
    Extent pixels;   /* of the latest frame */
    bool is_full_screen;
};

static WindowSize first_size(const Session *session, const Flags *flags)
{
    SDL_Rect desktop = {.w = flags->size.width, .h = flags->size.height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return window_size_choose(flags, session->settings.window, (Extent){desktop.w, desktop.h});
}

/* A game that was only unpacked has no desktop entry to take its icon from. */
static void set_icon(SDL_Window *handle, const Folders *folders)
{
    char *path = path_join(folders->shipped_tilesets, TILESET_DEFAULT "/sprites/ogre.svg");
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
    free(path);
}

static SDL_Window *open_window(WindowSize size)
{
    SDL_Window *handle =
        SDL_CreateWindow("Underfoot", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (handle != NULL) {
        SDL_SetWindowMinimumSize(handle, int_min(LEAST_WIDTH, size.width),
                                 int_min(LEAST_HEIGHT, size.height));
        /* Under sdl2-compat, a window that is created maximised forgets that it is. */
        if (size.is_maximized) {
            SDL_MaximizeWindow(handle);
        }
    }
    return handle;
}

Display *display_open(Session *session, const Flags *flags)
{
    const WindowSize size = first_size(session, flags);
    SDL_Window *handle = open_window(size);
    if (handle == NULL) {
        return NULL;
    }
    Display *display = NEW(Display, 1);
    *display = (Display){.handle = handle, .session = session, .size = size};
    return display;
}

void display_close(Display *display)
{
    free(display);
}

SDL_Window *display_handle(const Display *display)
{
    return display->handle;
}

static void paint_surface(Ui *ui, SDL_Surface *surface, DirtyCells *dirty_cells)
{
    const Uint32 format = surface->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        Canvas canvas = canvas_wrap(surface->pixels, surface->w, surface->h, surface->pitch);
        canvas.dirty_cells = dirty_cells;
        ui_draw(ui, &canvas);
    } else {
        Canvas canvas = canvas_new(surface->w, surface->h);
        ui_draw(ui, &canvas);
        SDL_ConvertPixels(canvas.width, canvas.height, SDL_PIXELFORMAT_ARGB8888, canvas.pixels,
                          canvas.stride * (int)sizeof(Pixel), format, surface->pixels, surface->pitch);
        canvas_free(&canvas);
    }
}

/* The surface is asked for each time, since a resize replaces it. */
Extent display_show(Display *display, DirtyCells *dirty_cells)
{
    SDL_Surface *surface = SDL_GetWindowSurface(display->handle);
    if (surface == NULL) {
        return (Extent){0};
    }
    if (surface->w != display->pixels.width || surface->h != display->pixels.height) {
        dirty_cells_forget(dirty_cells);
    }
    int units = 0;
    SDL_GetWindowSize(display->handle, &units, NULL);
    ui_set_pixel_ratio(display->session->ui, surface->w * 100 / int_max(1, units));
    paint_surface(display->session->ui, surface, dirty_cells);
    SDL_UpdateWindowSurface(display->handle);
    /* The first frame does not wait for it. */
    if (display->pixels.width == 0) {
        set_icon(display->handle, display->session->folders);
    }
    display->pixels = (Extent){surface->w, surface->h};
    return display->pixels;
}

void display_follow_settings(Display *display)
{
    if (display->is_full_screen != display->session->settings.full_screen) {
        display->is_full_screen = display->session->settings.full_screen;
        SDL_SetWindowFullscreen(display->handle, display->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void display_remember_size(Display *display)
{
    const WindowSize old = display->size;
    const WindowSize size = display->is_full_screen ? old : window_size_read(display->handle, old);
    if (size.width != old.width || size.height != old.height || size.is_maximized != old.is_maximized) {
        display->size = size;
        session_remember_window(display->session, size);
    }
}
