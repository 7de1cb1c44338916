/* Seeded floors on which journeys are played through the real rules, with nothing to interrupt them. */
#include "stage.h"

#include "underfoot/game/travel.h"

enum {
    WIDTH = 45,
    HEIGHT = 21,
    ROOM_PITCH = 4,
    /* Several times the longest that these floors need. */
    MOST_STEPS = 3000,
};

static const Point START = {21, 9};

static const char CAST[] = "creatures:\n"
                           "  post: {glyph: P, health: 50, ai: still}\n"
                           "  slab: {glyph: S, size: 2x2, health: 50, ai: still}\n"
                           "  lurker: {glyph: L, size: 2x2, health: 50, ai: chase}\n"
                           "  shadow: {glyph: s, health: 50, ai: chase, speed: fast}\n"
                           "  drifter: {glyph: d, health: 50, ai: wander}\n"
                           "items:\n"
                           "  chart: {glyph: '{', use: {effect: {reveal: true}}}\n"
                           "  coin: {glyph: $, use: {effect: {heal: 1}}}\n"
                           "  tiny: {glyph: '!', use: {effect: {resize: tiny, turns: 25}}}\n"
                           "  large: {glyph: '!', use: {effect: {resize: 2x2, turns: 25}}}\n";

typedef struct World {
    Cast cast;
    Rng rng;
    Game *game;
    Traveller *traveller;
} World;

static int set_up(void **state)
{
    World *world = NEW(World, 1);
    world->cast = cast_load(CAST);
    *state = world;
    return 0;
}

static int tear_down(void **state)
{
    World *world = *state;
    game_free(world->game);
    traveller_free(world->traveller);
    cast_free(&world->cast);
    free(world);
    return 0;
}

/* Small rooms, whose walls each have one of `gaps` in them: so there are many loops, and one body can shut
 * any of them. */
static Layout lay_rooms(World *world, const char *gaps, int gap_count)
{
    const Content *content = world->cast.content;
    Layout layout = layout_room(&world->cast, WIDTH, HEIGHT, START);
    FOR_EACH_CELL (cell, rect_grow(terrain_bounds(&layout.terrain), -1)) {
        const Point within = {cell.x % ROOM_PITCH, cell.y % ROOM_PITCH};
        const int gap = rng_below(&world->rng, gap_count);
        if (within.x == 0 || within.y == 0) {
            const bool is_gap = within.x + within.y == ROOM_PITCH / 2;
            const char *symbol = is_gap ? &gaps[gap] : "X";
            terrain_set(&layout.terrain, cell, content_terrain_by_symbol(content, *symbol));
        }
    }
    return layout;
}

static Point any_cell(World *world)
{
    return random_cell(&world->rng, (Rect){1, 1, WIDTH - 2, HEIGHT - 2});
}

/* `creatures` ends with NULL. */
static void begin(World *world, Layout *layout, const char *const *creatures)
{
    const Cast *cast = &world->cast;
    for (; *creatures != NULL; creatures++) {
        for (int i = 0; i < 14; i++) {
            layout_spawn(layout, cast_creature(cast, *creatures), any_cell(world));
        }
    }
    for (int i = 0; i < 8; i++) {
        array_push(&layout->spawns, (Spawn){.kind.item = cast_item(cast, "coin"), .at = any_cell(world)});
    }
    const ItemDef *pack[] = {cast_item(cast, "chart"), cast_item(cast, "tiny"), cast_item(cast, "large"),
                             NULL};
    game_free(world->game);
    traveller_free(world->traveller);
    world->game = stage_game(cast, layout, pack);
    world->traveller = traveller_create();
    traveller_observe(world->traveller, game_view(world->game));
    layout_free(layout);
}

static void play(World *world, Command command)
{
    game_play(world->game, command);
    traveller_observe(world->traveller, game_view(world->game));
}

static void use(World *world, const char *item)
{
    play(world, (Command){.kind = COMMAND_USE, .item = cast_item(&world->cast, item)});
}

/* Fails unless the journey ends. */
static TravelStop journey(World *world, TravelGoal goal)
{
    travel_begin(world->traveller, goal);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        const TravelStep step = travel_next(world->traveller, game_view(world->game));
        if (step.stop != TRAVEL_GOES_ON) {
            return step.stop;
        }
        play(world, (Command){.kind = COMMAND_MOVE, .direction = step.direction});
    }
    fail_msg("the journey had not ended after %d steps", MOST_STEPS);
    return TRAVEL_GOES_ON;
}

/* For one who sees everything, and remembers nothing. */
static bool has_way(const World *world, Point target)
{
    Traveller *knower = traveller_create();
    Points route = {0};
    const View *all = game_reveal(world->game);
    const bool found = body_covers(&all->hero.body, target) || travel_route(knower, all, target, &route);
    array_free(&route);
    traveller_free(knower);
    return found;
}

TEST(every_journey_ends_whatever_the_creatures_do)
{
    static const char *const CROWDS[][4] = {{"lurker", "post", NULL},
                                            {"lurker", "shadow", NULL},
                                            {"drifter", "slab", "lurker", NULL},
                                            {"troll", "behemoth", "goblin", NULL}};
    static const char *const ITEMS[] = {"chart", "tiny", "large"};
    World *world = *state;
    int stops[TRAVEL_NO_HEADWAY + 1] = {0};
    for (int seed = 0; seed < 60; seed++) {
        world->rng = rng_stream((uint64_t)seed, "journeys", 0);
        Layout layout = lay_rooms(world, "....+~_:;X", 10);
        begin(world, &layout, CROWDS[seed % COUNT_OF(CROWDS)]);
        use(world, ITEMS[seed % COUNT_OF(ITEMS)]);
        for (int i = 0; i < 8; i++) {
            stops[journey(world, (TravelGoal){.explores = i % 3 == 0, .target = any_cell(world)})]++;
        }
    }
    assert_true(stops[TRAVEL_ARRIVED] > 0 && stops[TRAVEL_BLOCKED_BY_CREATURE] > 0);
    assert_true(stops[TRAVEL_NO_HEADWAY] > 0);
}

TEST(among_creatures_that_keep_still_travel_arrives_if_there_is_a_way)
{
    World *world = *state;
    int blocked = 0;
    for (int seed = 0; seed < 40; seed++) {
        world->rng = rng_stream((uint64_t)seed, "still", 0);
        Layout layout = lay_rooms(world, "...+X", 5);
        begin(world, &layout, (const char *[]){"post", "post", "slab", "slab", NULL});
        use(world, "chart");
        for (int i = 0; i < 8; i++) {
            const TravelGoal goal = {.target = any_cell(world)};
            if (view_body_at(game_reveal(world->game), goal.target) != NULL) {
                continue;
            }
            const bool is_reachable = has_way(world, goal.target);
            const TravelStop stop = journey(world, goal);
            assert_int_equal(stop == TRAVEL_ARRIVED, is_reachable);
            assert_int_not_equal(stop, TRAVEL_NO_HEADWAY);
            if (stop == TRAVEL_BLOCKED_BY_CREATURE) {
                /* Asking again sets off no search for another way. */
                const int turn = game_view(world->game)->turn;
                assert_int_equal(journey(world, goal), stop);
                assert_int_equal(game_view(world->game)->turn, turn);
                blocked++;
            }
        }
    }
    assert_true(blocked > 0);
}

TEST(among_creatures_that_keep_still_exploring_misses_nothing_in_reach)
{
    World *world = *state;
    for (int seed = 0; seed < 12; seed++) {
        world->rng = rng_stream((uint64_t)seed, "thorough", 0);
        Layout layout = lay_rooms(world, "...+X", 5);
        begin(world, &layout, (const char *[]){"post", "post", "slab", NULL});
        assert_int_not_equal(journey(world, (TravelGoal){.explores = true}), TRAVEL_NO_HEADWAY);
        const View *view = game_view(world->game);
        FOR_EACH_CELL (cell, terrain_bounds(view->terrain)) {
            assert_true(terrain_is_known(view->terrain, cell) ||
                        view_body_at(game_reveal(world->game), cell) != NULL || !has_way(world, cell));
        }
        FOR_EACH (const ItemView, item, &view->items) {
            assert_true(view_body_at(game_reveal(world->game), item->at) != NULL ||
                        !has_way(world, item->at));
        }
    }
}

TEST(exploring_at_another_size_strands_no_one)
{
    World *world = *state;
    for (int seed = 0; seed < 120; seed++) {
        world->rng = rng_stream((uint64_t)seed, "stranding", 0);
        const bool is_tiny = seed % 2 == 0;
        Layout layout = lay_rooms(world, ".::~X", 5);
        FOR_EACH_CELL (cell, rect_grow(terrain_bounds(&layout.terrain), -1)) {
            if (!is_tiny && terrain_is_solid(terrain_at(&layout.terrain, cell))) {
                terrain_set(&layout.terrain, cell, content_terrain_by_symbol(world->cast.content, '_'));
            }
        }
        begin(world, &layout, (const char *[]){NULL});
        use(world, is_tiny ? "tiny" : "large");
        for (int wait = rng_below(&world->rng, 22); wait > 0; wait--) {
            play(world, (Command){.kind = COMMAND_WAIT});
        }
        assert_int_not_equal(journey(world, (TravelGoal){.explores = true}), TRAVEL_NO_HEADWAY);
        play(world, (Command){.kind = COMMAND_REVERT});
        assert_true(size_equal(game_view(world->game)->hero.body.size, world->cast.content->hero->size));
        assert_true(has_way(world, START));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_journey_ends_whatever_the_creatures_do),
        cmocka_unit_test(among_creatures_that_keep_still_travel_arrives_if_there_is_a_way),
        cmocka_unit_test(among_creatures_that_keep_still_exploring_misses_nothing_in_reach),
        cmocka_unit_test(exploring_at_another_size_strands_no_one),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
