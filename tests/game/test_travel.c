/* Routes are played through the real rules, so that a route that the game would refuse fails here. */
#include "stage.h"

#include "underfoot/game/travel.h"

#include <ctype.h>
#include <string.h>

static const char CAST[] =
    "creatures:\n"
    "  post: {glyph: P, health: 50, ai: still}\n"
    "  husk: {glyph: H, health: 1, carcass: 4, ai: still}\n"
    "  shell: {glyph: S, size: 2x2, health: 50, ai: still, armor: {blocks: 9, weak_cell: [1, 1]}}\n"
    "  hurler: {glyph: U, health: 50, attacks: [{kind: throw, range: 9, radius: 1, windup: 9,\n"
    "           effect: {damage: 1}}], traits: [guards]}\n"
    "items:\n"
    "  chart: {glyph: '{', use: {effect: {reveal: true}}}\n"
    "  coin: {glyph: $, use: {effect: {heal: 1}}}\n"
    "  seed: {glyph: '%', use: {aim: cell, range: 1, effect: {raise: raised_wall, turns: 4}}}\n"
    "  tiny: {glyph: '!', use: {effect: {resize: tiny, turns: 999}}}\n"
    "  large: {glyph: '!', use: {effect: {resize: 2x2, turns: 999}}}\n"
    "  huge: {glyph: '!', use: {effect: {resize: 3x3, turns: 999}}}\n";

typedef struct Walk {
    Cast cast;
    Traveller *traveller;
    Game *game;
    Points route;
} Walk;

static int set_up(void **state)
{
    Walk *walk = NEW(Walk, 1);
    *walk = (Walk){.cast = cast_load(CAST), .traveller = traveller_create()};
    *state = walk;
    return 0;
}

static int tear_down(void **state)
{
    Walk *walk = *state;
    game_free(walk->game);
    traveller_free(walk->traveller);
    array_free(&walk->route);
    cast_free(&walk->cast);
    free(walk);
    return 0;
}

static void begin(Walk *walk, Layout *layout)
{
    const Cast *cast = &walk->cast;
    const ItemDef *pack[] = {cast_item(cast, "chart"), cast_item(cast, "tiny"), cast_item(cast, "large"),
                             cast_item(cast, "huge"),  cast_item(cast, "seed"), NULL};
    game_free(walk->game);
    walk->game = stage_game(cast, layout, pack);
    layout_free(layout);
}

static void use(Walk *walk, const char *item)
{
    play_checked(walk->game, (Command){.kind = COMMAND_USE, .item = cast_item(&walk->cast, item)});
}

static Kind kind_drawn_as(const Cast *cast, char glyph)
{
    static const char *const CREATURES[] = {"post", "husk", "shell", "hurler"};
    for (int i = 0; i < COUNT_OF(CREATURES); i++) {
        if (cast_creature(cast, CREATURES[i])->label.glyph == glyph) {
            return (Kind){.creature = cast_creature(cast, CREATURES[i])};
        }
    }
    return (Kind){.item = glyph == '|' ? cast->content->amulet : cast_item(cast, "coin")};
}

/* Rows end with '/', and are set inside a wall: the first cell is [1, 1]. The hero knows the terrain.
 * Capitals are creatures, and '|' is the amulet. */
static void draw(Walk *walk, const char *rows)
{
    const int stride = (int)strcspn(rows, "/") + 1;
    const Rect inside = {1, 1, stride - 1, (int)strlen(rows) / stride};
    Layout layout = layout_room(&walk->cast, inside.width + 2, inside.height + 2, (Point){1, 1});
    FOR_EACH_CELL (cell, inside) {
        const char symbol = rows[(cell.y - 1) * stride + cell.x - 1];
        const TerrainDef *terrain = content_terrain_by_symbol(walk->cast.content, symbol);
        if (symbol == '@') {
            layout.start = cell;
        } else if (terrain != NULL && !isupper((unsigned char)symbol) && symbol != '|') {
            terrain_set(&layout.terrain, cell, terrain);
        } else {
            array_push(&layout.spawns, (Spawn){.kind = kind_drawn_as(&walk->cast, symbol), .at = cell});
        }
    }
    begin(walk, &layout);
    use(walk, "chart");
}

static Point hero_place(const Walk *walk)
{
    return game_view(walk->game)->hero.body.at;
}

static void step_toward(Walk *walk, Point place)
{
    assert_int_equal(point_distance(hero_place(walk), place), 1);
    const Command move = {.kind = COMMAND_MOVE, .direction = direction_toward(hero_place(walk), place)};
    assert_true(play_checked(walk->game, move));
}

/* Returns the count of steps, or -1 if there is no route. The hero comes to no harm. */
static int go(Walk *walk, int x, int y)
{
    if (!travel_route(walk->traveller, game_view(walk->game), (Point){x, y}, &walk->route)) {
        assert_int_equal(walk->route.count, 0);
        return -1;
    }
    FOR_EACH (const Point, place, &walk->route) {
        step_toward(walk, *place);
    }
    assert_int_equal(game_view(walk->game)->hero.health, HEALTH_MAX);
    return walk->route.count;
}

TEST(a_route_goes_round_corners_and_through_doors)
{
    draw(*state, "@.#../"
                 "..#../"
                 "..+../");
    assert_int_equal(go(*state, 5, 1), 6);
    assert_int_equal(go(*state, 5, 1), -1);
    assert_int_equal(go(*state, 3, 1), -1);
    assert_int_equal(go(*state, -4, 99), -1);
}

TEST(each_size_crosses_what_it_can)
{
    draw(*state, "@:./");
    assert_int_equal(go(*state, 3, 1), -1);
    use(*state, "tiny");
    assert_int_equal(go(*state, 3, 1), 2);

    draw(*state, "@._..__./"
                 ".._..__./");
    assert_int_equal(go(*state, 5, 2), -1);
    use(*state, "large");
    assert_int_equal(go(*state, 5, 2), 3);
    assert_int_equal(go(*state, 8, 2), -1);
}

TEST(only_the_large_are_led_through_fire)
{
    draw(*state, "@.;../"
                 "..;../"
                 "...../");
    assert_int_equal(go(*state, 5, 1), 4);

    draw(*state, "@.;../"
                 "..;../");
    assert_int_equal(go(*state, 5, 1), -1);
    use(*state, "large");
    assert_int_equal(go(*state, 5, 1), 3);
}

TEST(a_heavy_hero_keeps_off_plates_and_bridges)
{
    draw(*state, "@.^.=./"
                 "....=./"
                 "....=./");
    use(*state, "large");
    assert_int_equal(go(*state, 4, 2), 2);
    assert_int_equal(go(*state, 6, 2), -1);
}

TEST(a_route_swims_only_to_save_a_long_way_round)
{
    Walk *walk = *state;
    draw(walk, "@~./"
               ".~./"
               ".../");
    assert_int_equal(go(walk, 3, 1), 4);
    draw(walk, "@~./");
    traveller_keep_dry(walk->traveller, true);
    assert_int_equal(go(walk, 3, 1), -1);
    traveller_keep_dry(walk->traveller, false);
    assert_int_equal(go(walk, 3, 1), 2);
}

TEST(the_stairs_and_the_amulet_are_touched_only_on_purpose)
{
    Walk *walk = *state;
    draw(walk, ".|@>./");
    assert_int_equal(go(walk, 1, 1), -1);
    assert_int_equal(go(walk, 5, 1), -1);
    assert_false(travel_explore(walk->traveller, game_view(walk->game), &walk->route));
    assert_int_equal(go(walk, 2, 1), 1);
    assert_int_equal(game_state(walk->game), STATE_VICTORY);
    draw(walk, "@>/");
    assert_int_equal(go(walk, 2, 1), 1);
    assert_int_equal(game_view(walk->game)->depth, 2);
}

TEST(a_route_to_a_creature_ends_in_a_blow)
{
    Walk *walk = *state;
    draw(walk, "@..P./");
    assert_int_equal(go(walk, 5, 1), -1);
    assert_int_equal(go(walk, 4, 1), 3);
    assert_int_equal(game_view(walk->game)->creatures.items[0].health, 48);

    draw(walk, "@S../"
               "..../"
               "..../");
    assert_int_equal(go(walk, 3, 2), 3);
    assert_int_equal(game_view(walk->game)->creatures.items[0].health, 48);

    draw(walk, "@~P/");
    assert_int_equal(go(walk, 3, 1), -1);
}

TEST(a_route_leads_through_a_carcass)
{
    Walk *walk = *state;
    draw(walk, "@H./");
    assert_int_equal(go(walk, 2, 1), 1);
    assert_int_equal(game_view(walk->game)->carcasses.count, 1);
    assert_true(travel_route(walk->traveller, game_view(walk->game), (Point){3, 1}, &walk->route));
    assert_int_equal(walk->route.count, 2);
}

TEST(a_route_never_enters_a_mark)
{
    Walk *walk = *state;
    draw(walk, "...@...U/"
               "......../"
               "......../");
    step_toward(walk, (Point){3, 1});
    step_toward(walk, (Point){2, 1});
    assert_int_equal(game_view(walk->game)->marks.count, 1);
    const Area marks = game_view(walk->game)->marks.items[0].cells;
    assert_true(area_has(&marks, (Point){3, 2}));
    assert_int_equal(go(walk, 3, 2), -1);
    assert_true(go(walk, 6, 1) > 0);
    FOR_EACH (const Point, place, &walk->route) {
        assert_false(area_has(&marks, *place));
    }
}

TEST(a_wall_that_crumbled_out_of_sight_bars_no_route)
{
    Walk *walk = *state;
    draw(walk, "..@./"
               "###./"
               "..../");
    play_checked(walk->game,
                 (Command){COMMAND_USE, .item = cast_item(&walk->cast, "seed"), .target = {2, 1}});
    assert_int_equal(go(walk, 1, 1), -1);
    assert_int_equal(go(walk, 1, 3), 6);
    assert_int_equal(go(walk, 1, 1), 8);
}

/* Returns the turns that it took. */
static int explore_all(Walk *walk)
{
    int turns = 0;
    for (; travel_explore(walk->traveller, game_view(walk->game), &walk->route); turns++) {
        assert_true(turns < 2000);
        step_toward(walk, walk->route.items[0]);
        assert_memory_equal(&game_view(walk->game)->hero.body.at, &walk->route.items[0], sizeof(Point));
    }
    return turns;
}

TEST(a_map_shows_the_way_to_items_out_of_sight)
{
    Walk *walk = *state;
    draw(walk, "@#$/"
               ".../");
    assert_int_equal(explore_all(walk), 4);
    assert_int_equal(game_view(walk->game)->pack.count, 5);
}

/* All that the hero could walk to is known, and the hero is unhurt. */
static void assert_explored(const Walk *walk)
{
    const View *all = game_reveal(walk->game);
    const TerrainMap *known = game_view(walk->game)->terrain;
    Traveller *knower = traveller_create();
    Points route = {0};
    FOR_EACH_CELL (cell, terrain_bounds(known)) {
        assert_true(terrain_is_known(known, cell) || !travel_route(knower, all, cell, &route));
    }
    assert_int_equal(all->hero.health, HEALTH_MAX);
    array_free(&route);
    traveller_free(knower);
}

TEST(exploring_at_any_size_sees_all_that_is_in_reach)
{
    static const char *const SIZES[] = {"tiny", "large", "huge"};
    Walk *walk = *state;
    for (int seed = 0; seed < 24; seed++) {
        Rng rng = rng_stream((uint64_t)seed, "travel", 0);
        Layout layout = layout_room(&walk->cast, 40, 24, (Point){20, 12});
        for (const char *symbol = "~_^=+:##"; *symbol != '\0'; symbol++) {
            layout_scatter(&layout, &rng, content_terrain_by_symbol(walk->cast.content, *symbol), 6, 3);
        }
        layout_fill(&layout, (Rect){18, 10, 5, 5}, walk->cast.content->floor);
        begin(walk, &layout);
        if (seed % 4 < COUNT_OF(SIZES)) {
            use(walk, SIZES[seed % 4]);
        }
        assert_true(explore_all(walk) > 0);
        assert_explored(walk);
    }
}

TEST(a_route_crosses_the_largest_map)
{
    Walk *walk = *state;
    Layout layout = layout_room(&walk->cast, GRID_MAX_SIDE, GRID_MAX_SIDE, (Point){1, 1});
    begin(walk, &layout);
    assert_true(travel_route(walk->traveller, game_reveal(walk->game), (Point){1022, 700}, &walk->route));
    assert_int_equal(walk->route.count, 1021);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_goes_round_corners_and_through_doors),
        cmocka_unit_test(each_size_crosses_what_it_can),
        cmocka_unit_test(a_heavy_hero_keeps_off_plates_and_bridges),
        cmocka_unit_test(a_route_swims_only_to_save_a_long_way_round),
        cmocka_unit_test(the_stairs_and_the_amulet_are_touched_only_on_purpose),
        cmocka_unit_test(a_route_to_a_creature_ends_in_a_blow),
        cmocka_unit_test(a_route_leads_through_a_carcass),
        cmocka_unit_test(only_the_large_are_led_through_fire),
        cmocka_unit_test(a_route_never_enters_a_mark),
        cmocka_unit_test(a_wall_that_crumbled_out_of_sight_bars_no_route),
        cmocka_unit_test(a_map_shows_the_way_to_items_out_of_sight),
        cmocka_unit_test(exploring_at_any_size_sees_all_that_is_in_reach),
        cmocka_unit_test(a_route_crosses_the_largest_map),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
