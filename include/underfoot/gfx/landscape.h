/* Ground, walls and pools, cut from a tile set's textures to the shape of the map (docs/scenery.md). A cell
 * is composed from what lies around it, unlit, and kept until that changes.
 *
 *     Landscape *landscape = tileset_landscape(set, &scenery, cells_on_screen);
 *     const Tile *tile = landscape_find(landscape, cell, print);
 *     if (tile == NULL) {
 *         tile = landscape_compose(landscape, &plot, print);
 *     }
 */
#ifndef UNDERFOOT_GFX_LANDSCAPE_H
#define UNDERFOOT_GFX_LANDSCAPE_H

#include "underfoot/gfx/tilemap.h"

typedef struct Landscape Landscape;

/* A set's pictures for it are named `scenery-kind`, or `kind` to serve wherever there is no other. */
typedef enum TextureKind {
    TEXTURE_GROUND,
    TEXTURE_ROCK, /* the tops of walls, and all that is unknown */
    TEXTURE_FACE,
    TEXTURE_RIM,
    TEXTURE_PATCH,
    TEXTURE_LITTER,
    TEXTURE_DRESSING,
    TEXTURE_GROWTH, /* in greys, for the scenery to tint */
    TEXTURE_FOSSIL,
    TEXTURE_KINDS,
} TextureKind;

typedef struct TextureRule {
    const char *name;
    Extent cells;
    int variants;   /* that are used */
    bool is_shared; /* one set of them suits every scenery */
    int fade;       /* of FULL */
} TextureRule;

extern const TextureRule TEXTURE_RULES[TEXTURE_KINDS];

/* Follows a terrain's id, in the name of a texture as large as the ground's. */
#define SURFACE_ENDING "-surface"

/* What is the same for all of a floor. */
typedef struct Scenery {
    const char *name;
    uint64_t seed;
    bool is_rough; /* its walls are rock, and not masonry */
    bool is_quiet; /* its decoration is faint */
    Color growth;
} Scenery;

/* Some of the nine cells around one, itself included. */
typedef unsigned Around;

enum {
    AROUND_CELLS = 9,
    AROUND_ALL = (1 << AROUND_CELLS) - 1,
};

/* Each part of `offset` is -1, 0 or 1. */
static inline Around around_bit(Point offset)
{
    return 1U << ((offset.y + 1) * 3 + offset.x + 1);
}

/* In the order in which they are laid. */
typedef enum Relief {
    RELIEF_FILM,  /* a liquid, which stains the ground round it */
    RELIEF_GLAZE, /* ice, which the ground shows through, in a fringe of frost */
    RELIEF_DRIFT, /* snow, plants or embers, which thin out at the edge */
    RELIEF_POOL,  /* has banks and shallows */
    RELIEF_PIT,   /* has cliffs */
    RELIEFS,
} Relief;

/* A terrain that spreads over cells. */
typedef struct Surface {
    const char *id;
    Relief relief;
    Around cells;
} Surface;

/* A sprite that lies on the ground. */
typedef struct Decal {
    const char *sprite;
    Rect cells;
    uint64_t variant;
    Color tint;
    int turns; /* quarters, clockwise */
} Decal;

typedef ARRAY(Decal) Decals;

/* All that one cell's picture depends on. */
typedef struct Plot {
    Point cell;
    Around walls;
    Around unknown;
    Surface surfaces[AROUND_CELLS];
    int surface_count;
    const Tile *floor;    /* takes the place of the ground and its decoration; or NULL */
    bool is_plain;        /* nothing is drawn on it, so it may be littered or dressed */
    const Decals *decals; /* those that miss the cell are passed over */
} Plot;

/* Where a set's picture comes from, from worst to best. */
typedef enum Source {
    SOURCE_NONE,
    SOURCE_BORROWED,
    SOURCE_OWN,
} Source;

/* `print` is a hash of the plot. Returns NULL unless the cell was last composed with the same one. Once the
 * frame's budget is spent, a cell that is already on the screen keeps the picture it had.
 * Tiles are valid until the next call. */
const Tile *landscape_find(Landscape *landscape, Point cell, uint64_t print);
const Tile *landscape_compose(Landscape *landscape, const Plot *plot, uint64_t print);

/* For a cell with nothing but rock around it. */
const Tile *landscape_rock(Landscape *landscape, Point cell);

/* Tells whether some cells hold nothing but rock. */
typedef struct Bedrock {
    bool (*is_unbroken)(const void *context, Rect cells);
    const void *context;
} Bedrock;

/* If the cell's latest tile was that rock, adds the layers of what grows on it or is buried in it. A fossil
 * shows whole or not at all. */
void landscape_add_inlays(Landscape *landscape, Point cell, Bedrock bedrock, Stack *stack);

#endif
