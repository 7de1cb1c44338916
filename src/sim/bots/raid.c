#include "bots/raid.h"

#include "bots/ground.h"

enum {
    WIDEST_GAP = 2,
    /* Turns kept in hand for the way back. */
    SPARE_TURNS = 4,
};

static bool crosses(const View *view, const ItemDef *item, Point gap, int width)
{
    const Effect *effect = &item->use.effect;
    const Ground ground = terrain_at(view->terrain, gap)->ground;
    if (item->role != ROLE_TOOL) {
        return false;
    }
    if (ground == GROUND_CHASM) {
        return size_stature(effect->resize) > width;
    }
    const bool digs = effect->breaks && item->use.aim != AIM_SELF && terrain_can_break(view->terrain, gap);
    return width == 1 && (digs || (ground == GROUND_CRACK && effect->resize.tiny));
}

/* For choice, one that would be no use in a fight. */
static const ItemDef *find_key(const View *view, Point gap, int width)
{
    const ItemDef *key = NULL;
    FOR_EACH (const PackView, entry, &view->pack) {
        if (crosses(view, entry->def, gap, width) && (key == NULL || key->use.effect.damage > 0)) {
            key = entry->def;
        }
    }
    return key;
}

/* Looks straight out from a cell by the prize for a place that `pull` has reached. */
static bool find_gap(const Bot *bot, Point inside, Direction outward, Trip *trip)
{
    Point gap = point_step(inside, outward);
    const Ground ground = terrain_at(bot->view.terrain, gap)->ground;
    for (int width = 1; width <= WIDEST_GAP && terrain_at(bot->view.terrain, gap)->ground == ground;
         width++) {
        const Point outside = point_step(gap, outward);
        if (dijkstra_distance(bot->floor.pull, outside) != UNREACHED) {
            *trip = (Trip){.to = outside, .is_raid = true, .gap = gap};
            trip->key = find_key(&bot->view, gap, width);
            return trip->key != NULL;
        }
        gap = outside;
    }
    return false;
}

bool raid_plan(Bot *bot, Point prize, Trip *trip)
{
    pull_toward(bot, &prize, 1, GOING_DRY);
    bot->places.count = 0;
    for (int i = 0; i < dijkstra_flooded_count(bot->floor.pull); i++) {
        array_push(&bot->places, dijkstra_flooded_cell(bot->floor.pull, i));
    }
    pull_toward(bot, &bot->view.hero.body.at, 1, GOING_DRY);
    FOR_EACH (const Point, inside, &bot->places) {
        for (Direction outward = NORTH; outward <= WEST; outward++) {
            if (find_gap(bot, *inside, outward, trip)) {
                return true;
            }
        }
    }
    return false;
}

bool raid_is_at_gap(const Bot *bot)
{
    const Trip *trip = &bot->floor.trip;
    return trip->key != NULL && point_equal(bot->view.hero.body.at, trip->to);
}

Command raid_break_in(Bot *bot)
{
    Trip *trip = &bot->floor.trip;
    const ItemDef *key = trip->key;
    trip->key = NULL;
    return command_use(key, trip->gap);
}

bool raid_loot(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    View still = bot->view;
    still.creatures.count = still.marks.count = 0;
    if (still.hero.resized_turns == 0 || !travel_explore(bot->traveller, &still, &floor->route)) {
        return false;
    }
    const int way_back = point_distance(floor->route.items[floor->route.count - 1], floor->trip.to);
    return floor->route.count + way_back + SPARE_TURNS <= still.hero.resized_turns;
}
