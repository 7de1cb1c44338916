/* Composed cells are kept in a grid as large as the screen, which wraps round as the map scrolls. */
#include "landscape/landscape.h"

#include "landscape/easel.h"
#include "underfoot/base/hash.h"
#include "underfoot/gfx/noise.h"

struct Landscape {
    Easel easel;
    uint64_t print; /* of the scenery and the size of a cell */
    Extent span;
    Tile *slots; /* one has no pixels until it is used */
    Tile rock;
};

Landscape *landscape_create(TexturePainter *paint, void *context)
{
    Landscape *landscape = NEW(Landscape, 1);
    landscape->easel.textures = (Textures){paint, .context = context};
    return landscape;
}

static void free_slots(Landscape *landscape)
{
    for (int i = 0; i < landscape->span.width * landscape->span.height; i++) {
        canvas_free(&landscape->slots[i].picture);
    }
    free(landscape->slots);
}

static void clear_easel(Easel *easel)
{
    cache_clear(&easel->textures.cache);
    mask_free(&easel->mask);
    mask_free(&easel->spare);
}

void landscape_free(Landscape *landscape)
{
    if (landscape != NULL) {
        free_slots(landscape);
        clear_easel(&landscape->easel);
        free(landscape);
    }
}

void landscape_prepare(Landscape *landscape, const Scenery *scenery, Extent cell, Extent span)
{
    Easel *easel = &landscape->easel;
    const int details = cell.width | cell.height << 12 | scenery->is_rough << 24 | scenery->is_quiet << 25;
    const uint64_t print = hash_text(hash_int(scenery->seed, details), scenery->name);
    const bool is_new = print != landscape->print;
    if (is_new) {
        clear_easel(easel);
        landscape->print = print;
        easel->textures.cell = cell;
        easel->mask = mask_create(cell);
        easel->spare = mask_create(cell);
    }
    easel->scenery = *scenery;
    easel->textures.scenery = scenery->name;
    if (is_new || span.width > landscape->span.width || span.height > landscape->span.height) {
        free_slots(landscape);
        landscape->span = span;
        landscape->slots = NEW(Tile, span.width * span.height);
    }
}

static Tile *slot_for(const Landscape *landscape, Point cell)
{
    const Extent span = landscape->span;
    return &landscape->slots[int_wrap(cell.y, span.height) * span.width + int_wrap(cell.x, span.width)];
}

static uint64_t tile_print(const Landscape *landscape, Point cell, uint64_t print)
{
    return noise_hash(landscape->print + print, cell);
}

const Tile *landscape_find(const Landscape *landscape, Point cell, uint64_t print)
{
    const Tile *slot = slot_for(landscape, cell);
    return slot->print == tile_print(landscape, cell, print) ? slot : NULL;
}

static void paint_ground(Easel *easel, Canvas *target, const Plot *plot)
{
    canvas_fill(target, target->clip, 0xff000000U);
    const Canvas ground = texture_cell(&easel->textures, TEXTURE_GROUND, 0, plot->cell);
    const Paint paint = paint_plain(0xffffff);
    tile_draw(target, plot->floor != NULL ? plot->floor : &(Tile){ground, .ink = ground.clip}, (Point){0, 0},
              &paint);
    if (plot->floor == NULL) {
        paint_patches(easel, target, plot);
        paint_litter(easel, target, plot);
    }
}

const Tile *landscape_compose(Landscape *landscape, const Plot *plot, uint64_t print)
{
    Easel *easel = &landscape->easel;
    Tile *slot = slot_for(landscape, plot->cell);
    Canvas picture = slot->picture;
    if (picture.pixels == NULL) {
        picture = canvas_new(easel->textures.cell.width, easel->textures.cell.height);
    }
    paint_ground(easel, &picture, plot);
    paint_decals(easel, &picture, plot);
    paint_surfaces(easel, &picture, plot);
    paint_walls(easel, &picture, plot);
    paint_dressing(easel, &picture, plot);
    paint_unknown(easel, &picture, plot);
    *slot = (Tile){picture, picture.clip, tile_print(landscape, plot->cell, print), .is_opaque = true};
    return slot;
}

const Tile *landscape_rock(Landscape *landscape, Point cell)
{
    const Canvas picture = texture_cell(&landscape->easel.textures, TEXTURE_ROCK, 0, cell);
    landscape->rock = (Tile){picture, picture.clip, tile_print(landscape, cell, 0), .is_opaque = true};
    return &landscape->rock;
}
