/* Places a floor's roster. Places are drawn from flooded cells, so the hero can reach all of them. */
#include "spawn.h"
#include "stages.h"

enum {
    /* Of this many places, a creature or an item takes the one farthest from the others. */
    SPREAD_TRIES = 3,
    /* Company starts within about this many of the cells nearest to its leader. */
    NEARBY_CELLS = 50,
    GIANT_ELBOW_ROOM = 1,
};

static const Point NOWHERE = {-1, -1};

static bool is_giant(Kind kind)
{
    return kind.creature != NULL && creature_cell_count(kind.creature) > 1;
}

static bool is_in_the_open(const Site *site, Rect body, int margin)
{
    const Rect area = rect_grow(body, margin);
    FOR_EACH_CELL (cell, area) {
        if (site_is_solid(site, cell)) {
            return false;
        }
    }
    return true;
}

/* What a place must offer. */
typedef struct Search {
    Kind kind;
    int margin; /* clear of walls all round */
    int roam;   /* if set, `flood` has been reset to where the creature fits */
} Search;

static bool suits(Site *site, Search search, Point at)
{
    const Rect extent = spawn_extent(search.kind, at);
    if (!spawn_fits(site, search.kind, at) || bitgrid_any(&site->kept, extent) ||
        spawn_threatens(site, search.kind, at, site->layout.start) ||
        !is_in_the_open(site, extent, search.margin)) {
        return false;
    }
    if (search.roam == 0) {
        return true;
    }
    /* A region that was flooded before was too small, and floods no cells now. */
    dijkstra_flood(site->flood, &at, 1);
    return dijkstra_flooded_count(site->flood) >= search.roam;
}

/* The first place that suits among the cells of a flood, going round from the one at `first`. */
static Point find_place(Site *site, Search search, const DijkstraMap *cells, int first)
{
    const int count = dijkstra_flooded_count(cells);
    if (search.roam > 0) {
        const CreatureDef *creature = search.kind.creature;
        terrain_fit_mask(&site->layout.terrain, creature_mover(creature, creature->size),
                         creature->size.shape, &site->mask);
        dijkstra_reset(site->flood, &site->mask);
    }
    for (int i = 0; i < count; i++) {
        const Point at = dijkstra_flooded_cell(cells, (first + i) % count);
        if (suits(site, search, at)) {
            return at;
        }
    }
    return NOWHERE;
}

/* To the start or the nearest spawn of the same sort, squared. */
static int loneliness(const Site *site, Kind kind, Point at)
{
    int nearest = kind.creature != NULL ? point_distance_squared(at, site->layout.start) : INT_MAX;
    FOR_EACH (const Spawn, spawn, &site->layout.spawns) {
        if ((spawn->kind.item == NULL) == (kind.item == NULL)) {
            nearest = int_min(nearest, point_distance_squared(at, spawn->at));
        }
    }
    return nearest;
}

static Point find_lonely_place(Site *site, Kind kind, int roam)
{
    const bool swims = kind.creature != NULL && kind.creature->moves == GAIT_SWIM;
    const bool is_solid_giant = is_giant(kind) && kind.creature->limbs.kind == LIMBS_NONE;
    const Search search = {kind, is_solid_giant ? GIANT_ELBOW_ROOM : 0, is_giant(kind) || swims ? roam : 0};
    Point best = NOWHERE;
    for (int i = 0; i < SPREAD_TRIES; i++) {
        const int first =
            (int)(rng_next(site->rng) % (uint64_t)int_max(1, dijkstra_flooded_count(site->from_start)));
        const Point at = find_place(site, search, site->from_start, first);
        if (point_equal(at, NOWHERE)) {
            break;
        }
        if (i == 0 || loneliness(site, kind, at) > loneliness(site, kind, best)) {
            best = at;
        }
    }
    return best;
}

/* `flood` has spread from the leader. */
static Point find_place_nearby(Site *site, Kind kind, int margin, int cells)
{
    return find_place(site, (Search){.kind = kind, .margin = margin}, site->flood,
                      rng_below(site->rng, cells));
}

static void place_nearby(Site *site, Kind kind, int margin, int cells)
{
    const Point at = find_place_nearby(site, kind, margin, cells);
    if (!point_equal(at, NOWHERE)) {
        spawn_add(site, kind, at);
    }
}

static void place_company(Site *site, Company company)
{
    for (int left = range_draw(company.count, site->rng); left > 0; left--) {
        const Kind kind = picks_draw(company.pick, site->rng);
        place_nearby(site, kind, kind.item != NULL, NEARBY_CELLS);
    }
}

/* A trap goes wherever an item could lie. */
static void lay_traps(Site *site, const Scatter *traps)
{
    for (int left = range_draw(traps->count, site->rng); left > 0; left--) {
        const Point at = find_place_nearby(site, (Kind){0}, 1, 2 * NEARBY_CELLS);
        site_set(site, at, traps->terrain);
    }
}

static void place_followers(Site *site, const Encounter *encounter, Spawn leader)
{
    const int pack = range_draw(encounter->pack, site->rng);
    if (pack == 1 &&
        encounter->escort.count.high + encounter->reward.count.high + encounter->traps.count.high == 0) {
        return;
    }
    site_mask_passable(site);
    site_flood(site, site->flood, leader.at);
    for (int i = 1; i < pack; i++) {
        place_nearby(site, leader.kind, 0, 4 * pack);
    }
    place_company(site, encounter->escort);
    place_company(site, encounter->reward);
    lay_traps(site, &encounter->traps);
}

/* Returns false if a giant found no room. */
static bool place_encounter(Site *site, const Encounter *encounter)
{
    for (int left = range_draw(encounter->count, site->rng); left > 0; left--) {
        const Kind kind = picks_draw(encounter->pick, site->rng);
        const Point at = find_lonely_place(site, kind, encounter->roam);
        if (point_equal(at, NOWHERE)) {
            return !is_giant(kind);
        }
        spawn_add(site, kind, at);
        Spawn *leader = &site->layout.spawns.items[site->layout.spawns.count - 1];
        leader->is_great_beast = encounter == &site->floor->great_beast;
        place_followers(site, encounter, *leader);
    }
    return true;
}

bool populate(Site *site)
{
    bool is_whole = place_encounter(site, &site->floor->great_beast);
    FOR_EACH (const Encounter, encounter, &site->floor->spawns) {
        is_whole &= place_encounter(site, encounter);
    }
    return is_whole;
}
