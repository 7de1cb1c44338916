/* The loop that composes nearly every pixel of a frame.
 *
 * It takes four pixels at a time, in the compiler's portable vectors. Each pixel is split into its even
 * channels (blue, red) and its odd ones (green, alpha), so that every channel has 16 bits in which to be
 * multiplied. Tint, light, opacity and the dimming under a flash fold into one gain a channel, which is
 * stepped along the row where the light is uneven. */
#include "underfoot/gfx/tile.h"

#include "draw/dirty_cells.h"
#include "draw/vectors.h"

enum {
    GAIN_BITS = 7, /* a gain of 1 << GAIN_BITS changes nothing */
    FINE_BITS = 7, /* kept below those while a gain is stepped */
    GAIN_ONE = 1 << (GAIN_BITS + FINE_BITS),
    BAND = 16, /* rows over which a ramp is stepped before it is worked out afresh */
    CARRY_BITS = 8,
    FAINT_ALPHA = 170,
    LUMA_RED = 77,
    LUMA_GREEN = 150,
    LUMA_BLUE = 29,
};

/* What is the same for all of a tile. */
typedef struct Brush {
    Split flash;
    uint16_t grey; /* of 256 */
    bool has_effects;
    bool covers;     /* the old pixels need not be read */
    bool has_ground; /* the picture is tinted and laid on that, before it is lit */
    Split tint;
    Split ground;
} Brush;

/* The gains of four neighbouring pixels, and what is added to reach the next four. */
typedef struct Ramp {
    Split gain;
    Split step;
} Ramp;

/* The same value for each of four pixels, from one value a channel. */
ALWAYS_INLINE Split spread(Ints channels)
{
    const Pixels low = (Pixels)channels;
    const Pixels high = {low[RED], low[ALPHA], low[RED], low[ALPHA]};
    const Pixels pairs = (Pixels)pair(low, high);
    const Pixels zero = {0};
    return (Split){(Lanes)(zero + pairs[BLUE]), (Lanes)(zero + pairs[GREEN])};
}

ALWAYS_INLINE Lanes alpha_of(Split color)
{
    const Pixels alpha = (Pixels)color.odd >> 16;
    return (Lanes)(alpha | alpha << 16);
}

ALWAYS_INLINE Split turn_grey(Split color, uint16_t amount)
{
    const Split weights = spread((Ints){LUMA_BLUE, LUMA_GREEN, LUMA_RED, 0});
    const Pixels sums = (Pixels)(color.even * weights.even + color.odd * weights.odd);
    const Pixels luma = ((sums & 0xffffU) + (sums >> 16)) >> 8;
    const uint16_t kept = (uint16_t)(256 - amount);
    return (Split){(color.even * kept + pair(luma, luma) * amount) >> 8,
                   (color.odd * kept + pair(luma, (Pixels)color.odd >> 16) * amount) >> 8};
}

ALWAYS_INLINE Pixels shade(Pixels source, Pixels under, Split gain, Brush brush)
{
    Split color = split(source);
    if (brush.has_ground) {
        const Lanes bare = FULL - alpha_of(color);
        color.even = (color.even * brush.tint.even + brush.ground.even * bare) >> 8;
        color.odd = (color.odd * brush.tint.odd + brush.ground.odd * bare) >> 8;
    }
    if (brush.has_effects) {
        color = turn_grey(color, brush.grey);
    }
    color.even = color.even * (gain.even >> FINE_BITS) >> GAIN_BITS;
    color.odd = color.odd * (gain.odd >> FINE_BITS) >> GAIN_BITS;
    const Lanes alpha = alpha_of(color);
    if (brush.has_effects) {
        color.even += (alpha + 1) * brush.flash.even >> 8;
        color.odd += (alpha + 1) * brush.flash.odd >> 8;
    }
    if (!brush.covers) {
        const Split old = split(under);
        color.even += old.even * (256 - alpha) >> 8;
        color.odd += old.odd * (256 - alpha) >> 8;
    }
    return (Pixels)(saturate(color.even) | saturate(color.odd) << 8);
}

/* Reads nothing past the first `count` pixels. */
ALWAYS_INLINE Pixels load_few(const Pixel *pixels, int count)
{
    return (Pixels){pixels[0], pixels[count / 2], pixels[count - 1]};
}

/* `advance` is how far the source moves for each batch. */
ALWAYS_INLINE void shade_row(Pixel *target, const Pixel *source, int advance, int count, Ramp ramp,
                             Brush brush)
{
    for (; count >= BATCH; count -= BATCH, target += BATCH, source += advance) {
        const Pixels shaded = shade(load(source), load(target), ramp.gain, brush);
        memcpy(target, &shaded, sizeof shaded);
        ramp.gain.even += ramp.step.even;
        ramp.gain.odd += ramp.step.odd;
    }
    if (count > 0) {
        const Pixels shaded = shade(load_few(source, count), load_few(target, count), ramp.gain, brush);
        target[count - 1] = shaded[2];
        target[count / 2] = shaded[1];
        target[0] = shaded[0];
    }
}

static float fraction(int amount)
{
    return (float)int_clamp(amount, 0, FULL) / FULL;
}

static Floats color_channels(Color color)
{
    const Ints channels = {pixel_get(color, BLUE), pixel_get(color, GREEN), pixel_get(color, RED), 0};
    return __builtin_convertvector(channels, Floats);
}

/* The part of a gain that is the same at every corner. */
typedef struct BaseGain {
    Floats scale; /* for each unit of light */
    Floats alpha;
} BaseGain;

ALWAYS_INLINE BaseGain base_gain_for(const Paint *paint, bool is_tintable)
{
    Floats hue = color_channels(is_tintable ? paint->tint : PIXEL_WHITE);
    if (paint->grey > 0) {
        const float luma = (hue[BLUE] * LUMA_BLUE + hue[GREEN] * LUMA_GREEN + hue[RED] * LUMA_RED) / 256;
        hue += (luma - hue) * fraction(paint->grey);
    }
    const float strength = fraction(paint->opacity) * GAIN_ONE;
    return (BaseGain){hue * (1.0F / FULL) * (strength * fraction(FULL - paint->flash) / LIGHT_PLAIN),
                      {0, 0, 0, strength}};
}

ALWAYS_INLINE Floats gain_under(BaseGain base_gain, Light light)
{
    const Ints level = {int_clamp(light.blue, 0, LIGHT_MAX), int_clamp(light.green, 0, LIGHT_MAX),
                        int_clamp(light.red, 0, LIGHT_MAX), 0};
    return __builtin_convertvector(level, Floats) * base_gain.scale + base_gain.alpha +
           (1 << FINE_BITS) * 0.5F;
}

static bool is_evenly_lit(const Paint *paint)
{
    return memcmp(paint->light, paint->light + 1, (CORNERS - 1) * sizeof(Light)) == 0;
}

/* The one gain of all the pixels under even light. */
ALWAYS_INLINE Split even_gain(const Paint *paint, bool is_tintable)
{
    return spread(
        __builtin_convertvector(gain_under(base_gain_for(paint, is_tintable), paint->light[0]), Ints));
}

ALWAYS_INLINE Brush brush_for(const Paint *paint, bool is_opaque)
{
    Brush brush = {.has_effects = paint->grey > 0 || paint->flash > 0,
                   .covers = is_opaque && paint->opacity >= FULL};
    if (brush.has_effects) {
        const Floats flash = color_channels(paint->flash_color) * fraction(paint->flash);
        brush.flash = spread(__builtin_convertvector(flash, Ints));
        brush.grey = (uint16_t)(fraction(paint->grey) * 256);
    }
    return brush;
}

Rect tile_reach(const Tile *tile)
{
    const int width = int_min(tile->picture.width, (tile->ink.width + BATCH - 1) / BATCH * BATCH);
    const int left = int_min(tile->ink.x, tile->picture.width - width);
    return (Rect){left, tile->ink.y, width, tile->ink.height};
}

/* The gain across one tile: at its top-left corner, and how that changes with each pixel. */
typedef struct Gradient {
    Floats corner;
    Floats across;
    Floats down;
    Floats twist; /* of either of those, with each pixel the other way */
} Gradient;

ALWAYS_INLINE Gradient gradient_for(const Tile *tile, const Paint *paint)
{
    const BaseGain base_gain = base_gain_for(paint, tile->is_tintable);
    const float per_column = 1.0F / (float)tile->picture.width;
    const float per_row = 1.0F / (float)tile->picture.height;
    const Floats corner = gain_under(base_gain, paint->light[CORNER_TOP_LEFT]);
    const Floats top = gain_under(base_gain, paint->light[CORNER_TOP_RIGHT]) - corner;
    const Floats below = gain_under(base_gain, paint->light[CORNER_BOTTOM_LEFT]);
    const Floats bottom = gain_under(base_gain, paint->light[CORNER_BOTTOM_RIGHT]) - below;
    return (Gradient){corner, top * per_column, (below - corner) * per_row,
                      (bottom - top) * (per_column * per_row)};
}

/* For four neighbouring pixels. Rounds toward zero, so that what is stepped never runs past its end. */
ALWAYS_INLINE Split sample(Floats start, Floats slope, Floats columns)
{
    Pixels values[CHANNELS];
#pragma GCC unroll 4
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        values[channel] = (Pixels) __builtin_convertvector(start[channel] + slope[channel] * columns, Ints);
    }
    return (Split){pair(values[BLUE], values[RED]), pair(values[GREEN], values[ALPHA])};
}

/* Something of each row of a band. A ramp's step changes by far less than one a row, so it has a carry. */
typedef struct Sweep {
    Ramp ramp;
    Split carry; /* in CARRY_BITS */
} Sweep;

ALWAYS_INLINE Sweep sweep_of(Split gain, Floats step)
{
    const Ints fine = __builtin_convertvector(step * (1 << CARRY_BITS), Ints);
    return (Sweep){{gain, spread(fine >> CARRY_BITS)}, spread(fine & ((1 << CARRY_BITS) - 1))};
}

ALWAYS_INLINE Split split_sum(Split a, Split b)
{
    return (Split){a.even + b.even, a.odd + b.odd};
}

ALWAYS_INLINE Ramp next_ramp(Sweep *row, const Sweep *change)
{
    const Split carried = {row->carry.even >> CARRY_BITS, row->carry.odd >> CARRY_BITS};
    const Ramp ramp = {row->ramp.gain, split_sum(row->ramp.step, carried)};
    *row =
        (Sweep){{split_sum(row->ramp.gain, change->ramp.gain), split_sum(row->ramp.step, change->ramp.step)},
                split_sum(row->carry, change->carry)};
    return ramp;
}

/* Shades `area` of the canvas with the tile's pixels that start at `from`.
 * A picture with no stride is one batch of pixels, repeated. */
ALWAYS_INLINE void shade_area(const Canvas *canvas, Rect area, const Tile *tile, Point from,
                              const Paint *paint, Brush brush)
{
    const int stride = tile->picture.stride;
    const int advance = stride == 0 ? 0 : BATCH;
    const Pixel *source =
        canvas_at(&tile->picture, stride == 0 ? 0 : from.x - tile->start.x, from.y - tile->start.y);
    const Canvas target = *canvas;
    if (is_evenly_lit(paint)) {
        const Ramp flat = {.gain = even_gain(paint, tile->is_tintable)};
        for (int y = 0; y < area.height; y++) {
            fetch_rows_ahead(&target, area.x, area.y + y, area.width);
            shade_row(canvas_at(&target, area.x, area.y + y), source + y * stride, advance, area.width, flat,
                      brush);
        }
        return;
    }
    const Gradient gradient = gradient_for(tile, paint);
    const Floats columns = (Floats){0.5F, 1.5F, 2.5F, 3.5F} + (float)from.x;
    const Sweep change =
        sweep_of(sample(gradient.down, gradient.twist, columns), gradient.twist * (float)BATCH);
    for (int top = 0; top < area.height; top += BAND) {
        const float depth = (float)(from.y + top) + 0.5F;
        const Floats across = gradient.across + gradient.twist * depth;
        Sweep row = sweep_of(sample(gradient.corner + gradient.down * depth, across, columns),
                             across * (float)BATCH + 0.5F);
        for (int y = top; y < int_min(top + BAND, area.height); y++) {
            fetch_rows_ahead(&target, area.x, area.y + y, area.width);
            shade_row(canvas_at(&target, area.x, area.y + y), source + y * stride, advance, area.width,
                      next_ramp(&row, &change), brush);
        }
    }
}

void tile_draw(Canvas *canvas, const Tile *tile, Point at, const Paint *paint)
{
    const Rect reach = tile_reach(tile);
    const Rect area = canvas_claim(canvas, (Rect){at.x + reach.x, at.y + reach.y, reach.width, reach.height});
    if (area.width == 0 || area.height == 0) {
        return;
    }
    const Point from = {area.x - at.x, area.y - at.y};
    const Brush brush = brush_for(paint, tile->is_opaque);
    /* A constant brush lets the compiler drop what the two commonest cases do not need. */
    if (brush.has_effects) {
        shade_area(canvas, area, tile, from, paint, brush);
    } else if (brush.covers) {
        shade_area(canvas, area, tile, from, paint, (Brush){.covers = true});
    } else {
        shade_area(canvas, area, tile, from, paint, (Brush){.covers = false});
    }
}

/* Alpha above a faint one is stretched over the whole range, so that an edge stays smooth. */
static int solidity_of(Pixel pixel)
{
    return int_max(0, pixel_get(pixel, ALPHA) - FAINT_ALPHA) * FULL / (FULL - FAINT_ALPHA);
}

bool tile_is_solid(const Tile *tile, Point at)
{
    const Point in = point_sub(at, tile->start);
    return rect_contains(tile->ink, at) &&
           pixel_get(*canvas_at(&tile->picture, in.x, in.y), ALPHA) > FAINT_ALPHA;
}

void tile_draw_silhouette(Canvas *canvas, const Tile *tile, Point at, Color color)
{
    const Rect ink = tile->ink;
    const Rect area = canvas_claim(canvas, (Rect){at.x + ink.x, at.y + ink.y, ink.width, ink.height});
    const Point from = {area.x - at.x - tile->start.x, area.y - at.y - tile->start.y};
    for (int y = 0; y < area.height && area.width > 0; y++) {
        const Pixel *source = canvas_at(&tile->picture, from.x, from.y + y);
        Pixel *target = canvas_at(canvas, area.x, area.y + y);
        for (int x = 0; x < area.width; x++) {
            if (pixel_get(source[x], ALPHA) == FULL) {
                target[x] = color | PIXEL_BLACK;
            } else if (pixel_get(source[x], ALPHA) > FAINT_ALPHA) {
                target[x] = pixel_over(pixel_from_color(color, solidity_of(source[x])), target[x]);
            }
        }
    }
}

/* Each channel as a factor, of 256. */
static Split factors_of(Color color)
{
    const Split channels = split((Pixels){0} + (color | PIXEL_BLACK));
    return (Split){channels.even + (channels.even >> 7), channels.odd + (channels.odd >> 7)};
}

void tile_draw_on(Canvas *canvas, const Tile *tile, Point at, const Paint *paint, Color ground)
{
    const Rect area = canvas_claim(canvas, (Rect){at.x, at.y, tile->picture.width, tile->picture.height});
    if (area.width > 0 && area.height > 0) {
        const Brush brush = {.covers = true,
                             .has_ground = true,
                             .tint = factors_of(tile->is_tintable ? paint->tint : PIXEL_WHITE),
                             .ground = factors_of(ground)};
        shade_area(canvas, area, &(Tile){.picture = tile->picture}, (Point){area.x - at.x, area.y - at.y},
                   paint, brush);
    }
}

void tile_draw_blank(Canvas *canvas, Rect area, const Paint *paint)
{
    Pixel white[BATCH] = {PIXEL_WHITE, PIXEL_WHITE, PIXEL_WHITE, PIXEL_WHITE};
    if (is_evenly_lit(paint) && paint->opacity >= FULL) {
        /* One pixel stands for all. */
        canvas_fill(canvas, area,
                    shade(load(white), load(white), even_gain(paint, true), brush_for(paint, true))[0]);
        return;
    }
    const Canvas picture = canvas_wrap(white, area.width, area.height, 0);
    const Tile blank = {.picture = picture, .ink = picture.clip, .is_opaque = true, .is_tintable = true};
    tile_draw(canvas, &blank, (Point){area.x, area.y}, paint);
}

Paint paint_plain(Color tint)
{
    Paint paint = {.tint = tint, .opacity = FULL};
    paint_set_light(&paint, (Light){LIGHT_PLAIN, LIGHT_PLAIN, LIGHT_PLAIN});
    return paint;
}

void paint_set_light(Paint *paint, Light light)
{
    for (Corner corner = 0; corner < CORNERS; corner++) {
        paint->light[corner] = light;
    }
}
