#include "underfoot/gfx/canvas.h"

#include "draw/dirty_cells.h"
#include "draw/pixel.h"

#include <SDL_image.h>
#include <string.h>

Canvas canvas_new(int width, int height)
{
    return canvas_wrap(NEW(Pixel, width * height), width, height, width * (int)sizeof(Pixel));
}

Canvas canvas_clone(const Canvas *canvas)
{
    Canvas clone = canvas_new(canvas->width, canvas->height);
    canvas_copy(&clone, (Point){0, 0}, canvas);
    return clone;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Canvas canvas_wrap(void *pixels, int width, int height, int pitch)
{
    return (Canvas){pixels, width, height, pitch / (int)sizeof(Pixel), {0, 0, width, height}, NULL};
}

Canvas canvas_part(const Canvas *canvas, Rect area)
{
    return canvas_wrap(canvas_at(canvas, area.x, area.y), area.width, area.height,
                       canvas->stride * (int)sizeof(Pixel));
}

Rect canvas_narrow(Canvas *canvas, Rect area)
{
    const Rect old = canvas->clip;
    canvas->clip = rect_intersection(old, area);
    return old;
}

static void fill_row(Pixel *row, int count, Pixel pixel)
{
    const Pixel run[] = {pixel, pixel, pixel, pixel};
    int x = 0;
    for (; x + COUNT_OF(run) <= count; x += COUNT_OF(run)) {
        memcpy(row + x, run, sizeof run);
    }
    for (; x < count; x++) {
        row[x] = pixel;
    }
}

void canvas_fill(Canvas *canvas, Rect area, Pixel pixel)
{
    const Rect shown = canvas_claim(canvas, area);
    for (int y = shown.y; shown.width > 0 && y < shown.y + shown.height; y++) {
        fill_row(canvas_at(canvas, shown.x, y), shown.width, pixel);
    }
}

void canvas_copy(Canvas *canvas, Point at, const Canvas *source)
{
    const Rect area = canvas_claim(canvas, (Rect){at.x, at.y, source->width, source->height});
    for (int y = area.y; area.width > 0 && y < area.y + area.height; y++) {
        memcpy(canvas_at(canvas, area.x, y), canvas_at(source, area.x - at.x, y - at.y),
               (size_t)area.width * sizeof(Pixel));
    }
}

/* Files hold colours that are not multiplied by their alpha. */
static Pixel straighten(Pixel pixel)
{
    const int alpha = pixel_get(pixel, ALPHA);
    if (alpha == 0 || alpha == FULL) {
        return pixel;
    }
    Pixel straight = pixel_of(ALPHA, alpha);
    for (Channel channel = 0; channel < ALPHA; channel++) {
        straight |= pixel_of(channel, (pixel_get(pixel, channel) * FULL + alpha / 2) / alpha);
    }
    return straight;
}

bool canvas_save_png(const Canvas *canvas, const char *path, Problems *problems)
{
    Canvas copy = canvas_clone(canvas);
    FOR_EACH_PIXEL (pixel, &copy) {
        *pixel = straighten(*pixel);
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        copy.pixels, copy.width, copy.height, 32, copy.stride * (int)sizeof(Pixel), SDL_PIXELFORMAT_ARGB8888);
    const bool saved = surface != NULL && IMG_SavePNG(surface, path) == 0;
    if (!saved) {
        problems_add(problems, path, 0, "cannot write it: %s", SDL_GetError());
    }
    SDL_FreeSurface(surface);
    canvas_free(&copy);
    return saved;
}
