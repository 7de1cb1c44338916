/* A floor under construction, and the tools that every stage of the work shares. */
#ifndef UNDERFOOT_MAPGEN_BUILDER_H
#define UNDERFOOT_MAPGEN_BUILDER_H

#include "dice.h"

#include "underfoot/grid/dijkstra.h"
#include "underfoot/mapgen/layout.h"

#define NOWHERE ((Point){-1, -1})

typedef ARRAY(VaultRef) VaultRefs;

typedef struct MapBuilder {
    const Content *content;
    const FloorDef *floor;
    Dice *dice;
    Rng *rng; /* the layout's, of the dice */
    Layout layout;
    Rect inside; /* all but the border */
    ARRAY(Rect) rooms;
    VaultRefs vaults;
    Points porches;   /* the cells before their ways in */
    Point goal;       /* NOWHERE until it is settled, unless a vault holds it */
    BitGrid kept;     /* vaults, which later stages leave alone */
    BitGrid taken;    /* by the hero, the goal or a spawn */
    Points reachable; /* by the hero, once the start is settled; in row-major order */
    Points way;       /* where items are best left; empty if anywhere will do */

    /* Working memory, which any stage may overwrite. */
    BitGrid mask;
    DijkstraMap *flood;
    DijkstraMap *range; /* where a creature could roam */
} MapBuilder;

/* Solid wall inside a border of bedrock. */
MapBuilder builder_create(const Content *content, const FloorDef *floor, Dice *dice);

/* Frees all but the layout, which it returns. */
Layout builder_finish(MapBuilder *builder);

static inline const TerrainDef *builder_at(const MapBuilder *builder, Point cell)
{
    return terrain_at(&builder->layout.terrain, cell);
}

static inline bool builder_is_floor(const MapBuilder *builder, Point cell)
{
    return builder_at(builder, cell) == builder->content->floor;
}

static inline bool builder_is_solid(const MapBuilder *builder, Point cell)
{
    return terrain_is_solid(builder_at(builder, cell));
}

/* Inside the border, and in no vault. */
static inline bool builder_may_change(const MapBuilder *builder, Point cell)
{
    return rect_contains(builder->inside, cell) && !bitgrid_get(&builder->kept, cell);
}

/* Both skip the cells that may not change. */
void builder_set(MapBuilder *builder, Point cell, const TerrainDef *terrain);
void builder_fill(MapBuilder *builder, Rect area, const TerrainDef *terrain);

/* A round patch, which up to a diameter of 3 is square. */
void builder_fill_disc(MapBuilder *builder, Point center, int diameter, const TerrainDef *terrain);

int builder_count_floor(const MapBuilder *builder, Rect area);
int builder_count_open(const MapBuilder *builder, Rect area); /* cells that are not solid */

/* Whether the cell and the eight round it are all plain floor. */
bool builder_is_clearing(const MapBuilder *builder, Point cell);

Point builder_random_cell(MapBuilder *builder, Rect area);

/* The width of a passage, from 1 to 3. About half of all passages keep giants out. */
int builder_random_passage_width(MapBuilder *builder);

/* Sets `mask` to where a hero of normal size can go: through doors, over bridges and by swimming. */
void builder_mask_passable(MapBuilder *builder);

/* The same without water, or anything that can turn into a chasm. */
void builder_mask_dry(MapBuilder *builder);

/* Fills `flood` afresh from one cell, over `mask`. Returns the count of cells reached.
 * No choice may depend on the order of equally distant cells, which the grid layer leaves open. */
int builder_flood(MapBuilder *builder, Point from);

static inline int builder_steps(const MapBuilder *builder, Point cell)
{
    return dijkstra_distance(builder->flood, cell);
}

static inline bool is_somewhere(Point cell)
{
    return cell.x >= 0;
}

#endif
