/* A subject is rasterised whole, the first time that any cell of it is asked for, and then cut into tiles. */
#include "tileset/tileset_private.h"

#include "underfoot/base/hash.h"

enum {
    ICONS_MAX_PIXELS = 1 << 20
};

typedef struct TileBlock {
    int variants; /* of its sprite; 0 for a glyph */
    Tile tiles[]; /* in row-major order */
} TileBlock;

/* Covers all that changes the whole picture but the variant. */
static uint64_t subject_key(const Subject *subject)
{
    const int details = subject->glyph | (int)subject->sides << 8 | subject->is_limb << 12 |
                        subject->is_mirrored << 13 | subject->shape.width << 16 | subject->shape.height << 24;
    uint64_t key = hash_u64(hash_int(0, details), subject->shape.bits);
    key = subject->sprite == NULL ? key : hash_text(key, subject->sprite);
    return subject->look == NULL ? key : hash_text(key, subject->look);
}

static SpriteChoice choose_sprite(const Tileset *set, const Subject *subject)
{
    const SpriteChoice own = sprites_choose(&set->own, subject);
    return own.sprite != NULL ? own : sprites_choose(&set->borrowed, subject);
}

static const TileBlock *add_block(Tileset *set, const Subject *subject, uint64_t key)
{
    const Rect cells = shape_bounds(subject->shape, (Point){0, 0});
    Canvas whole =
        cache_canvas(&set->blocks, (Extent){cells.width * set->cell.width, cells.height * set->cell.height});
    const SpriteChoice choice = choose_sprite(set, subject);
    Shape tintable = {0};
    if (choice.sprite != NULL) {
        sprite_draw(choice, &whole, subject->sides != 0, set->scaling);
        if (subject->is_mirrored) {
            picture_mirror(&whole);
        }
    } else {
        tintable = glyphs_draw_subject(&set->glyphs, &whole, set->cell, subject);
    }
    TileBlock *block =
        cache_add(&set->blocks, key, sizeof(TileBlock) + sizeof(Tile) * (size_t)(cells.width * cells.height));
    block->variants = choice.variants;
    FOR_EACH_CELL (cell, cells) {
        Tile *tile = &block->tiles[cell.y * cells.width + cell.x];
        *tile = picture_to_tile(picture_cell(&whole, set->cell, cell));
        tile->is_glyph = choice.sprite == NULL;
        tile->is_tintable = shape_has(tintable, cell);
    }
    return block;
}

static const TileBlock *block_for(Tileset *set, const Subject *subject, uint64_t key)
{
    const TileBlock *block = cache_find(&set->blocks, key);
    return block != NULL ? block : add_block(set, subject, key);
}

const Tile *tileset_tile(Tileset *set, const Subject *subject)
{
    Subject wanted = *subject;
    wanted.variant = 0;
    if (wanted.shape.bits == 0) {
        wanted.shape = (Shape){.bits = 1, .width = 1, .height = 1};
    }
    const uint64_t key = subject_key(&wanted);
    const TileBlock *block = block_for(set, &wanted, key);
    if (block->variants > 1) {
        wanted.variant = subject->variant % (uint64_t)block->variants;
        block = wanted.variant == 0 ? block : block_for(set, &wanted, hash_u64(key, wanted.variant));
    }
    const Point cell = {int_clamp(wanted.cell.x, 0, wanted.shape.width - 1),
                        int_clamp(wanted.cell.y, 0, wanted.shape.height - 1)};
    return &block->tiles[cell.y * wanted.shape.width + cell.x];
}

const Figure *tileset_figure(Tileset *set, const Subject *subject)
{
    Subject corner = *subject;
    corner.cell = (Point){0, 0};
    const Tile *tiles = tileset_tile(set, &corner);
    const Rect cells = {0, 0, int_max(1, subject->shape.width), int_max(1, subject->shape.height)};
    set->figure = (Figure){.cells = cells, .tiles = tiles, .is_glyph = tiles->is_glyph};
    return &set->figure;
}

static Tile draw_icon(Tileset *set, const Subject *subject, Canvas picture)
{
    const SpriteChoice choice = choose_sprite(set, subject);
    if (choice.sprite != NULL) {
        sprite_draw(choice, &picture, false, set->scaling);
        if (subject->is_mirrored) {
            picture_mirror(&picture);
        }
        return picture_to_tile(picture);
    }
    Canvas place =
        picture_middle(&picture, size_fit_scaled(set->native, picture_size(&picture), set->scaling));
    Subject single = *subject;
    single.shape = shape_rectangle(1, 1);
    const Shape tintable = glyphs_draw_subject(&set->glyphs, &place, picture_size(&place), &single);
    Tile tile = picture_to_tile(picture);
    tile.is_glyph = true;
    tile.is_tintable = tintable.bits != 0;
    return tile;
}

const Tile *tileset_icon(Tileset *set, const Subject *subject, Extent size)
{
    const Extent room = {int_max(1, size.width), int_max(1, size.height)};
    const uint64_t key =
        hash_int(hash_int(hash_u64(subject_key(subject), subject->variant), room.width), room.height);
    Tile *icon = cache_find(&set->icons, key);
    if (icon == NULL) {
        if (set->icons.pixels > ICONS_MAX_PIXELS) {
            cache_clear(&set->icons);
        }
        icon = cache_add(&set->icons, key, sizeof *icon);
        *icon = draw_icon(set, subject, cache_canvas(&set->icons, room));
    }
    return icon;
}
