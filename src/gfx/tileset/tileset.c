/* A subject is rasterised whole, the first time that any cell of it is asked for, and then cut into tiles. */
#include "tileset/posing.h"

#include "draw/pixel.h"
#include "tileset/cameo.h"
#include "underfoot/base/hash.h"

enum {
    WORK_A_FRAME = 4200,
    ICONS_MAX_PIXELS = 1 << 20,
    LARGEST_ICONS_KEPT = 4, /* besides those, so that the portraits of one screen fit in a large window */
    FAINT = FULL / 2,       /* an overhang no stronger than this may be cut off an icon */
};

typedef struct TileBlock {
    int variants; /* of its sprite; 0 for a glyph */
    Tile tiles[]; /* in row-major order */
} TileBlock;

static const TileBlock *add_block(Tileset *set, const Subject *subject, uint64_t key)
{
    const Rect cells = shape_bounds(subject->shape, (Point){0, 0});
    Canvas whole =
        cache_canvas(&set->blocks, (Extent){cells.width * set->cell.width, cells.height * set->cell.height});
    const SpriteChoice choice = tileset_choose(set, subject);
    Shape tintable = {0};
    if (choice.sprite != NULL && choice.sprite->rig != NULL) {
        PosedPicture posed = posing_draw(set, subject, picture_size(&whole), 0);
        canvas_copy(&whole, (Point){0, 0}, &posed.picture);
        canvas_free(&posed.picture);
    } else if (choice.sprite != NULL) {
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
    wanted.pose = NULL;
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

void tileset_forget_drawn(Tileset *set)
{
    cache_clear(&set->sources);
    cache_clear(&set->blocks);
    cache_clear(&set->icons);
    cache_clear(&set->figures);
    cache_clear(&set->cutouts);
}

bool tileset_is_glyph(Tileset *set, const Subject *subject)
{
    return tileset_choose(set, subject).sprite == NULL;
}

void tileset_budget(Tileset *set, bool is_limited)
{
    set->budget = (Budget){is_limited, WORK_A_FRAME};
}

static void draw_posed_icon(Tileset *set, const Subject *subject, Canvas *picture)
{
    const Extent room = picture_size(picture);
    PosedPicture posed = posing_draw(set, subject, room, int_max(room.width, room.height));
    const Rect shown = rect_union((Rect){posed.corner.x, posed.corner.y, room.width, room.height},
                                  picture_ink(&posed.picture, PIXEL_CLEAR, FAINT));
    const Canvas source = canvas_part(&posed.picture, shown);
    Canvas place = picture_middle(picture, size_fit(picture_size(&source), room));
    picture_resample(&place, &source, SCALING_SMOOTH);
    canvas_free(&posed.picture);
}

static Tile draw_icon(Tileset *set, const Subject *subject, Canvas picture)
{
    const SpriteChoice choice = tileset_choose(set, subject);
    if (cameo_is_shown(set, subject)) {
        cameo_draw(set, subject, &picture);
        return picture_to_tile(picture);
    }
    if (choice.sprite != NULL && (choice.sprite->rig != NULL || subject->pose != NULL)) {
        draw_posed_icon(set, subject, &picture);
        return picture_to_tile(picture);
    }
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
    uint64_t key =
        hash_int(hash_int(hash_u64(subject_key(subject), subject->variant), room.width), room.height);
    key = subject->pose != NULL ? pose_key(key, subject->pose) : key;
    Tile *icon = cache_find(&set->icons, key);
    if (icon == NULL) {
        const Extent stage = cameo_is_shown(set, subject) ? cameo_stage(set, subject, room) : room;
        if (!posing_prepare(set, subject, stage, SHOWING_ICON)) {
            static const Tile PENDING = {0};
            return &PENDING;
        }
        if (set->icons.pixels > ICONS_MAX_PIXELS + LARGEST_ICONS_KEPT * set->largest_icon) {
            cache_clear(&set->icons);
            set->largest_icon = 0;
        }
        const size_t pixels = (size_t)room.width * (size_t)room.height;
        set->largest_icon = pixels > set->largest_icon ? pixels : set->largest_icon;
        icon = cache_add(&set->icons, key, sizeof *icon);
        *icon = draw_icon(set, subject, cache_canvas(&set->icons, room));
    }
    return icon;
}
