#include "tileset/sprites.h"

#include "draw/enlarge.h"
#include "image/image.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    KEPT_MAX_SIDE = 1024, /* a larger bitmap is shrunk as it is read, to bound memory */
};

/* Ignores letter case. */
static uint64_t name_key(const char *name, size_t length)
{
    uint64_t key = 0;
    for (size_t i = 0; i < length; i++) {
        key = hash_int(key, tolower((unsigned char)name[i]));
    }
    return key;
}

static void add(Sprites *sprites, const char *name, size_t length, const char *path, Sprite sprite)
{
    sprite.name = text_format("%.*s", (int)length, name);
    sprite.path = text_format("%s", path);
    *(int *)cache_add(&sprites->by_name, name_key(name, length), sizeof(int)) = sprites->all.count;
    array_push(&sprites->all, sprite);
}

void sprites_add(Sprites *sprites, const char *name, const char *path, Sprite sprite)
{
    add(sprites, name, strlen(name), path, sprite);
}

const Sprite *sprites_find(const Sprites *sprites, const char *name)
{
    const int *index = cache_find(&sprites->by_name, name_key(name, strlen(name)));
    return index == NULL ? NULL : &sprites->all.items[*index];
}

const Sprite *sprites_find_numbered(const Sprites *sprites, const char *name, int number)
{
    char numbered[SPRITE_NAME_SIZE];
    text_print(numbered, sizeof numbered, "%s.%d", name, number);
    return sprites_find(sprites, numbered);
}

/* Variants count from 1, which has no number in its name. */
static const Sprite *find_variant(const Sprites *sprites, const char *name, int variant)
{
    return variant == 1 ? sprites_find(sprites, name) : sprites_find_numbered(sprites, name, variant);
}

static Canvas read_bitmap(const char *path, Bytes bytes, Problems *problems)
{
    Canvas picture = image_decode(path, bytes, problems);
    if (int_max(picture.width, picture.height) <= KEPT_MAX_SIDE) {
        return picture;
    }
    const Extent size = size_fit(picture_size(&picture), (Extent){KEPT_MAX_SIDE, KEPT_MAX_SIDE});
    Canvas shrunk = canvas_new(size.width, size.height);
    picture_resample(&shrunk, &picture, SCALING_SMOOTH);
    canvas_free(&picture);
    return shrunk;
}

bool sprite_read(Sprite *sprite, Problems *problems)
{
    Bytes bytes;
    if (sprite->is_unread && format_read(sprite->path, &bytes, problems)) {
        if (format_of(bytes) == FORMAT_SVG) {
            sprite->svg = svg_open(sprite->path, bytes, problems);
        } else {
            sprite->picture = read_bitmap(sprite->path, bytes, problems);
            free(bytes.data);
        }
    }
    sprite->is_unread = false;
    return sprite_is_svg(sprite) || sprite->picture.pixels != NULL;
}

void sprites_list_files(Sprites *sprites, const Paths *files)
{
    for (int i = 0; i < files->count; i++) {
        const char *name = path_name(files->items[i]);
        add(sprites, name, (size_t)(strrchr(name, '.') - name), files->items[i], (Sprite){.is_unread = true});
    }
}

void sprites_warn_of_blanks(const Sprites *sprites, Problems *problems)
{
    FOR_EACH (const Sprite, sprite, &sprites->all) {
        /* All of a puppet may be in its pieces. */
        const bool may_be_blank = sprite->rig != NULL && sprite->rig->pieces.count > IMPLIED_PIECES;
        if (!may_be_blank && !sprite->is_unread &&
            (sprite_is_svg(sprite) ? svg_is_blank(&sprite->svg) : picture_is_blank(&sprite->picture))) {
            problems_warn(problems, sprite->path, sprite->line, "the sprite '%s' is blank: it draws nothing",
                          sprite->name);
        }
    }
}

void sprites_free(Sprites *sprites)
{
    FOR_EACH (Sprite, sprite, &sprites->all) {
        free(sprite->svg.text.data);
        free(sprite->name);
        free(sprite->path);
        free(sprite->rig_path);
        canvas_free(&sprite->picture);
    }
    array_free(&sprites->all);
    array_free(&sprites->clips);
    cache_clear(&sprites->by_name);
    arena_free(&sprites->arena);
}

int sprites_smallest_bitmap(const Sprites *sprites)
{
    int smallest = 0;
    FOR_EACH (const Sprite, sprite, &sprites->all) {
        const int side = int_max(sprite->picture.width, sprite->picture.height);
        if (side > 0 && !sprite->is_piece && (smallest == 0 || side < smallest)) {
            smallest = side;
        }
    }
    return smallest;
}

void sprite_name(char name[SPRITE_NAME_SIZE], const char *look, const char *sprite, Sides sides)
{
    char letters[STRAIGHT_DIRECTIONS + 1] = "";
    for (Direction side = NORTH; side <= WEST; side++) {
        if (sides_include(sides, side)) {
            letters[strlen(letters)] = "nesw"[side];
        }
    }
    const bool has_look = look != NULL && look[0] != '\0';
    text_print(name, SPRITE_NAME_SIZE, "%s%s%s%s%s", has_look ? look : "", has_look ? "-" : "", sprite,
               sides != 0 ? "-" : "", letters);
}

static SpriteChoice choose_piece(const Sprites *sprites, const char *look, const Subject *subject,
                                 Sides sides)
{
    char name[SPRITE_NAME_SIZE];
    sprite_name(name, look, subject->sprite, sides);
    SpriteChoice choice = {.from = sprites};
    while (find_variant(sprites, name, choice.variants + 1) != NULL) {
        choice.variants++;
    }
    if (choice.variants > 0) {
        choice.sprite = find_variant(sprites, name, (int)(subject->variant % (uint64_t)choice.variants) + 1);
    }
    return choice;
}

static SpriteChoice choose_in_look(const Sprites *sprites, const char *look, const Subject *subject)
{
    Sides sides = subject->sides;
    for (int turns = 0; turns < STRAIGHT_DIRECTIONS && sides != 0; turns++) {
        SpriteChoice choice = choose_piece(sprites, look, subject, sides);
        if (choice.sprite != NULL) {
            choice.turns = turns;
            return choice;
        }
        sides = (sides >> 1 | sides << (STRAIGHT_DIRECTIONS - 1)) & SIDES_ALL;
    }
    return choose_piece(sprites, look, subject, 0);
}

SpriteChoice sprites_choose(const Sprites *sprites, const Subject *subject)
{
    if (subject->sprite == NULL) {
        return (SpriteChoice){0};
    }
    SpriteChoice choice = choose_in_look(sprites, subject->look, subject);
    if (choice.sprite == NULL) {
        choice = choose_in_look(sprites, NULL, subject);
    }
    /* A head or a limb that is joined to nothing is best shown as an end. */
    if (choice.sprite == NULL && subject->sides == 0) {
        choice = choose_piece(sprites, NULL, subject, 1U << NORTH);
    }
    return choice;
}

/* A copy to free: of a bitmap at its own size, or of an SVG at the size that suits the room. */
static Canvas rasterise(const Sprite *sprite, Extent room)
{
    if (sprite_is_svg(sprite)) {
        return svg_rasterise(&sprite->svg, room);
    }
    return sprite->picture.pixels != NULL ? canvas_clone(&sprite->picture) : (Canvas){0};
}

void sprite_draw(SpriteChoice choice, Canvas *target, bool must_fill, Scaling scaling)
{
    const Extent room = picture_size(target);
    Canvas picture =
        rasterise(choice.sprite, choice.turns % 2 == 0 ? room : (Extent){room.height, room.width});
    if (picture.pixels == NULL) {
        return;
    }
    if (choice.sprite->is_mirrored) {
        picture_mirror(&picture);
    }
    for (int i = 0; i < choice.turns; i++) {
        picture_turn(&picture);
    }
    const bool fills = must_fill || picture_is_opaque(&picture);
    Canvas place = picture_middle(target, fills ? room : size_fit(picture_size(&picture), room));
    if (scaling == SCALING_SMOOTH && place.width > picture.width && place.height > picture.height) {
        picture_enlarge(&place, canvas_bounds(&place), &picture);
    } else {
        picture_resample(&place, &picture, scaling);
    }
    canvas_free(&picture);
}
