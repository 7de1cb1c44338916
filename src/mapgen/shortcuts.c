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

static bool is_uncut(const MapBuilder *builder, const Shortcut *shortcut, Point cell)
{
    return builder_at(builder, cell) == shortcut->through && builder_may_change(builder, cell);
}

/* Whether a cut runs along a room or a bank, other than at its two ends. */
static bool is_exposed(const MapBuilder *builder, const Shortcut *shortcut, Cut cut)
{
    const Rect flanks = cut.heading == EAST
                            ? (Rect){cut.cells.x + 1, cut.cells.y - 1, cut.cells.width - 2, 3}
                            : (Rect){cut.cells.x - 1, cut.cells.y + 1, 3, cut.cells.height - 2};
    FOR_EACH_CELL (cell, flanks) {
        if (builder_at(builder, cell) != shortcut->through) {
            return true;
        }
    }
    return false;
}

static bool is_landing(const MapBuilder *builder, Point cell)
{
    return builder_is_floor(builder, cell) && builder_may_change(builder, cell) &&
           builder_steps(builder, cell) != UNREACHED;
}

/* Two cells are at least as far apart as their distances from the origin of `flood` differ. */
static Cut measure_cut(const MapBuilder *builder, const Shortcut *shortcut, Point from, Direction heading)
{
    const Point first = point_step(from, heading);
    Point end = first;
    int length = 0;
    for (; length < shortcut->longest && is_uncut(builder, shortcut, end); length++) {
        end = point_step(end, heading);
    }
    if (length == 0 || !is_landing(builder, from) || !is_landing(builder, end)) {
        return (Cut){0};
    }
    const int walk = abs(builder_steps(builder, from) - builder_steps(builder, end));
    return (Cut){{first.x, first.y, heading == EAST ? length : 1, heading == EAST ? 1 : length},
                 heading,
                 walk - 2 * length};
}

static Cut find_cut(MapBuilder *builder, const Shortcut *shortcut)
{
    /* The tiny can use every kind of shortcut, so none is made beside another. */
    terrain_fit_mask(&builder->layout.terrain, TINY_HERO, shape_rectangle(1, 1), &builder->mask);
    Point origin = NOWHERE;
    for (int i = 0;
         i < ORIGIN_TRIES && !(builder_is_floor(builder, origin) && builder_may_change(builder, origin));
         i++) {
        origin = builder_random_cell(builder, builder->inside);
    }
    builder_flood(builder, origin);
    Cut best = {0};
    FOR_EACH_CELL (from, builder->inside) {
        for (Direction heading = EAST; heading <= SOUTH && builder_is_floor(builder, from); heading++) {
            const Cut cut = measure_cut(builder, shortcut, from, heading);
            best = cut.saving > best.saving && !is_exposed(builder, shortcut, cut) ? cut : best;
        }
    }
    return best;
}

static void make_cut(MapBuilder *builder, const Shortcut *shortcut, Cut cut)
{
    const int width = int_min(shortcut->widest, builder_random_passage_width(builder));
    const Rect line = cut.cells;
    const Rect area = cut.heading == EAST ? (Rect){line.x, line.y - width / 2, line.width, width}
                                          : (Rect){line.x - width / 2, line.y, width, line.height};
    FOR_EACH_CELL (cell, area) {
        if (builder_at(builder, cell) == shortcut->through) {
            builder_set(builder, cell, shortcut->made_of);
        }
    }
}

static void add_some(MapBuilder *builder, Shortcut shortcut, int wanted)
{
    for (int tries = 2 * wanted; tries > 0 && wanted > 0; tries--) {
        const Cut cut = find_cut(builder, &shortcut);
        if (cut.saving >= LEAST_SAVING) {
            make_cut(builder, &shortcut, cut);
            wanted--;
        }
    }
}

void add_shortcuts(MapBuilder *builder)
{
    const Content *content = builder->content;
    add_some(builder, (Shortcut){content->chasm, content->bridge, LONGEST_BRIDGE, 2},
             builder->floor->bridges);
    add_some(builder, (Shortcut){content->wall, content->floor, LONGEST_LOOP, 3}, builder->floor->loops);
    add_some(builder, (Shortcut){content->wall, content->crack, LONGEST_CRACK, 1}, builder->floor->cracks);
}
