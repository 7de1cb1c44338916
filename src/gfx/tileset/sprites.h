/* The named pictures of one set. A zeroed Sprites is empty and ready to use. */
#ifndef UNDERFOOT_GFX_TILESET_SPRITES_H
#define UNDERFOOT_GFX_TILESET_SPRITES_H

#include "draw/cache.h"
#include "rig/rig.h"
#include "sheet/sheet.h"
#include "svg/svg.h"
#include "underfoot/base/file.h"
#include "underfoot/gfx/tileset.h"

enum {
    SPRITE_NAME_SIZE = 256
};

typedef struct Sprite {
    Svg svg; /* one of these two is set, once it has been read */
    Canvas picture;
    char *name;
    char *path; /* of its own file, or of the options that name it */
    int line;
    char *rig_path; /* NULL if it has no such file, or once that has been read */
    const Rig *rig; /* NULL for a still picture */
    bool is_piece;  /* of another sprite */
    bool is_mirrored;
    bool is_unread; /* its own file is */
} Sprite;

static inline bool sprite_is_svg(const Sprite *sprite)
{
    return sprite->svg.text.data != NULL;
}

typedef struct Sprites {
    ARRAY(Sprite) all;
    Cache by_name;       /* of indexes into `all` */
    const Rig *bare_rig; /* for the sprites that have none */
    ClipSets clips;      /* that the rigs may borrow */
    Arena arena;         /* of the rigs */
} Sprites;

/* One of the set's sprites, to change. */
static inline Sprite *sprites_edit(Sprites *sprites, const Sprite *sprite)
{
    return &sprites->all.items[sprite - sprites->all.items];
}

typedef struct SpriteChoice {
    const Sprite *sprite; /* NULL if the set has none for the subject */
    const Sprites *from;
    int variants; /* that it was picked from */
    int turns;    /* quarters, clockwise */
} SpriteChoice;

/* Each file is named after its sprite. None is opened. */
void sprites_list_files(Sprites *sprites, const Paths *files);

/* Reads its picture, the first time. Returns whether it has one. */
bool sprite_read(Sprite *sprite, Problems *problems);

/* Hides any earlier sprite of that name. */
void sprites_add(Sprites *sprites, const char *name, const char *path, Sprite sprite);

/* An SVG has to be drawn to tell. */
void sprites_warn_of_blanks(const Sprites *sprites, Problems *problems);

void sprites_free(Sprites *sprites);

/* The longer side of the smallest bitmap, or 0 if there is none. */
int sprites_smallest_bitmap(const Sprites *sprites);

/* "look-sprite-sides", without the parts that are NULL or empty. */
void sprite_name(char name[SPRITE_NAME_SIZE], const char *look, const char *sprite, Sides sides);

/* Both return NULL if there is none. A numbered one is named as "ogre-walk.2" is. */
const Sprite *sprites_find(const Sprites *sprites, const char *name);
const Sprite *sprites_find_numbered(const Sprites *sprites, const char *name, int number);

SpriteChoice sprites_choose(const Sprites *sprites, const Subject *subject);

/* A sprite keeps its shape, centred in the target, unless it `must_fill` it or is opaque, as ground is. */
void sprite_draw(SpriteChoice choice, Canvas *target, bool must_fill, Scaling scaling);

#endif
