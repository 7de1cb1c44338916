/* Arithmetic on one pixel, for the work that is not done every frame. */
#ifndef UNDERFOOT_GFX_DRAW_PIXEL_H
#define UNDERFOOT_GFX_DRAW_PIXEL_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

#define PIXEL_CLEAR 0x00000000U
#define PIXEL_BLACK 0xff000000U
#define PIXEL_WHITE 0xffffffffU
#define PIXEL_MAGENTA 0xffff00ffU

/* Selects alternate channels, each with a spare byte above it, so that one multiplication scales both. */
#define CHANNEL_PAIR 0x00ff00ffU

/* From the lowest byte. The colours are those before ALPHA. */
typedef enum Channel {
    BLUE,
    GREEN,
    RED,
    ALPHA,
    CHANNELS,
} Channel;

/* Visits a pointer to each pixel of a canvas, whatever its clip rectangle. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `pixel` is declared */
#define FOR_EACH_PIXEL(pixel, canvas)                                                                  \
    for (int pixel##_row = 0; pixel##_row < (canvas)->height; pixel##_row++)                           \
        for (Pixel *pixel = canvas_at(canvas, 0, pixel##_row), *pixel##_end = pixel + (canvas)->width; \
             pixel != pixel##_end; pixel++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int pixel_get(Pixel pixel, Channel channel)
{
    return (int)(pixel >> (8 * channel) & 0xffU);
}

/* A pixel with only that channel set. The value is clamped. */
static inline Pixel pixel_of(Channel channel, int value)
{
    return (Pixel)int_clamp(value, 0, FULL) << (8 * channel);
}

static inline Pixel pixel_grey(int brightness, int alpha)
{
    return pixel_of(BLUE, int_min(brightness, alpha)) * 0x010101U | pixel_of(ALPHA, alpha);
}

static inline int pixel_brightness(Pixel pixel)
{
    return int_max(pixel_get(pixel, RED), int_max(pixel_get(pixel, GREEN), pixel_get(pixel, BLUE)));
}

/* The largest difference in any channel. */
static inline int pixel_distance(Pixel a, Pixel b)
{
    int distance = 0;
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        distance = int_max(distance, abs(pixel_get(a, channel) - pixel_get(b, channel)));
    }
    return distance;
}

/* Most that are near are equal, which is quicker to tell. */
static inline bool pixels_are_near(Pixel a, Pixel b, int tolerance)
{
    return a == b || pixel_distance(a, b) <= tolerance;
}

/* Multiplies every channel by amount / FULL, to the nearest. */
static inline Pixel pixel_scale(Pixel pixel, int amount)
{
    const Pixel even = (pixel & CHANNEL_PAIR) * (Pixel)amount + 0x00800080U;
    const Pixel odd = (pixel >> 8 & CHANNEL_PAIR) * (Pixel)amount + 0x00800080U;
    return ((even + (even >> 8 & CHANNEL_PAIR)) >> 8 & CHANNEL_PAIR) |
           ((odd + (odd >> 8 & CHANNEL_PAIR)) & ~CHANNEL_PAIR);
}

static inline Pixel pixel_from_color(Color color, int alpha)
{
    return pixel_scale(color | PIXEL_BLACK, alpha);
}

static inline Pixel pixel_over(Pixel top, Pixel bottom)
{
    return top + pixel_scale(bottom, FULL - pixel_get(top, ALPHA));
}

#endif
