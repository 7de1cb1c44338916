#include "bots/errand.h"

#include "bots/appraise.h"

#include "underfoot/base/hash.h"

enum {
    /* Turns on one floor, after which the way down comes before all else. */
    LONGEST_STAY = 1200,
    LONGEST_SWIM = 4,
    /* In steps: how far one who hurries goes for an item, and one who camps for a corridor. */
    NEAR = 5,
    /* A place off the paths counts as this much further than the hero's. */
    ASTRAY = 2,
    /* From this boldness it is taken to be dithering between two routes, and keeps to one. */
    DITHERING = 12,
    SPARE_TURNS = 20,
};

Errand errand_create(const Style *style, const View *view)
{
    const int width = view->terrain->width;
    const int height = view->terrain->height;
    return (Errand){.style = style,
                    .depth = view->depth,
                    .arrived_at = view->turn,
                    .stays = NEW(int, width *height),
                    .traveller = traveller_create(),
                    .fits = bitgrid_create(width, height),
                    .paths = bitgrid_create(width, height),
                    .map = dijkstra_create(width, height)};
}

void errand_free(Errand *errand)
{
    free(errand->stays);
    array_free(&errand->foes);
    array_free(&errand->prizes_tried);
    traveller_free(errand->traveller);
    array_free(&errand->places);
    bitgrid_free(&errand->fits);
    bitgrid_free(&errand->paths);
    dijkstra_free(errand->map);
}

int errand_distance(const Errand *errand, Point at)
{
    const int distance = bitgrid_get(&errand->paths, at) ? dijkstra_reach(errand->map, at) : UNREACHED;
    return distance == UNREACHED ? errand->distance + ASTRAY : distance;
}

/* Paths keep to dry, safe and empty ground. */
static void draw_paths(Errand *errand, const View *view)
{
    const TerrainMap *map = view->terrain;
    const Mover mover = view->hero.mover;
    const Shape shape = view->hero.body.size.shape;
    terrain_fit_mask(map, mover, shape, &errand->fits);
    bitgrid_copy(&errand->paths, &errand->fits);
    for (int i = 1; i <= content_count(map->content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = map->content->terrain_by_index[i];
        const bool swamps = terrain->ground == GROUND_WATER && mover_is_low(mover) && view->perks.fins == 0;
        const bool is_unsafe = swamps || terrain_burns(terrain, mover) || terrain_yields_to(terrain, mover);
        if (map->planes[i].words != NULL && (is_unsafe || terrain->ground == GROUND_STAIRS)) {
            bitgrid_exclude_all(&errand->paths, shape, &map->planes[i]);
        }
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        body_exclude(&errand->paths, shape, &carcass->body);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        body_exclude(&errand->paths, shape, &prop->body);
    }
    bitgrid_set(&errand->paths, view->hero.body.at, true);
}

/* Returns false if no path leads to any of them. */
static bool head_for(Errand *errand, const View *view, const Point *goals, int count)
{
    dijkstra_reset(errand->map, &errand->paths);
    dijkstra_start(errand->map, goals, count, 0);
    errand->distance = dijkstra_reach(errand->map, view->hero.body.at);
    return errand->distance != UNREACHED;
}

/* The route in `places` may swim or hack, so its steps are added to the paths. */
static bool follow_route(Errand *errand, const View *view)
{
    Point from = view->hero.body.at;
    FOR_EACH (const Point, to, &errand->places) {
        const Point corners[] = {{from.x, to->y}, {to->x, from.y}};
        bool brushes_prop = false;
        bitgrid_set(&errand->paths, *to, true);
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const CreatureView *body = view_body_at(view, corners[i]);
            brushes_prop |= body != NULL && body->def->is_prop;
            bitgrid_set(&errand->paths, corners[i], true);
        }
        from = *to;
        /* Any farther, and the way through the prop would look the shorter. */
        if (brushes_prop) {
            break;
        }
    }
    errand->bound_for = from;
    return head_for(errand, view, &from, 1);
}

static bool is_corridor(const BitGrid *fits, Point at)
{
    return (!bitgrid_get(fits, point_step(at, NORTH)) && !bitgrid_get(fits, point_step(at, SOUTH))) ||
           (!bitgrid_get(fits, point_step(at, EAST)) && !bitgrid_get(fits, point_step(at, WEST)));
}

/* A corridor helps against several who are coming, for as long as they keep coming. */
static bool camp(Errand *errand, const View *view)
{
    int hunters = 0;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        hunters += is_alert(creature) && !body_is_large(&creature->body);
    }
    if (!errand->style->camps || hunters < 2 || errand->boldness > NEAR) {
        return false;
    }
    errand->places.count = 0;
    FOR_EACH_CELL (at, rect_around(view->hero.body.at, NEAR)) {
        if (bitgrid_get(&errand->paths, at) && is_corridor(&errand->fits, at)) {
            array_push(&errand->places, at);
        }
    }
    return head_for(errand, view, errand->places.items, errand->places.count) && errand->distance <= NEAR;
}

static bool pursue(Errand *errand, const View *view, bool is_seen)
{
    const Shape shape = view->hero.body.size.shape;
    errand->places.count = 0;
    FOR_EACH (Foe, foe, &errand->foes) {
        if (!foe->is_quarry || foe->patience == 0 || foe->is_seen != is_seen) {
            continue;
        }
        foe->patience--;
        const Rect beside = shape_places_beside(shape, foe->cells);
        FOR_EACH_CELL (at, beside) {
            if (bitgrid_get(&errand->paths, at)) {
                array_push(&errand->places, at);
            }
        }
    }
    return errand->places.count > 0 && head_for(errand, view, errand->places.items, errand->places.count);
}

static bool explore(Errand *errand, const View *still, bool keeps_dry)
{
    traveller_keep_dry(errand->traveller, keeps_dry);
    const bool found = travel_explore(errand->traveller, still, &errand->places);
    traveller_keep_dry(errand->traveller, false);
    return found && follow_route(errand, still);
}

/* An item that is near or, for one with time to spare, a short swim away. */
static bool fetch(Errand *errand, const View *still, int most_steps, int most_strokes)
{
    FOR_EACH (const ItemView, item, &still->items) {
        if (item->def->role == ROLE_AMULET || point_distance(item->at, still->hero.body.at) > most_steps ||
            !travel_route(errand->traveller, still, item->at, &errand->places)) {
            continue;
        }
        int strokes = 0;
        FOR_EACH (const Point, place, &errand->places) {
            strokes += view_flounders_at(still, *place);
        }
        if (errand->places.count <= most_steps && strokes <= most_strokes) {
            return follow_route(errand, still);
        }
    }
    return false;
}

static bool has_point(const Points *points, Point wanted)
{
    FOR_EACH (const Point, point, points) {
        if (point_equal(*point, wanted)) {
            return true;
        }
    }
    return false;
}

static void flood_from_hero(Errand *errand, const View *view)
{
    dijkstra_reset(errand->map, &errand->paths);
    dijkstra_flood(errand->map, &view->hero.body.at, 1);
}

/* Each prize gets one visit. */
static bool approach_prize(Errand *errand, const View *view)
{
    FOR_EACH (const ItemView, item, &view->items) {
        if (item->def->role == ROLE_AMULET || has_point(&errand->prizes_tried, item->at)) {
            continue;
        }
        flood_from_hero(errand, view);
        Point nearest = view->hero.body.at;
        for (int i = 0; i < dijkstra_flooded_count(errand->map); i++) {
            const Point at = dijkstra_flooded_cell(errand->map, i);
            if (point_distance_squared(at, item->at) < point_distance_squared(nearest, item->at)) {
                nearest = at;
            }
        }
        if (point_equal(nearest, view->hero.body.at)) {
            array_push(&errand->prizes_tried, item->at);
        }
        return head_for(errand, view, &nearest, 1);
    }
    return false;
}

static bool make_for(Errand *errand, const View *still, Point goal)
{
    errand->exit = goal;
    return travel_route(errand->traveller, still, goal, &errand->places) && follow_route(errand, still);
}

/* For a cure if one is needed, and otherwise by a draw from the seed, so that many runs cover every floor. */
static int favoured_stair(const View *view)
{
    for (int i = 0; i < view->stairs.count; i++) {
        if (appraise_is_needed_cure(view, view->stairs.items[i].to.prize)) {
            return i;
        }
    }
    Rng rng = rng_stream(view->seed, "stairs", view->depth);
    return rng_below(&rng, FORK_MAX_WAYS);
}

static bool leave(Errand *errand, const View *still)
{
    const int first = favoured_stair(still);
    for (int i = 0; i < still->stairs.count; i++) {
        if (make_for(errand, still, still->stairs.items[(first + i) % still->stairs.count].at)) {
            return true;
        }
    }
    return still->knows_goal && still->stairs.count == 0 && make_for(errand, still, still->goal);
}

/* Through fire and water, if need be. */
static bool press_on(Errand *errand, const View *view)
{
    if (view->turn >= errand->bound_until || point_equal(errand->bound_for, view->hero.body.at)) {
        return false;
    }
    bitgrid_unite(&errand->paths, &errand->fits);
    return head_for(errand, view, &errand->bound_for, 1);
}

/* Walks about, in case what it remembers is out of date. */
static void roam(Errand *errand, const View *view)
{
    bitgrid_unite(&errand->paths, &errand->fits);
    flood_from_hero(errand, view);
    const uint64_t count = (uint64_t)dijkstra_flooded_count(errand->map);
    errand->bound_for = dijkstra_flooded_cell(errand->map, (int)(hash_int(0, view->turn) % count));
    head_for(errand, view, &errand->bound_for, 1);
}

static bool has_stayed_long(const Errand *errand, const View *view)
{
    return view->turn - errand->arrived_at > LONGEST_STAY;
}

/* A carcass is no guard. */
static bool is_amulet_bare(const View *view)
{
    bool is_bare = view->knows_goal && view_sees(view, view->goal) &&
                   terrain_at(view->terrain, view->goal)->ground != GROUND_STAIRS;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        is_bare &= !body_covers(&creature->body, view->goal);
    }
    return is_bare;
}

static Purpose choose(Errand *errand, const View *view, const View *still)
{
    const bool hurries = errand->style->hurries;
    const bool is_late = has_stayed_long(errand, view);
    const bool lingers = !hurries && !is_late;

    if (hurries && !is_late && fetch(errand, still, NEAR, 0)) {
        return PURPOSE_EXPLORE;
    }
    if ((!lingers || is_amulet_bare(view)) && leave(errand, still)) {
        return PURPOSE_LEAVE;
    }
    if (lingers && (camp(errand, view) || pursue(errand, view, true) || pursue(errand, view, false))) {
        return PURPOSE_FIGHT;
    }
    View bare = *still;
    bare.items.count = lingers ? bare.items.count : 0;
    if (explore(errand, &bare, true) || fetch(errand, &bare, INT32_MAX, LONGEST_SWIM)) {
        return PURPOSE_EXPLORE;
    }
    if (approach_prize(errand, &bare)) {
        return PURPOSE_BREAK_IN;
    }
    if (leave(errand, still)) {
        return PURPOSE_LEAVE;
    }
    if (explore(errand, &bare, false)) {
        return PURPOSE_EXPLORE;
    }
    bare.props.count = bare.items.count = 0;
    if (leave(errand, &bare) || explore(errand, &bare, true)) {
        return PURPOSE_CLEAR;
    }
    roam(errand, view);
    return PURPOSE_ROAM;
}

void errand_update(Errand *errand, const View *view)
{
    const TerrainMap *map = view->terrain;
    const int known_cells = terrain_count_known(map);
    /* Wounds can go on for ever, where foes are summoned. */
    const bool has_wounded = foes_observe(&errand->foes, view) && !has_stayed_long(errand, view);
    if (has_wounded || known_cells > errand->known_cells) {
        memset(errand->stays, 0, (size_t)(map->width * map->height) * sizeof *errand->stays);
        errand->boldness = errand->roamed = errand->bound_until = 0;
    }
    errand->known_cells = known_cells;
    const Point at = view->hero.body.at;
    errand->boldness = int_max(errand->boldness - 1, errand->stays[at.y * map->width + at.x]++);

    /* What moves is for the search to deal with. */
    View still = *view;
    still.creatures.count = still.marks.count = 0;
    traveller_observe(errand->traveller, &still);
    draw_paths(errand, view);
    if (!press_on(errand, view)) {
        const Purpose purpose = errand->purpose = choose(errand, view, &still);
        const bool dithers =
            errand->boldness > DITHERING && (purpose == PURPOSE_EXPLORE || purpose == PURPOSE_LEAVE);
        errand->bound_until =
            dithers || purpose == PURPOSE_ROAM ? view->turn + errand->distance + SPARE_TURNS : 0;
    }
    errand->roamed += errand->purpose == PURPOSE_ROAM;
}
