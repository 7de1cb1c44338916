/* What has height or depth, seen from above and a little from the south, with the light in the north-west. */
#include "landscape/composer.h"

enum {
    INK = 0x120e1a,
    SHADOW = 0x08050f,
    FROST = 0xd8ecfa,
    FOAM = 0xbfeaf0,
    SHALLOWS = 0x58c4c8,
};

/* In cells. */
static const float LINE = 0.035F;
static const float RIM_WIDTH = 0.15F;
static const float BANK_HEIGHT = 0.17F;
static const float CLIFF_HEIGHT = 0.6F;

static void fill(const Mask *mask, Canvas *target, float depth, Color color, int opacity)
{
    mask_paint(mask, target, (Coat){depth, depth, .color = color, .opacity = opacity});
}

static void fade(const Mask *mask, Canvas *target, float from, float to, Color color, int opacity)
{
    mask_paint(mask, target, (Coat){from, to, .color = color, .opacity = opacity});
}

static void cover(const Mask *mask, Canvas *target, float depth, Canvas texture)
{
    mask_paint(mask, target, (Coat){depth, depth, &texture, .opacity = FULL});
}

/* Narrows the composer's mask to what the outline still covers when it is moved: a top, or a bottom. */
static void keep_level(Composer *composer, Point cell, Outline outline, float south)
{
    outline.south = south;
    mask_trace(&composer->spare, cell, outline);
    mask_intersect(&composer->mask, &composer->spare);
}

static void soak(const Mask *mask, Canvas *target, float from, float to, const Canvas *texture, int opacity)
{
    mask_paint(mask, target, (Coat){from, to, texture, .opacity = opacity});
}

static void paint_film(Composer *composer, Canvas *target, Point cell, const Surface *film)
{
    const Outline outline = {film->cells, .blur = 0.55F, .wobble = 1};
    const Canvas liquid = surface_cell(&composer->textures, film->id, cell);
    Mask *mask = &composer->mask;
    mask_trace(mask, cell, outline);
    fade(mask, target, -0.2F, 0, SHADOW, 80);
    fill(mask, target, 0, INK, 110);
    /* The light on its lip. */
    fill(mask, target, LINE, 0xffffff, 70);
    soak(mask, target, LINE, LINE, &liquid, 120);
    soak(mask, target, LINE * 1.6F, LINE * 3, &liquid, 165);
}

static void paint_glaze(Composer *composer, Canvas *target, Point cell, const Surface *glaze)
{
    const Canvas ice = surface_cell(&composer->textures, glaze->id, cell);
    Mask *mask = &composer->mask;
    mask_trace(mask, cell, (Outline){glaze->cells, .blur = 0.55F, .wobble = 1});
    fade(mask, target, -0.24F, 0.02F, FROST, 70);
    fill(mask, target, 0, FROST, 75);
    soak(mask, target, LINE / 2, 0.16F, &ice, 190);
}

static void paint_drift(Composer *composer, Canvas *target, Point cell, const Surface *drift)
{
    const Canvas blanket = surface_cell(&composer->textures, drift->id, cell);
    mask_trace(&composer->mask, cell, (Outline){drift->cells, .blur = 0.55F, .wobble = 1});
    soak(&composer->mask, target, -0.2F, 0.2F, &blanket, FULL);
}

/* Cuts a hole in the ground, lined with the face of a wall. */
static void dig(Composer *composer, Canvas *target, Point cell, Outline outline)
{
    mask_trace(&composer->mask, cell, outline);
    fade(&composer->mask, target, -outline.blur, 0, SHADOW, 60);
    fill(&composer->mask, target, -0.1F, 0xffffff, 44);
    fill(&composer->mask, target, -LINE, INK, FULL);
    cover(&composer->mask, target, 0, texture_cell(&composer->textures, TEXTURE_FACE, 0, cell));
}

static void paint_pool(Composer *composer, Canvas *target, Point cell, const Surface *pool)
{
    const Outline outline = {pool->cells, .blur = 0.44F, .wobble = composer->scenery.is_rough ? 0.6F : 0.25F};
    const Canvas water = surface_cell(&composer->textures, pool->id, cell);
    Mask *mask = &composer->mask;
    dig(composer, target, cell, outline);
    fill(mask, target, 0, SHADOW, 110);
    keep_level(composer, cell, outline, BANK_HEIGHT);
    cover(mask, target, 0, water);
    fill(mask, target, 0, FOAM, 150);
    cover(mask, target, LINE * 1.3F, water);
    fill(mask, target, LINE * 1.3F, SHALLOWS, 70);
    mask_paint(mask, target, (Coat){0.13F, 0.2F, &water, .opacity = FULL});
    mask_trace(mask, cell, (Outline){pool->cells, .blur = 1, .wobble = 0.5F});
    fade(mask, target, 0.15F, 1, SHADOW, 80);
}

static void paint_pit(Composer *composer, Canvas *target, Point cell, const Surface *pit)
{
    const Outline outline = {pit->cells, .blur = 0.36F, .wobble = 1};
    const Canvas depths = surface_cell(&composer->textures, pit->id, cell);
    dig(composer, target, cell, outline);
    /* The cliff sinks into the dark by steps. */
    for (int step = 1; step <= 3; step++) {
        keep_level(composer, cell, outline, CLIFF_HEIGHT * (float)step / 3);
        fade(&composer->mask, target, 0.035F * (float)step, 0.07F * (float)step, SHADOW, 50 + step * 25);
    }
    mask_paint(&composer->mask, target, (Coat){0.12F, outline.blur, &depths, .opacity = FULL});
}

void paint_surfaces(Composer *composer, Canvas *target, const Plot *plot)
{
    static void (*const PAINTERS[RELIEFS])(Composer *, Canvas *, Point, const Surface *) = {
        paint_film, paint_glaze, paint_drift, paint_pool, paint_pit};
    for (Relief relief = 0; relief < RELIEFS; relief++) {
        for (int i = 0; i < plot->surface_count; i++) {
            if (plot->surfaces[i].relief == relief) {
                PAINTERS[relief](composer, target, plot->cell, &plot->surfaces[i]);
            }
        }
    }
}

void paint_walls(Composer *composer, Canvas *target, const Plot *plot)
{
    if (plot->walls == 0) {
        return;
    }
    const Point cell = plot->cell;
    Mask *mask = &composer->mask;
    mask_trace(mask, cell, (Outline){plot->walls, .blur = 0.55F, .east = 0.08F, .south = 0.2F});
    fade(mask, target, -0.55F, 0.15F, SHADOW, 165);

    const Outline outline = composer->scenery.is_rough
                                ? (Outline){plot->walls, .blur = 0.33F, .wobble = 0.75F}
                                : (Outline){plot->walls, .blur = 0.21F};
    mask_trace(mask, cell, outline);
    fill(mask, target, -LINE / 2, INK, FULL);
    cover(mask, target, LINE / 2, texture_cell(&composer->textures, TEXTURE_FACE, 0, cell));

    /* As tall as the blur leaves room for. */
    keep_level(composer, cell, outline, outline.blur - 0.97F);
    fade(mask, target, -0.16F, 0, SHADOW, 110);
    fill(mask, target, -LINE / 2, INK, FULL);
    cover(mask, target, LINE / 2, texture_cell(&composer->textures, TEXTURE_RIM, 0, cell));
    fill(mask, target, RIM_WIDTH, INK, FULL);
    cover(mask, target, RIM_WIDTH + LINE * 0.7F, composer->rock);
}

void paint_unknown(Composer *composer, Canvas *target, const Plot *plot)
{
    if (plot->unknown != 0) {
        mask_trace(&composer->mask, plot->cell, (Outline){plot->unknown, .blur = 0.7F, .wobble = 0.4F});
        mask_paint(&composer->mask, target, (Coat){-0.18F, 0.54F, &composer->rock, .opacity = FULL});
    }
}
