/* Composed cells are kept in a grid as large as the screen, which wraps round as the map scrolls. */
#include "landscape/landscape.h"

#include "landscape/composer.h"
#include "underfoot/base/hash.h"
#include "underfoot/gfx/noise.h"

enum {
    GROUND_WORK = 15,
    OUTLINE_WORK = 60, /* of the walls, of a surface, or of the unknown */
};

typedef struct Slot {
    Tile tile;        /* has no pixels until a cell is composed */
    uint64_t shown;   /* a hash of the cell that it last gave a picture of */
    bool showed_rock; /* in place of the tile */
    Inlays inlays;
    uint64_t inlaid; /* a hash of the cell that those are of */
} Slot;

struct Landscape {
    Composer composer;
    uint64_t print; /* of the scenery and the size of a cell */
    Extent span;
    Slot *slots;
    Tile rock;
};

Landscape *landscape_create(TexturePainter *paint, void *context, Budget *budget)
{
    Landscape *landscape = NEW(Landscape, 1);
    landscape->composer.textures = (Textures){paint, .context = context, .budget = budget};
    return landscape;
}

static void free_slots(Landscape *landscape)
{
    for (int i = 0; i < landscape->span.width * landscape->span.height; i++) {
        canvas_free(&landscape->slots[i].tile.picture);
    }
    free(landscape->slots);
}

static void clear_easel(Composer *composer)
{
    cache_clear(&composer->textures.cache);
    mask_free(&composer->mask);
    mask_free(&composer->spare);
    canvas_free(&composer->rock);
}

void landscape_free(Landscape *landscape)
{
    if (landscape != NULL) {
        free_slots(landscape);
        clear_easel(&landscape->composer);
        free(landscape);
    }
}

void landscape_prepare(Landscape *landscape, const Scenery *scenery, Extent cell, Extent span)
{
    Composer *composer = &landscape->composer;
    const int details = cell.width | cell.height << 12 | scenery->is_rough << 24 | scenery->is_quiet << 25;
    /* A set that replaces another is made before that is freed, so the address tells them apart. */
    const uint64_t painter = hash_u64(scenery->seed + scenery->growth, (uintptr_t)composer->textures.context);
    const uint64_t print = hash_text(hash_int(painter, details), scenery->name);
    const bool is_new = print != landscape->print;
    if (is_new) {
        clear_easel(composer);
        landscape->print = print;
        composer->textures.cell = cell;
        composer->mask = mask_create(cell);
        composer->spare = mask_create(cell);
        composer->rock = canvas_new(cell.width, cell.height);
    }
    composer->scenery = *scenery;
    composer->textures.scenery = scenery->name;
    if (is_new || span.width > landscape->span.width || span.height > landscape->span.height) {
        free_slots(landscape);
        landscape->span = span;
        landscape->slots = NEW(Slot, span.width * span.height);
    }
}

static Slot *slot_for(const Landscape *landscape, Point cell)
{
    const Extent span = landscape->span;
    return &landscape->slots[int_wrap(cell.y, span.height) * span.width + int_wrap(cell.x, span.width)];
}

static uint64_t tile_print(const Landscape *landscape, Point cell, uint64_t print)
{
    return noise_hash(landscape->print + print, cell);
}

static const Tile *show_tile(const Landscape *landscape, Point cell)
{
    Slot *slot = slot_for(landscape, cell);
    slot->shown = tile_print(landscape, cell, 0);
    slot->showed_rock = false;
    return &slot->tile;
}

const Tile *landscape_find(Landscape *landscape, Point cell, uint64_t print)
{
    const Slot *slot = slot_for(landscape, cell);
    if (slot->tile.print == tile_print(landscape, cell, print)) {
        return show_tile(landscape, cell);
    }
    if (budget_is_spent(landscape->composer.textures.budget) &&
        slot->shown == tile_print(landscape, cell, 0)) {
        return slot->showed_rock ? landscape_rock(landscape, cell) : &slot->tile;
    }
    return NULL;
}

static void paint_ground(Composer *composer, Canvas *target, const Plot *plot)
{
    canvas_fill(target, target->clip, 0xff000000U);
    const Canvas ground = texture_cell(&composer->textures, TEXTURE_GROUND, 0, plot->cell);
    const Paint paint = paint_plain(0xffffff);
    tile_draw(target, plot->floor != NULL ? plot->floor : &(Tile){ground, .ink = ground.clip}, (Point){0, 0},
              &paint);
    if (plot->floor == NULL) {
        paint_patches(composer, target, plot);
        paint_litter(composer, target, plot);
    }
}

const Tile *landscape_compose(Landscape *landscape, const Plot *plot, uint64_t print)
{
    Composer *composer = &landscape->composer;
    Tile *tile = &slot_for(landscape, plot->cell)->tile;
    const Extent size = composer->textures.cell;
    Canvas picture = tile->picture.pixels != NULL ? tile->picture : canvas_new(size.width, size.height);
    if (plot->walls != 0 || plot->unknown != 0) {
        paint_rock(composer, &composer->rock, plot->cell);
    }
    paint_ground(composer, &picture, plot);
    paint_decals(composer, &picture, plot);
    paint_surfaces(composer, &picture, plot);
    paint_walls(composer, &picture, plot);
    paint_dressing(composer, &picture, plot);
    paint_unknown(composer, &picture, plot);
    const int outlines = plot->surface_count + (plot->walls != 0) + (plot->unknown != 0);
    budget_spend(composer->textures.budget, GROUND_WORK + OUTLINE_WORK * outlines);
    *tile = (Tile){picture, picture.clip, tile_print(landscape, plot->cell, print), .is_opaque = true};
    return show_tile(landscape, plot->cell);
}

const Tile *landscape_rock(Landscape *landscape, Point cell)
{
    const Canvas picture = texture_cell(&landscape->composer.textures, TEXTURE_ROCK, 0, cell);
    Slot *slot = slot_for(landscape, cell);
    slot->shown = tile_print(landscape, cell, 0);
    slot->showed_rock = true;
    landscape->rock = (Tile){picture, picture.clip, slot->shown, .is_opaque = true};
    return &landscape->rock;
}

/* They are laid on afresh at each drawing, since a picture for each such cell would be most of the memory. */
void landscape_add_inlays(Landscape *landscape, Point cell, Bedrock bedrock, Stack *stack)
{
    Slot *slot = slot_for(landscape, cell);
    const uint64_t print = tile_print(landscape, cell, 0);
    if (!slot->showed_rock ||
        (slot->inlaid != print && budget_is_spent(landscape->composer.textures.budget))) {
        return;
    }
    if (slot->inlaid != print) {
        slot->inlays = inlays_at(&landscape->composer, cell);
        slot->inlaid = print;
    }
    const Inlays *inlays = &slot->inlays;
    if (inlays->growth.tile != NULL) {
        stack->layers[stack->count++] = inlays->growth;
    }
    if (inlays->fossil.tile != NULL && bedrock.is_unbroken(bedrock.context, rect_grow(inlays->bed, 1))) {
        stack->layers[stack->count++] = inlays->fossil;
    }
}
