/* The generators that cut lakes, a canal or rifts through another's work. */
#include "generators.h"

enum {
    LAKE_LENGTH = 9,
    SWELL_PERCENT = 35,
};

typedef struct River {
    const TerrainDef *terrain;
    Range width;
    int bank;  /* cells of floor on either side */
    int bends; /* per cent of its length at which it changes course */
    Point source;
    Direction heading;
    int length;
} River;

/* The same stream gives the same course, so a river can be cut twice: first wider, for its banks. */
static void cut_course(MapBuilder *builder, Rng rng, River river, int margin, const TerrainDef *terrain)
{
    const Point sideways = point_step((Point){0, 0}, river.heading == EAST ? SOUTH : EAST);
    Point at = river.source;
    int width = range_draw(river.width, &rng);
    int drift = 0;
    for (int i = 0; i < river.length; i++) {
        builder_fill_disc(builder, at, width + 2 * margin, terrain);
        if (rng_percent(&rng, river.bends)) {
            drift = rng_between(&rng, -1, 1);
        }
        if (rng_percent(&rng, SWELL_PERCENT)) {
            width = int_clamp(width + rng_between(&rng, -1, 1), river.width.low, river.width.high);
        }
        const Point drifted = point_add(at, (Point){sideways.x * drift, sideways.y * drift});
        at = point_step(rect_contains(rect_grow(builder->inside, -4), drifted) ? drifted : at, river.heading);
    }
}

static void cut_river(MapBuilder *builder, River river)
{
    const Rng course = {.key = rng_next(builder->rng)};
    cut_course(builder, course, river, river.bank, builder->content->floor);
    cut_course(builder, course, river, 0, river.terrain);
}

/* From edge to edge, starting between `low` and `high` per cent of the way along the first. */
static void cut_across(MapBuilder *builder, River river, int low, int high)
{
    const Rect area = builder->inside;
    const int percent = rng_between(builder->rng, low, high);
    river.source = river.heading == EAST ? (Point){area.x, area.y + area.height * percent / 100}
                                         : (Point){area.x + area.width * percent / 100, area.y};
    river.length = river.heading == EAST ? area.width : area.height;
    cut_river(builder, river);
}

static void flood_lake(MapBuilder *builder, Rect area)
{
    const Point source = builder_random_cell(builder, area);
    cut_river(builder, (River){builder->content->water, {6, 11}, 1, 60, source, EAST, LAKE_LENGTH});
    const Point islet = builder_random_cell(builder, (Rect){source.x, source.y - 1, LAKE_LENGTH, 3});
    builder_fill_disc(builder, islet, rng_between(builder->rng, 2, 3), builder->content->floor);
}

void generate_flooded(MapBuilder *builder)
{
    const Rect shore = rect_grow(builder->inside, -6);
    const int leeway = int_max(1, shore.width / 2 - LAKE_LENGTH);
    generate_caves(builder);
    cut_across(builder, (River){builder->content->water, {2, 3}, .bends = 35, .heading = EAST}, 30, 70);
    flood_lake(builder, (Rect){shore.x, shore.y, leeway, shore.height});
    flood_lake(builder, (Rect){rect_center(shore).x, shore.y, leeway, shore.height});
}

void generate_canals(MapBuilder *builder)
{
    cut_across(builder, (River){builder->content->water, {3, 3}, .bank = 2, .heading = EAST}, 40, 60);
    generate_rooms(builder);
}

void generate_chasms(MapBuilder *builder)
{
    const River rift = {builder->content->chasm, {2, 6}, .bank = 2, .bends = 35, .heading = SOUTH};
    generate_burrows(builder);
    cut_across(builder, rift, 22, 38);
    cut_across(builder, rift, 62, 78);
}
