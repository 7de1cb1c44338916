/* A tile set turns a subject, such as "the top-left cell of an ogre", into a tile of the current cell size.
 * It is a glyph sheet, a font, or a folder with any of those, sprites/ and tileset.yaml (docs/tilesets.md).
 *
 *     Tileset *set = tileset_load(path, shipped_folder, &problems);
 *     const Extent cell = tileset_zoom(set, 40);
 *     const Subject ogre = {.sprite = "ogre", .glyph = 'O', .shape = shape, .cell = {1, 0}};
 *     tile_draw(&frame, tileset_tile(set, &ogre), at, &paint);
 *
 * Loading reads and checks every file of a user's set. The default set's many sprites and rigs are each read
 * when first needed, and one that fails then is drawn as a glyph, or without its rig. */
#ifndef UNDERFOOT_GFX_TILESET_H
#define UNDERFOOT_GFX_TILESET_H

#include "underfoot/gfx/landscape.h"
#include "underfoot/gfx/pose.h"
#include "underfoot/gfx/tile.h"
#include "underfoot/grid/shape.h"

#define TILESET_DEFAULT "illustrated"

enum {
    CELL_MIN_HEIGHT = 8,
    CELL_MAX_HEIGHT = 256,
};

typedef struct Tileset Tileset;

/* The sprite is the first that exists of look-sprite-sides, look-sprite, sprite-sides and sprite, with the
 * sides spelt in the order "nesw": "cellar-wall-ew". A missing piece is made by turning one that exists.
 * With no sprite at all, the glyph is drawn. Members that do not apply stay zero. */
typedef struct Subject {
    const char *sprite;  /* "ogre", "wall", "serpent-limb"; NULL asks for the glyph */
    const char *look;    /* of the region: "cellar" */
    Sides sides;         /* those on which it joins its like */
    bool is_limb;        /* as a glyph, it is a line that runs to those sides */
    bool is_mirrored;    /* a sprite is drawn east for west; a glyph never is */
    bool faces_west;     /* as it is drawn, so that it leans the right way */
    bool is_cameo;       /* for tileset_icon: only its face, if its rig says where that is */
    unsigned char glyph; /* in CP437 */
    Shape shape;         /* the footprint of a large body */
    Point cell;          /* which cell of the footprint, from its top-left */
    uint64_t variant;    /* any hash, such as of the position: picks among "floor", "floor.2", "floor.3"... */
    const Pose *pose;    /* for tileset_figure and tileset_icon; NULL is at rest */
} Subject;

/* A posed subject, cut into cells so that each can have its own light.
 *
 *     const Figure *figure = tileset_figure(set, &subject);
 *     FOR_EACH_CELL (cell, figure->cells) {
 *         tile_draw(&frame, figure_tile(figure, cell), corner_of(point_add(body_at, cell)), &paint);
 *     }
 */
typedef struct Figure {
    Rect cells;        /* from the footprint's top-left: the footprint, and all that the picture overhangs */
    const Tile *tiles; /* in row-major order; one that is clear has no ink */
    bool is_glyph;     /* a glyph takes no pose */
    bool shows_breaks; /* the picture itself shows every part that the pose says is broken */
    bool is_pending;   /* it is clear for now: see tileset_budget */
} Figure;

static inline const Tile *figure_tile(const Figure *figure, Point cell)
{
    return &figure->tiles[(cell.y - figure->cells.y) * figure->cells.width + cell.x - figure->cells.x];
}

/* Where a part is drawn, in a picture of that size at rest: the middle of the piece that has its name, or
 * else of the first that comes or goes with it. Returns false if there is no such piece. */
bool tileset_find_part(Tileset *set, const Subject *subject, Extent size, const char *part, Point *place);

/* `shipped` is assets/tilesets, whose sets supply what this one lacks. Returns NULL after adding a problem.
 */
Tileset *tileset_load(const char *path, const char *shipped, Problems *problems);
void tileset_free(Tileset *set);

/* If it is the default set, reads and checks now what loading left for later. For those who edit that set. */
bool tileset_check_default(Tileset *set, Problems *problems);

/* Whether it holds atlases or loose pictures, from which its sprites can be chosen. */
bool tileset_has_atlases(const Tileset *set);

/* Those met in drawing since the last call, for the caller to free. Each is met only once. */
Problems tileset_take_problems(Tileset *set);

/* Which names the game has a use for. */
typedef struct NameTests {
    const void *context;
    bool (*is_sprite)(const void *context, const char *name);
    bool (*is_part)(const void *context, const char *sprite, const char *name);
    bool (*is_attack)(const void *context, const char *sprite, const char *name);
} NameTests;

/* Warns of each name that fails its test. The default set's files pass, as content may use only some. */
void tileset_check_names(const Tileset *set, const NameTests *tests, Problems *problems);

/* The same for the rig of one sprite, in any set. */
void tileset_check_rig(const Tileset *set, const char *sprite, const NameTests *tests, Problems *problems);

/* Cells come in the sizes that suit the set: they keep their shape, and pixel art grows by whole multiples.
 * Makes the one nearest to `height` current, and returns it. Cheap when that changes nothing. */
Extent tileset_zoom(Tileset *set, int height);

/* Never NULL, and cheap enough to call for each cell of each frame. Valid until the cell size changes. */
const Tile *tileset_tile(Tileset *set, const Subject *subject);

/* Whether it has no sprite. Draws nothing to find out. */
bool tileset_is_glyph(Tileset *set, const Subject *subject);

/* Starts a frame. A limit spreads what is seen for the first time over a few frames, so set one only if
 * another frame is sure to follow. Until their turn, cells of the landscape stay as they were, and the
 * figures and icons of puppets are clear. */
void tileset_budget(Tileset *set, bool is_limited);

/* The subject in its pose, whatever its `cell`. Never NULL, and valid until the next call. */
const Figure *tileset_figure(Tileset *set, const Subject *subject);

/* Of the subject's sprite, which must be named. */
Source tileset_source(Tileset *set, const Subject *subject);

/* At the current cell size, and for up to `span` cells at once. NULL if the set has no ground or no rock. */
Landscape *tileset_landscape(Tileset *set, const Scenery *scenery, Extent span);

/* The whole subject, centred in a tile of any size, and shrunk if its pose overhangs that. Valid until the
 * next call. */
const Tile *tileset_icon(Tileset *set, const Subject *subject, Extent size);

#endif
