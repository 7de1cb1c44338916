/* SDL's own surface has one pixel for each of CSS, which a dense screen would blur. */
#include "display.h"

#include "page.h"

struct Display {
    SDL_Window *handle;
    Session *session;
    Canvas frame;
    Canvas shown; /* the same, as a browser orders the colours */
    bool is_full_screen;
};

Display *display_open(Session *session, const Flags *flags)
{
    /* The page passes on only the keys that are not the browser's. */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#keys");
    SDL_Window *handle = SDL_CreateWindow("Underfoot", 0, 0, flags->size.width, flags->size.height,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (handle == NULL) {
        return NULL;
    }
    Display *display = NEW(Display, 1);
    /* A page may not fill the screen until it is asked to, so the setting starts as overruled. */
    *display = (Display){handle, session, .is_full_screen = session->settings.full_screen};
    return display;
}

static void free_canvases(Display *display)
{
    canvas_free(&display->frame);
    canvas_free(&display->shown);
}

void display_close(Display *display)
{
    free_canvases(display);
    free(display);
}

SDL_Window *display_handle(const Display *display)
{
    return display->handle;
}

static Pixel to_rgba(Pixel pixel)
{
    return 0xff000000U | (pixel & 0xffU) << 16 | (pixel & 0xff00U) | (pixel >> 16 & 0xffU);
}

/* Returns whether the row has changed. */
static bool convert_row(const Pixel *restrict from, Pixel *restrict to, int width)
{
    Pixel changes = 0;
    for (int x = 0; x < width; x++) {
        const Pixel pixel = to_rgba(from[x]);
        changes |= pixel ^ to[x];
        to[x] = pixel;
    }
    return changes != 0;
}

static void show_changed_rows(Display *display)
{
    const Canvas *shown = &display->shown;
    int top = shown->height;
    int bottom = 0;
    for (int y = 0; y < shown->height; y++) {
        if (convert_row(canvas_at(&display->frame, 0, y), canvas_at(shown, 0, y), shown->width)) {
            top = int_min(top, y);
            bottom = y + 1;
        }
    }
    page_show(shown->pixels, shown->width, shown->height, top, bottom);
}

Extent display_show(Display *display, DirtyCells *dirty_cells)
{
    const Extent size = {page_width(), page_height()};
    if (size.width != display->frame.width || size.height != display->frame.height) {
        free_canvases(display);
        display->frame = canvas_new(size.width, size.height);
        display->shown = canvas_new(size.width, size.height);
        dirty_cells_forget(dirty_cells);
    }
    display->frame.dirty_cells = dirty_cells;
    ui_set_pixel_ratio(display->session->ui, page_pixel_ratio());
    ui_draw(display->session->ui, &display->frame);
    show_changed_rows(display);
    return size;
}

/* The browser has the last word: it may refuse, and leaves the full screen at Esc. */
void display_follow_settings(Display *display)
{
    bool *setting = &display->session->settings.full_screen;
    if (*setting != display->is_full_screen) {
        page_set_full_screen(*setting);
    }
    *setting = display->is_full_screen = page_is_full_screen();
}

void display_remember_size(Display *display)
{
    /* The browser does that. */
    (void)display;
}
