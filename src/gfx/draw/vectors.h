/* Four pixels at a time, in the compiler's portable vectors. tile.c says how they are split. */
#ifndef UNDERFOOT_GFX_DRAW_VECTORS_H
#define UNDERFOOT_GFX_DRAW_VECTORS_H

#include "draw/pixel.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    BATCH = 4,
    CACHE_LINE_PIXELS = 16,
    ROWS_FETCHED_AHEAD = 4,
};

typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef int16_t SignedLanes __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

typedef struct Split {
    Lanes even;
    Lanes odd;
} Split;

ALWAYS_INLINE Split split(Pixels pixels)
{
    return (Split){(Lanes)(pixels & CHANNEL_PAIR), (Lanes)pixels >> 8};
}

ALWAYS_INLINE Lanes pair(Pixels low, Pixels high)
{
    return (Lanes)((low & 0xffffU) | high << 16);
}

ALWAYS_INLINE Lanes saturate(Lanes lanes)
{
    return (lanes | (Lanes)((SignedLanes)lanes > FULL)) & FULL;
}

ALWAYS_INLINE Pixels load(const Pixel *pixels)
{
    Pixels batch;
    memcpy(&batch, pixels, sizeof batch);
    return batch;
}

/* For a loop down the rows of an area. A large frame's lie too far apart for the processor to foresee. */
ALWAYS_INLINE void fetch_rows_ahead(const Canvas *canvas, int x, int y, int width)
{
    const Pixel *row = canvas_at(canvas, x, int_min(y + ROWS_FETCHED_AHEAD, canvas->height - 1));
    for (int i = 0; i < width; i += CACHE_LINE_PIXELS) {
        __builtin_prefetch(row + i, 1);
    }
}

#endif
