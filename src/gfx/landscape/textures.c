#include "landscape/textures.h"

#include "draw/picture.h"
#include "draw/pixel.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

enum {
    DECAL_VARIANTS = 3,
    NAME_SIZE = 128,
    WORK_A_CELL = 150,
    /* So that the rock shows through, and no one takes it for a creature. */
    FOSSIL_FADE = 160,
};

const TextureRule TEXTURE_RULES[TEXTURE_KINDS] = {
    [TEXTURE_GROUND] = {"floor" SURFACE_ENDING, {4, 4}, .variants = 1},
    [TEXTURE_ROCK] = {"wall-top", {4, 4}, .variants = 1},
    [TEXTURE_FACE] = {"wall-face", {4, 1}, .variants = 1},
    [TEXTURE_RIM] = {"wall-rim", {1, 1}, .variants = 1},
    [TEXTURE_PATCH] = {"floor-patch", {4, 4}, .variants = 3},
    [TEXTURE_LITTER] = {"floor-litter", {4, 4}, .variants = 1},
    [TEXTURE_DRESSING] = {"wall-dressing", {4, 2}, .variants = 1},
    [TEXTURE_GROWTH] = {"wall-growth", {4, 4}, 4, .is_shared = true},
    [TEXTURE_FOSSIL] = {"wall-fossil", {5, 4}, 6, .is_shared = true, .fade = FOSSIL_FADE},
};

/* The caller frees it. */
static Canvas paint_sheet(Textures *textures, const char *sprite, int variant, Extent cells, int turns)
{
    budget_spend(textures->budget, WORK_A_CELL * cells.width * cells.height);
    const Extent size = {cells.width * textures->cell.width, cells.height * textures->cell.height};
    Canvas sheet = turns % 2 == 0 ? canvas_new(size.width, size.height) : canvas_new(size.height, size.width);
    textures->paint(textures->context, (TextureName){textures->scenery, sprite, variant}, &sheet);
    for (int i = 0; i < turns; i++) {
        picture_turn(&sheet);
    }
    return sheet;
}

static const Canvas *picture_for(Textures *textures, const char *sprite, int variant, Extent cells, int turns)
{
    const uint64_t key = hash_text(hash_int(0, variant | turns << 8 | cells.width << 16), sprite);
    Canvas *picture = cache_find(&textures->cache, key);
    if (picture == NULL) {
        Canvas sheet = paint_sheet(textures, sprite, variant, cells, turns);
        picture = cache_add(&textures->cache, key, sizeof *picture);
        *picture = cache_canvas(&textures->cache, picture_size(&sheet));
        canvas_copy(picture, (Point){0, 0}, &sheet);
        canvas_free(&sheet);
    }
    return picture;
}

static Canvas repeated_cell(Textures *textures, const char *sprite, int variant, Extent cells, Point cell)
{
    return picture_cell(picture_for(textures, sprite, variant, cells, 0), textures->cell,
                        (Point){int_wrap(cell.x, cells.width), int_wrap(cell.y, cells.height)});
}

Canvas texture_cell(Textures *textures, TextureKind kind, int variant, Point cell)
{
    return repeated_cell(textures, TEXTURE_RULES[kind].name, variant, TEXTURE_RULES[kind].cells, cell);
}

Canvas surface_cell(Textures *textures, const char *id, Point cell)
{
    char sprite[NAME_SIZE];
    text_print(sprite, sizeof sprite, "%s" SURFACE_ENDING, id);
    return repeated_cell(textures, sprite, 0, TEXTURE_RULES[TEXTURE_GROUND].cells, cell);
}

Canvas decal_cell(Textures *textures, const Decal *decal, Point cell)
{
    const Rect cells = decal->cells;
    const Canvas *picture = picture_for(textures, decal->sprite, (int)(decal->variant % DECAL_VARIANTS),
                                        (Extent){cells.width, cells.height}, decal->turns);
    return picture_cell(picture, textures->cell, (Point){cell.x - cells.x, cell.y - cells.y});
}

static const Tile *cut_overlay(Textures *textures, const TextureRule *rule, int variant, uint64_t key)
{
    Canvas sheet = paint_sheet(textures, rule->name, variant, rule->cells, 0);
    if (rule->fade > 0) {
        FOR_EACH_PIXEL (pixel, &sheet) {
            *pixel = *pixel != PIXEL_CLEAR ? pixel_scale(*pixel, FULL - rule->fade) : PIXEL_CLEAR;
        }
    }
    const Rect cells = {0, 0, rule->cells.width, rule->cells.height};
    Tile *tiles = cache_add(&textures->cache, key, sizeof(Tile) * (size_t)rect_area(cells));
    FOR_EACH_CELL (cell, cells) {
        const Canvas picture = picture_cell(&sheet, textures->cell, cell);
        const int index = cell.y * cells.width + cell.x;
        const Tile whole = {picture, picture_ink(&picture, PIXEL_CLEAR, 0), hash_int(key, index),
                            .is_tintable = true};
        tiles[index] = cache_cropped(&textures->cache, whole);
    }
    canvas_free(&sheet);
    return tiles;
}

const Tile *overlay_cell(Textures *textures, TextureKind kind, int variant, Point cell)
{
    const TextureRule *rule = &TEXTURE_RULES[kind];
    const uint64_t key = hash_int(hash_int(0, (int)kind), variant);
    const Tile *tiles = cache_find(&textures->cache, key);
    tiles = tiles != NULL ? tiles : cut_overlay(textures, rule, variant, key);
    return &tiles[cell.y * rule->cells.width + cell.x];
}
