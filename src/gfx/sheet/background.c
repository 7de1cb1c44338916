#include "sheet/background.h"

#include "draw/pixel.h"

enum {
    TOLERANCE = 12,       /* colours this near count as one */
    NOISY_TOLERANCE = 56, /* the ringing around a letter in a JPEG */
    NEAR_BLACK_OR_WHITE = 16,
    NEAR_MAGENTA = 40,
    UNLIKE = 64,
    SHADES = 1 << 15,
    MOST_SAMPLES = 1 << 18,
    KEY_SHARE = 3,    /* an atlas's background covers a third of it */
    ART_SOLIDITY = 6, /* art is opaque from a sixth of the way to full ink */
};

/* The pixels whose channels agree in their top five bits. */
typedef struct Shade {
    int count;
    Pixel pixel; /* the one that most of them are, if most are one */
    int lead;
} Shade;

Background background_of(Pixel pixel)
{
    if (pixel_distance(pixel, PIXEL_BLACK) <= NEAR_BLACK_OR_WHITE) {
        return (Background){BACKGROUND_BLACK, pixel};
    }
    if (pixel_distance(pixel, PIXEL_WHITE) <= NEAR_BLACK_OR_WHITE) {
        return (Background){BACKGROUND_WHITE, pixel};
    }
    return (Background){
        pixel_distance(pixel, PIXEL_MAGENTA) <= NEAR_MAGENTA ? BACKGROUND_MAGENTA : BACKGROUND_OTHER, pixel};
}

/* Boyer and Moore's majority vote. */
static void shades_add(Shade *shades, Pixel pixel)
{
    Shade *shade = &shades[(pixel >> 9 & 0x7c00U) | (pixel >> 6 & 0x3e0U) | (pixel >> 3 & 0x1fU)];
    if (shade->lead == 0) {
        shade->pixel = pixel;
    }
    shade->lead += shade->pixel == pixel ? 1 : -1;
    shade->count++;
}

static Background commonest_unlike(const Shade *shades, Pixel other)
{
    Shade best = {.pixel = PIXEL_BLACK};
    for (int i = 0; i < SHADES; i++) {
        if (shades[i].count > best.count && pixel_distance(shades[i].pixel, other) > UNLIKE) {
            best = shades[i];
        }
    }
    return background_of(best.pixel);
}

void background_guess(const Canvas *sheet, Background guesses[BACKGROUND_GUESSES])
{
    Shade *shades = NEW(Shade, SHADES);
    const int total = sheet->width * sheet->height;
    const int step = total / MOST_SAMPLES | 1;
    int translucent = 0;
    for (int i = 0; i < total; i += step) {
        const Pixel pixel = *canvas_at(sheet, i % sheet->width, i / sheet->width);
        if (pixel_get(pixel, ALPHA) == FULL) {
            shades_add(shades, pixel);
        } else {
            translucent += step;
        }
    }
    guesses[0] = translucent > total / 10 ? (Background){BACKGROUND_ALPHA, PIXEL_CLEAR}
                                          : commonest_unlike(shades, PIXEL_CLEAR);
    guesses[1] = commonest_unlike(shades, guesses[0].pixel);
    free(shades);
}

Background background_guess_key(const Canvas *atlas)
{
    static const Background NONE = {BACKGROUND_ALPHA, PIXEL_CLEAR};
    if (!picture_is_opaque(atlas)) {
        return NONE;
    }
    Background guesses[BACKGROUND_GUESSES];
    background_guess(atlas, guesses);
    int64_t count = 0;
    FOR_EACH_PIXEL (pixel, atlas) {
        count += *pixel == guesses[0].pixel;
    }
    const bool is_common = count * KEY_SHARE >= (int64_t)atlas->width * atlas->height;
    return is_common || guesses[0].kind == BACKGROUND_MAGENTA ? guesses[0] : NONE;
}

void background_key(Canvas *atlas, Background background)
{
    if (background.kind != BACKGROUND_ALPHA) {
        const int tolerance = background.kind == BACKGROUND_MAGENTA ? NEAR_MAGENTA : 0;
        FOR_EACH_PIXEL (pixel, atlas) {
            *pixel = pixels_are_near(*pixel, background.pixel, tolerance) ? PIXEL_CLEAR : *pixel;
        }
    }
}

/* The least opacity at which some colour, laid over the background, gives this pixel. */
static int least_opacity(Pixel pixel, Pixel background, int tolerance)
{
    int opacity = 0;
    for (Channel channel = 0; channel < ALPHA; channel++) {
        const int base = pixel_get(background, channel);
        const int change = pixel_get(pixel, channel) - base;
        if (abs(change) > tolerance) {
            opacity = int_max(opacity, change > 0 ? change * FULL / (FULL - base) : -change * FULL / base);
        }
    }
    return opacity;
}

/* Ink on magenta may be any grey, so only the excess of red and blue over green is the background's. */
static int opacity_on_magenta(Pixel pixel, Pixel background)
{
    const int excess = int_min(pixel_get(pixel, RED), pixel_get(pixel, BLUE)) - pixel_get(pixel, GREEN);
    const int pure =
        int_min(pixel_get(background, RED), pixel_get(background, BLUE)) - pixel_get(background, GREEN);
    return int_clamp(FULL - excess * FULL / pure, 0, FULL);
}

static Pixel unblend(Pixel pixel, Background background, int tolerance)
{
    if (pixels_are_near(pixel, background.pixel, tolerance)) {
        return PIXEL_CLEAR;
    }
    if (pixel_get(pixel, ALPHA) < FULL) {
        return pixel;
    }
    const int opacity = background.kind == BACKGROUND_MAGENTA
                            ? opacity_on_magenta(pixel, background.pixel)
                            : least_opacity(pixel, background.pixel, tolerance);
    const Pixel showing = pixel_scale(background.pixel, FULL - opacity);
    Pixel ink = pixel_of(ALPHA, opacity);
    for (Channel channel = 0; channel < ALPHA; channel++) {
        ink |= pixel_of(channel, int_min(pixel_get(pixel, channel) - pixel_get(showing, channel), opacity));
    }
    return ink;
}

void background_remove(Canvas *sheet, Background background, bool is_noisy)
{
    if (background.kind != BACKGROUND_ALPHA) {
        FOR_EACH_PIXEL (pixel, sheet) {
            *pixel = unblend(*pixel, background, is_noisy ? NOISY_TOLERANCE : TOLERANCE);
        }
    }
}

void background_restore_art(Canvas *art, Background background)
{
    if (background.kind != BACKGROUND_ALPHA && background.kind != BACKGROUND_MAGENTA) {
        FOR_EACH_PIXEL (pixel, art) {
            const int alpha = pixel_get(*pixel, ALPHA);
            *pixel += pixel_scale(background.pixel, int_min(FULL, alpha * ART_SOLIDITY) - alpha);
        }
    }
}
