/* Patches, litter, wall dressing and what is in the rock, placed by a hash of the seed and the cell; and
 * decals. */
#include "landscape/composer.h"

#include "underfoot/gfx/noise.h"

enum {
    PATCH_SPACING = 4, /* each square of this many cells a side may start one */
    PATCH_PERCENT = 72,
    LITTER_PERCENT = 17,
    DRESSING_PERCENT = 68, /* of every other cell */
    GROWTH_PERCENT = 70,
    FOSSIL_PERCENT = 50,
};

/* Each plot of rock of this size may hold one of them. */
static const Extent FOSSIL_PLOT = {12, 7};
static const Extent GROWTH_PLOT = {5, 5};

/* A few independent draws from one hash. */
typedef struct Dice {
    uint64_t bits;
} Dice;

static Dice dice_for(const Composer *composer, TextureKind kind, Point place)
{
    return (Dice){noise_hash(composer->scenery.seed + kind, place)};
}

static int roll(Dice *dice, int sides)
{
    const int result = (int)(dice->bits % (uint64_t)sides);
    dice->bits /= (uint64_t)sides;
    return result;
}

static void lay(const Composer *composer, Canvas *target, const Tile *tile, Color tint)
{
    Paint paint = paint_plain(tint);
    paint.opacity /= composer->scenery.is_quiet ? 3 : 1;
    tile_draw(target, tile, (Point){0, 0}, &paint);
}

static void lay_texture(Composer *composer, Canvas *target, TextureKind kind, int variant, Point cell)
{
    lay(composer, target, overlay_cell(&composer->textures, kind, variant, cell), 0xffffff);
}

void paint_patches(Composer *composer, Canvas *target, const Plot *plot)
{
    const TextureRule *rule = &TEXTURE_RULES[TEXTURE_PATCH];
    const Rect squares = {int_divide_down(plot->cell.x, PATCH_SPACING) - 1,
                          int_divide_down(plot->cell.y, PATCH_SPACING) - 1, 2, 2};
    FOR_EACH_CELL (square, squares) {
        Dice dice = dice_for(composer, TEXTURE_PATCH, square);
        Rect patch = {.width = rule->cells.width, .height = rule->cells.height};
        patch.x = square.x * PATCH_SPACING + roll(&dice, PATCH_SPACING);
        patch.y = square.y * PATCH_SPACING + roll(&dice, PATCH_SPACING);
        /* The last variant is an ornament, which is never near enough to another to overlap it. */
        const bool is_ornament = int_wrap(square.x, 2) == 0 && int_wrap(square.y, 2) == 0;
        if (roll(&dice, 100) < PATCH_PERCENT && rect_contains(patch, plot->cell)) {
            lay_texture(composer, target, TEXTURE_PATCH,
                        is_ornament ? rule->variants - 1 : roll(&dice, rule->variants - 1),
                        point_sub(plot->cell, (Point){patch.x, patch.y}));
        }
    }
}

/* Perhaps lays one cell of a sheet. */
static void scatter(Composer *composer, Canvas *target, TextureKind kind, Point cell, int percent)
{
    Dice dice = dice_for(composer, kind, cell);
    if (roll(&dice, 100) < percent) {
        const int column = roll(&dice, TEXTURE_RULES[kind].cells.width);
        lay_texture(composer, target, kind, 0,
                    (Point){column, roll(&dice, TEXTURE_RULES[kind].cells.height)});
    }
}

void paint_litter(Composer *composer, Canvas *target, const Plot *plot)
{
    if (plot->is_plain && !composer->scenery.is_quiet) {
        scatter(composer, target, TEXTURE_LITTER, plot->cell, LITTER_PERCENT);
    }
}

void paint_decals(Composer *composer, Canvas *target, const Plot *plot)
{
    FOR_EACH (const Decal, decal, plot->decals) {
        if (rect_contains(decal->cells, plot->cell)) {
            const Canvas picture = decal_cell(&composer->textures, decal, plot->cell);
            lay(composer, target, &(Tile){picture, picture.clip, .is_tintable = true}, decal->tint);
        }
    }
}

void paint_dressing(Composer *composer, Canvas *target, const Plot *plot)
{
    const Around stretch = around_bit((Point){-1, 0}) | around_bit((Point){0, 0}) | around_bit((Point){1, 0});
    const bool shows_face = (plot->walls & (stretch | around_bit((Point){0, 1}))) == stretch;
    if (plot->is_plain && shows_face && int_wrap(plot->cell.x, 2) == 0) {
        scatter(composer, target, TEXTURE_DRESSING, plot->cell, DRESSING_PERCENT);
    }
}

/* The part of a picture that lies in one cell of the rock. */
typedef struct Inlay {
    bool exists;
    int variant;
    Point cell;
} Inlay;

/* Neighbouring plots take different variants, so that no two alike are seen together. */
static Inlay inlay_at(const Composer *composer, TextureKind kind, Extent plot, int percent, Point cell)
{
    const TextureRule *rule = &TEXTURE_RULES[kind];
    const int row = int_divide_down(cell.y, plot.height);
    /* Rows are staggered like bricks. */
    cell.x += row * plot.width / 2;
    const Point place = {int_divide_down(cell.x, plot.width), row};
    Dice dice = dice_for(composer, kind, place);
    Point within = {cell.x - place.x * plot.width, cell.y - place.y * plot.height};
    within.x -= roll(&dice, plot.width - rule->cells.width + 1);
    within.y -= roll(&dice, plot.height - rule->cells.height + 1);
    const bool is_covered = rect_contains((Rect){0, 0, rule->cells.width, rule->cells.height}, within);
    const int first = (int)(composer->scenery.seed % (uint64_t)rule->variants);
    return (Inlay){is_covered && roll(&dice, 100) < percent && !composer->scenery.is_quiet,
                   int_wrap(first + place.x + 3 * row, rule->variants), within};
}

static Layer layer_of(Composer *composer, TextureKind kind, Inlay inlay, Color tint)
{
    const Tile *tile =
        inlay.exists ? overlay_cell(&composer->textures, kind, inlay.variant, inlay.cell) : NULL;
    return (Layer){tile != NULL && tile->ink.width > 0 ? tile : NULL, tint};
}

static Layer growth_at(Composer *composer, Point cell)
{
    const Inlay growth = inlay_at(composer, TEXTURE_GROWTH, GROWTH_PLOT, GROWTH_PERCENT, cell);
    return layer_of(composer, TEXTURE_GROWTH, growth, composer->scenery.growth);
}

Inlays inlays_at(Composer *composer, Point cell)
{
    const Inlay fossil = inlay_at(composer, TEXTURE_FOSSIL, FOSSIL_PLOT, FOSSIL_PERCENT, cell);
    const Extent size = TEXTURE_RULES[TEXTURE_FOSSIL].cells;
    const Rect bed = {cell.x - fossil.cell.x, cell.y - fossil.cell.y, size.width, size.height};
    const Layer growth = growth_at(composer, cell);
    return (Inlays){growth, layer_of(composer, TEXTURE_FOSSIL, fossil, 0xffffff), bed};
}

/* It is for cells beside open ground, where no fossil lies. */
void paint_rock(Composer *composer, Canvas *target, Point cell)
{
    const Canvas bare = texture_cell(&composer->textures, TEXTURE_ROCK, 0, cell);
    canvas_copy(target, (Point){0, 0}, &bare);
    const Layer growth = growth_at(composer, cell);
    if (growth.tile != NULL) {
        lay(composer, target, growth.tile, growth.tint);
    }
}
