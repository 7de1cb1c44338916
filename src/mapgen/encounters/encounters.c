/* Turns the plan of a chain into cells and spawns. */
#include "encounters.h"

#include "arrange.h"
#include "choose.h"
#include "spawn_fit.h"
#include "spawn_search.h"
#include "stages.h"

enum {
    TRIES_BY_THE_ARENA = 8,
    /* The most steps that picking an item up adds to the walk from the start to the goal. */
    LONGEST_DETOUR = 1,
    KEY_SPREAD = 6,
    LEAST_GROWTH = 4,
    GROWTH_DELAY = 12,
};

static void stamp_chamber(MapBuilder *builder, const Chamber *chamber)
{
    builder_fill(builder, chamber_area(chamber), builder->content->floor);
    if (chamber->role == CHAMBER_START) {
        return;
    }
    Spawns *spawns = &builder->layout.spawns;
    const int first = spawns->count;
    stamp_terrain(builder, &chamber->placement);
    stamp_cast(builder, &chamber->placement, &chamber->cast);
    for (int i = first; i < spawns->count; i++) {
        Spawn *spawn = &spawns->items[i];
        bitgrid_fill(&builder->taken, spawn_extent(spawn->kind, spawn->at));
        spawn->band = is_creature(spawn->kind) && chamber->role != CHAMBER_SIDE ? first + 1 : 0;
    }
    if (chamber->role == CHAMBER_SIDE) {
        bitgrid_fill(&builder->kept, chamber->placement.area);
    }
}

static void stamp_chain(MapBuilder *builder, const Chain *chain)
{
    FOR_EACH (const Chamber, chamber, &chain->chambers) {
        if (chamber->is_laid) {
            stamp_chamber(builder, chamber);
        }
    }
    FOR_EACH (const Link, link, &chain->links) {
        builder_fill(builder, link->cells,
                     link->is_crack ? builder->content->crack : builder->content->floor);
        bitgrid_fill(&builder->taken, link_with_doorsteps(link));
    }
    bitgrid_fill(&builder->taken, rect_around(chain->start, 1));
    if (is_somewhere(builder->goal)) {
        bitgrid_set(&builder->taken, builder->goal, true);
    }
    builder->layout.arena = chamber_area(&chain->chambers.items[chain->arena]);
}

/* Of the cells that the hero could stand on. */
static int count_cut_off(MapBuilder *builder, Point start)
{
    builder_mask_passable(builder);
    int count = -builder_flood(builder, start);
    FOR_EACH_CELL (cell, builder->inside) {
        count += bitgrid_get(&builder->mask, cell);
    }
    return count;
}

/* Keeps off the links and whatever stands in the rooms. Returns false if a patch cut any ground off. */
static bool scatter_round_the_cast(MapBuilder *builder, Point start)
{
    const int cut_off = count_cut_off(builder, start);
    BitGrid side_rooms = bitgrid_create(builder->kept.width, builder->kept.height);
    bitgrid_copy(&side_rooms, &builder->kept);
    bitgrid_unite(&builder->kept, &builder->taken);
    scatter_on_floors(builder);
    bitgrid_copy(&builder->kept, &side_rooms);
    bitgrid_free(&side_rooms);
    return count_cut_off(builder, start) <= cut_off;
}

/* Short of the arena, whose prizes are its own. `flood` must have spread from the start. */
static void list_way(MapBuilder *builder, Point goal)
{
    dijkstra_reset(builder->range, &builder->mask);
    dijkstra_flood(builder->range, &goal, 1);
    const int longest = builder_steps(builder, goal) + LONGEST_DETOUR;
    FOR_EACH (const Point, cell, &builder->reachable) {
        if (dijkstra_distance(builder->range, *cell) <= longest - builder_steps(builder, *cell) &&
            !rect_contains(builder->layout.arena, *cell) && spawn_fits(builder, (Kind){0}, *cell)) {
            array_push(&builder->way, *cell);
        }
    }
}

/* Each lies near the way into its room, so that nobody walks back with it. */
static bool leave_keys(MapBuilder *builder, const Chain *chain)
{
    bool is_whole = true;
    for (int i = 1; i < chain->chambers.count; i++) {
        const Link *link = chain->links.items;
        const Chamber *chamber = &chain->chambers.items[i];
        if (!chamber->is_laid || chamber->placement.vault->key.count == 0) {
            continue;
        }
        while (link->to != i) {
            link++;
        }
        const Kind key = dice_pick(builder->dice, chamber->placement.vault->key);
        builder_mask_passable(builder);
        builder_flood(builder, rect_center(link->cells));
        is_whole &= spawn_nearby(builder, key, 0, KEY_SPREAD);
    }
    return is_whole;
}

/* Dry-shod, and with every prop left where it stands. */
static bool has_clear_way(MapBuilder *builder, Point goal)
{
    builder_mask_dry(builder);
    FOR_EACH (const Spawn, spawn, &builder->layout.spawns) {
        if (is_obstacle(spawn->kind)) {
            bitgrid_set(&builder->mask, spawn->at, false);
        }
    }
    builder_flood(builder, builder->layout.start);
    const Point second = builder->layout.second_stair;
    return builder_steps(builder, goal) != UNREACHED &&
           (builder_at(builder, second)->ground != GROUND_STAIRS ||
            builder_steps(builder, second) != UNREACHED);
}

/* 0 if none stands there. */
static int band_within(const Layout *layout, Rect room)
{
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (spawn->band != 0 && rect_contains(room, spawn->at)) {
            return spawn->band;
        }
    }
    return 0;
}

/* Whatever lands in the arena waits there with the great beast. A giant waits with any room's band, or it
 * would spring the traps and eat the bait before the hero came. */
static void enlist_strays(Layout *layout, const Chain *chain)
{
    FOR_EACH (const Chamber, chamber, &chain->chambers) {
        const Rect room = chamber->is_laid ? chamber_area(chamber) : (Rect){0};
        const int band = band_within(layout, room);
        FOR_EACH (Spawn, spawn, &layout->spawns) {
            if (spawn->band == 0 && is_creature(spawn->kind) && rect_contains(room, spawn->at) &&
                (chamber->role == CHAMBER_ARENA || creature_is_large(spawn->kind.creature))) {
                spawn->band = band;
            }
        }
    }
}

static bool build(MapBuilder *builder, const Chain *chain, bool is_lenient)
{
    stamp_chain(builder, chain);
    if (!scatter_round_the_cast(builder, chain->start) && !is_lenient) {
        return false;
    }
    hang_doors(builder);
    scatter_in_walls(builder);
    const Point goal = place_goal(builder, chain->start, is_lenient);
    if (!is_somewhere(goal) || !(is_lenient || rect_contains(builder->layout.arena, goal))) {
        return false;
    }
    list_way(builder, goal);
    const bool has_keys = leave_keys(builder, chain);
    const bool is_populated = populate(builder, is_lenient);
    enlist_strays(&builder->layout, chain);
    return is_populated && (is_lenient || (has_keys && has_clear_way(builder, goal)));
}

bool attempt_encounters(const Content *content, const FloorDef *floor, Dice *dice, int failures,
                        bool is_lenient, Layout *layout)
{
    /* Other rooms are tried before a much larger map is. */
    const int growth = LEAST_GROWTH + failures * failures / GROWTH_DELAY;
    Chain chain = {0};
    bool is_built =
        (chain_choose(&chain, content, dice, failures) || is_lenient) &&
        chain_arrange(&chain, content, floor, (Leeway){growth, is_lenient, failures >= TRIES_BY_THE_ARENA},
                      &dice->layout);
    if (is_built) {
        FloorDef fitted = *floor;
        fitted.width = chain.bounds.width;
        fitted.height = chain.bounds.height;
        MapBuilder builder = builder_create(content, &fitted, dice);
        is_built = build(&builder, &chain, is_lenient);
        *layout = builder_finish(&builder);
    }
    chain_free(&chain);
    return is_built;
}
