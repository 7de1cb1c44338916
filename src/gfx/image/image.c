#include "image/image.h"

#include "draw/pixel.h"

#include <SDL_image.h>

/* SDL_image labels a grey PNG with a transparent shade as RGB565, but its two bytes are grey and alpha. */
static Canvas from_grey_and_alpha(SDL_Surface *surface)
{
    Canvas picture = canvas_new(surface->w, surface->h);
    const Rect bounds = canvas_bounds(&picture);
    FOR_EACH_CELL (at, bounds) {
        const Uint8 *bytes = (const Uint8 *)surface->pixels + at.y * surface->pitch + at.x * 2;
        *canvas_at(&picture, at.x, at.y) = pixel_scale(pixel_grey(bytes[0], FULL), bytes[1]);
    }
    SDL_FreeSurface(surface);
    return picture;
}

/* The colours are not yet multiplied by their alpha. */
static Canvas convert(SDL_Surface *surface)
{
    SDL_Surface *converted =
        surface == NULL ? NULL : SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(surface);
    if (converted == NULL) {
        return (Canvas){0};
    }
    const Canvas source = canvas_wrap(converted->pixels, converted->w, converted->h, converted->pitch);
    const Canvas picture = canvas_clone(&source);
    SDL_FreeSurface(converted);
    return picture;
}

static Canvas premultiply(Canvas picture)
{
    FOR_EACH_PIXEL (pixel, &picture) {
        *pixel = pixel_from_color(*pixel, pixel_get(*pixel, ALPHA));
    }
    return picture;
}

/* Some programs write a 32-bit BMP with every alpha at zero, and mean it to be opaque. */
static Canvas mend_unused_alpha(Canvas picture)
{
    FOR_EACH_PIXEL (pixel, &picture) {
        if (pixel_get(*pixel, ALPHA) != 0) {
            return picture;
        }
    }
    FOR_EACH_PIXEL (pixel, &picture) {
        *pixel |= PIXEL_BLACK;
    }
    return picture;
}

/* In one pass, since every sprite and letter comes this way, and SDL swaps channels slowly. */
Canvas image_from_surface(SDL_Surface *surface)
{
    if (surface == NULL) {
        return (Canvas){0};
    }
    const Canvas source = canvas_wrap(surface->pixels, surface->w, surface->h, surface->pitch);
    const SDL_PixelFormat format = *surface->format;
    const Canvas picture = canvas_clone(&source);
    SDL_FreeSurface(surface);
    FOR_EACH_PIXEL (pixel, &picture) {
        if (*pixel != PIXEL_CLEAR) {
            const Color color = (*pixel >> format.Rshift & 0xffU) << 16 |
                                (*pixel >> format.Gshift & 0xffU) << 8 | (*pixel >> format.Bshift & 0xffU);
            const int alpha = (int)(*pixel >> format.Ashift & 0xffU);
            *pixel = alpha == FULL ? color | PIXEL_BLACK : pixel_from_color(color, alpha);
        }
    }
    return picture;
}

Canvas image_decode(const char *path, Bytes bytes, Problems *problems)
{
    if (!format_check(path, bytes, problems)) {
        return (Canvas){0};
    }
    const Format format = format_of(bytes);
    SDL_Surface *surface = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE);
    if (surface != NULL && format == FORMAT_PNG && surface->format->BytesPerPixel == 2) {
        return from_grey_and_alpha(surface);
    }
    const Canvas picture = convert(surface);
    if (picture.pixels == NULL) {
        problems_add(problems, path, 0, "the image is damaged: %s", IMG_GetError());
    }
    return premultiply(format == FORMAT_BMP ? mend_unused_alpha(picture) : picture);
}

Canvas image_load(const char *path, Problems *problems)
{
    Bytes bytes;
    Canvas picture = {0};
    if (format_read(path, &bytes, problems) && format_of(bytes) == FORMAT_SVG) {
        problems_add(problems, path, 0, "it is an SVG, which can be one sprite but not a sheet");
    } else if (bytes.data != NULL) {
        picture = image_decode(path, bytes, problems);
    }
    free(bytes.data);
    return picture;
}

Canvas image_rasterise_svg(Bytes bytes, Extent room)
{
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    Canvas picture = image_from_surface(IMG_LoadSizedSVG_RW(stream, room.width, room.height));
    SDL_RWclose(stream);
    /* Rounding up can add a row or a column. */
    picture.width = int_min(picture.width, room.width);
    picture.height = int_min(picture.height, room.height);
    picture.clip = canvas_bounds(&picture);
    if (picture.width == 0 || picture.height == 0) {
        canvas_free(&picture);
    }
    return picture;
}
