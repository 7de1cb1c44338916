/* Loops, cracks and bridges: each is the straight cut that saves the longest walk. */
#include "stages.h"

enum {
    LONGEST_LOOP = 14,
    LONGEST_CRACK = 2,
    LONGEST_BRIDGE = 7,
    LEAST_SAVING = 8,
    ORIGIN_TRIES = 100,
};

typedef struct Shortcut {
    const TerrainDef *through;
    const TerrainDef *made_of;
    int longest;
    int widest;
} Shortcut;

typedef struct Cut {
    Rect cells;
    Direction heading; /* EAST or SOUTH */
    int saving;
} Cut;

static bool is_uncut(const Site *site, const Shortcut *shortcut, Point cell)
{
    return site_at(site, cell) == shortcut->through && site_may_change(site, cell);
}

/* Whether a cut runs along a room or a bank, other than at its two ends. */
static bool is_exposed(const Site *site, const Shortcut *shortcut, Cut cut)
{
    const Rect flanks = cut.heading == EAST
                            ? (Rect){cut.cells.x + 1, cut.cells.y - 1, cut.cells.width - 2, 3}
                            : (Rect){cut.cells.x - 1, cut.cells.y + 1, 3, cut.cells.height - 2};
    FOR_EACH_CELL (cell, flanks) {
        if (site_at(site, cell) != shortcut->through) {
            return true;
        }
    }
    return false;
}

static bool is_landing(const Site *site, Point cell)
{
    return site_is_floor(site, cell) && site_may_change(site, cell) && site_steps(site, cell) != UNREACHED;
}

/* Two cells are at least as far apart as their distances from the origin of `flood` differ. */
static Cut measure_cut(const Site *site, const Shortcut *shortcut, Point from, Direction heading)
{
    const Point first = point_step(from, heading);
    Point end = first;
    int length = 0;
    for (; length < shortcut->longest && is_uncut(site, shortcut, end); length++) {
        end = point_step(end, heading);
    }
    if (length == 0 || !is_landing(site, from) || !is_landing(site, end)) {
        return (Cut){0};
    }
    const int walk = abs(site_steps(site, from) - site_steps(site, end));
    return (Cut){{first.x, first.y, heading == EAST ? length : 1, heading == EAST ? 1 : length},
                 heading,
                 walk - 2 * length};
}

static Cut find_cut(Site *site, const Shortcut *shortcut)
{
    /* The tiny can use every kind of shortcut, so none is made beside another. */
    terrain_fit_mask(&site->layout.terrain, (Mover){.weight = WEIGHT_TINY, .opens_doors = true},
                     shape_rectangle(1, 1), &site->mask);
    Point origin = NOWHERE;
    for (int i = 0; i < ORIGIN_TRIES && !(site_is_floor(site, origin) && site_may_change(site, origin));
         i++) {
        origin = site_random_cell(site, site->inside);
    }
    site_flood(site, origin);
    Cut best = {0};
    FOR_EACH_CELL (from, site->inside) {
        for (Direction heading = EAST; heading <= SOUTH && site_is_floor(site, from); heading++) {
            const Cut cut = measure_cut(site, shortcut, from, heading);
            best = cut.saving > best.saving && !is_exposed(site, shortcut, cut) ? cut : best;
        }
    }
    return best;
}

static void make_cut(Site *site, const Shortcut *shortcut, Cut cut)
{
    const int width = int_min(shortcut->widest, site_random_girth(site));
    const Rect line = cut.cells;
    const Rect area = cut.heading == EAST ? (Rect){line.x, line.y - width / 2, line.width, width}
                                          : (Rect){line.x - width / 2, line.y, width, line.height};
    FOR_EACH_CELL (cell, area) {
        if (site_at(site, cell) == shortcut->through) {
            site_set(site, cell, shortcut->made_of);
        }
    }
}

static void add_some(Site *site, Shortcut shortcut, int wanted)
{
    for (int tries = 2 * wanted; tries > 0 && wanted > 0; tries--) {
        const Cut cut = find_cut(site, &shortcut);
        if (cut.saving >= LEAST_SAVING) {
            make_cut(site, &shortcut, cut);
            wanted--;
        }
    }
}

void add_shortcuts(Site *site)
{
    const Content *content = site->content;
    add_some(site, (Shortcut){content->chasm, content->bridge, LONGEST_BRIDGE, 2}, site->floor->bridges);
    add_some(site, (Shortcut){content->wall, content->floor, LONGEST_LOOP, 3}, site->floor->loops);
    add_some(site, (Shortcut){content->wall, content->crack, LONGEST_CRACK, 1}, site->floor->cracks);
}
