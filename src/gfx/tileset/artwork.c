#include "underfoot/gfx/artwork.h"

#include "draw/enlarge.h"
#include "tileset/set_files.h"
#include "tileset/tileset_private.h"

#include "underfoot/base/text.h"

enum {
    WIDE = 16,
    HIGH = 9,
    /* A backdrop is drawn at two fifths of its size, within this many times WIDE by HIGH, and then enlarged.
     */
    MOST_UNITS = 48,
    /* Per cent of the way down: what stays in place in a very wide window. */
    HORIZON = 75,
    BACKDROP_COLOR = 0x0e0b1e,
};

const char *artwork_name(Artwork artwork)
{
    static const char *const NAMES[ARTWORK_COUNT] = {"logo", "title_giant", "title_backdrop",
                                                     "victory_backdrop", "death_backdrop"};
    return NAMES[artwork];
}

/* A set of glyphs has no other use for the default's sprites. */
static void borrow_file(Tileset *set, const char *name)
{
    char *path = text_format("%s/" SPRITES_FOLDER "/%s.svg", set->default_path, name);
    sprites_list_files(&set->borrowed, &(Paths){&path, 1, 1});
    free(path);
}

static bool rasterise(Tileset *set, Artwork artwork, Canvas *target)
{
    const Subject subject = {.sprite = artwork_name(artwork)};
    if (sprites_find(&set->own, subject.sprite) == NULL &&
        sprites_find(&set->borrowed, subject.sprite) == NULL) {
        borrow_file(set, subject.sprite);
    }
    const SpriteChoice choice = tileset_choose(set, &subject);
    if (choice.sprite != NULL) {
        sprite_draw(choice, target, false, choice.from == &set->own ? set->scaling : SCALING_SMOOTH);
    }
    return choice.sprite != NULL;
}

/* Returns whether the picture is a new, clear one. */
static bool renew(Tile *kept, Extent size)
{
    if (kept->picture.width == size.width && kept->picture.height == size.height) {
        return false;
    }
    canvas_free(&kept->picture);
    *kept = (Tile){.picture = canvas_new(size.width, size.height)};
    return true;
}

bool artwork_draw(Canvas *canvas, Tileset *set, Artwork artwork, Rect area)
{
    Tile *kept = &set->artwork[artwork];
    if (renew(kept, (Extent){int_max(1, area.width), int_max(1, area.height)}) &&
        rasterise(set, artwork, &kept->picture)) {
        kept->ink = picture_ink(&kept->picture, 0, 0);
    }
    const Paint paint = paint_plain(0);
    tile_draw(canvas, kept, (Point){area.x, area.y}, &paint);
    return kept->ink.width > 0;
}

static void paint_backdrop(Tileset *set, Artwork artwork, int focus, Canvas *target)
{
    const int units = int_max(target->width / WIDE, target->height / HIGH) + 1;
    const int small_units = int_min(units * 2 / 5 + 1, MOST_UNITS);
    Canvas small = canvas_new(WIDE * small_units, HIGH * small_units);
    rasterise(set, artwork, &small);
    picture_flatten(&small, BACKDROP_COLOR);
    const Rect place = {(target->width - WIDE * units) * focus / 100,
                        (target->height - HIGH * units) * HORIZON / 100, WIDE * units, HIGH * units};
    picture_enlarge(target, place, &small);
    canvas_free(&small);
}

void artwork_cover(Canvas *canvas, Tileset *set, Artwork artwork, int focus)
{
    Tile *kept = &set->artwork[artwork];
    if (renew(kept, picture_size(canvas))) {
        paint_backdrop(set, artwork, focus, &kept->picture);
    }
    canvas_copy(canvas, (Point){0, 0}, &kept->picture);
}

void artwork_forget(Tileset *set)
{
    for (int i = 0; i < ARTWORK_COUNT; i++) {
        canvas_free(&set->artwork[i].picture);
        set->artwork[i] = (Tile){0};
    }
}
