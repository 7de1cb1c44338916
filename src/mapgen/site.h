/* A floor under construction, and the tools that every stage of the work shares. */
#ifndef UNDERFOOT_MAPGEN_SITE_H
#define UNDERFOOT_MAPGEN_SITE_H

#include "underfoot/grid/dijkstra.h"
#include "underfoot/mapgen/layout.h"

#define NOWHERE ((Point){-1, -1})

typedef struct Site {
    const Content *content;
    const FloorDef *floor;
    Rng *rng;
    Layout layout;
    Rect inside; /* all but the border */
    ARRAY(Rect) rooms;
    ARRAY(VaultRef) vaults;
    Points porches;   /* the cells before their ways in */
    Point goal;       /* NOWHERE, unless a vault holds it */
    BitGrid kept;     /* vaults, which later stages leave alone */
    BitGrid taken;    /* by the hero, the goal or a spawn */
    Points reachable; /* by the hero, once the start is settled; in row-major order */

    /* Working memory, which any stage may overwrite. */
    BitGrid mask;
    DijkstraMap *flood;
    DijkstraMap *range; /* where a creature could roam */
} Site;

/* Solid wall inside a border of bedrock. */
Site site_create(const Content *content, const FloorDef *floor, Rng *rng);

/* Frees all but the layout, which it returns. */
Layout site_finish(Site *site);

static inline const TerrainDef *site_at(const Site *site, Point cell)
{
    return terrain_at(&site->layout.terrain, cell);
}

static inline bool site_is_floor(const Site *site, Point cell)
{
    return site_at(site, cell) == site->content->floor;
}

static inline bool site_is_solid(const Site *site, Point cell)
{
    return terrain_is_solid(site_at(site, cell));
}

/* Inside the border, and in no vault. */
static inline bool site_may_change(const Site *site, Point cell)
{
    return rect_contains(site->inside, cell) && !bitgrid_get(&site->kept, cell);
}

/* Both skip the cells that may not change. */
void site_set(Site *site, Point cell, const TerrainDef *terrain);
void site_fill(Site *site, Rect area, const TerrainDef *terrain);

/* A round patch, which up to a diameter of 3 is square. */
void site_blot(Site *site, Point center, int diameter, const TerrainDef *terrain);

int site_count_floor(const Site *site, Rect area);
int site_count_open(const Site *site, Rect area); /* cells that are not solid */

/* Whether the cell and the eight round it are all plain floor. */
bool site_is_clearing(const Site *site, Point cell);

Point site_random_cell(Site *site, Rect area);

/* The width of a passage, from 1 to 3. About half of all passages keep giants out. */
int site_random_girth(Site *site);

/* Sets `mask` to where a hero of normal size can go: through doors, over bridges and by swimming. */
void site_mask_passable(Site *site);

/* The same without water, or anything that can turn into a chasm. */
void site_mask_dry(Site *site);

/* Fills `flood` afresh from one cell, over `mask`. Returns the count of cells reached.
 * No choice may depend on the order of equally distant cells, which the grid layer leaves open. */
int site_flood(Site *site, Point from);

static inline int site_steps(const Site *site, Point cell)
{
    return dijkstra_distance(site->flood, cell);
}

static inline bool is_somewhere(Point cell)
{
    return cell.x >= 0;
}

#endif
