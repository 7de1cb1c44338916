/* The forecast is what then happens, and it owes nothing to what the hero cannot know. */
#include "stage.h"

#include "underfoot/game/forecast.h"
#include "underfoot/game/imagine.h"

static const char CAST[] =
    "statuses:\n"
    "  poisoned: {damage: -1, triggers: [{when: turn, do: {damage: 1}}]}\n"
    "creatures:\n"
    "  adder: {glyph: s, health: 4, damage: 1,\n"
    "          triggers: [{when: hit, do: {on: other, status: poisoned, turns: 3}}]}\n"
    "  puffball: {glyph: f, health: 2, ai: wander, triggers: [{when: died, do: {radius: 2, damage: 2}}]}\n"
    "  ox: {glyph: O, size: 2x1, health: 20, damage: 2, side: hero}\n"
    "  bear: {glyph: B, size: 2x2, health: 20, side: wild, attacks: [{kind: sweep, effect: {damage: 3}}]}\n"
    "items:\n"
    "  charm: {glyph: $, role: relic, triggers: [{when: dodged, do: [{haste: 2}]}]}\n"
    "  line: {glyph: '?', uses: 99, use: {aim: creature, range: 12, effect: {mount: true}}}\n"
    "  chart: {glyph: '?', use: {effect: {reveal: true}}}\n";

static const char *const PACK[] = {"chart",          "line",          "charm",          "thorn_mantle",
                                   "bomb",           "javelin",       "gust_horn",      "grappling_hook",
                                   "wall_seed",      "haste_draught", "growth_draught", "swapping_wand",
                                   "enlarging_wand", "blink_stone",   "flash_powder"};

enum {
    SIDE = 14,
    ROOMS = 60,
    TURNS = 30,
};

static const CreatureDef *random_creature(const Cast *cast, Rng *rng)
{
    const Content *content = cast->content;
    const CreatureDef *def =
        content_at(content, SECTION_CREATURES, rng_below(rng, content_count(content, SECTION_CREATURES)));
    return !content_is_hero(content, def) ? def : cast_creature(cast, "adder");
}

/* A room with no walls in it, whose west part is furnished. */
static Layout furnish(const Cast *cast, Rng *rng, int width)
{
    const Rect inside = {1, 1, SIDE - 2, SIDE - 2};
    Layout layout = layout_room(cast, width, SIDE, random_cell(rng, inside));
    for (const char *symbol = "~_=^;]1"; *symbol != '\0'; symbol++) {
        const Point corner = random_cell(rng, inside);
        layout_fill(&layout, rect_intersection(inside, (Rect){corner.x, corner.y, 2, 3}),
                    content_terrain_by_symbol(cast->content, *symbol));
    }
    terrain_set(&layout.terrain, layout.start, cast->content->floor);
    for (int i = 0; i < 7; i++) {
        const CreatureDef *def = random_creature(cast, rng);
        layout_spawn(&layout, def, random_cell(rng, inside));
        def = content_at(cast->content, SECTION_PROPS,
                         rng_below(rng, content_count(cast->content, SECTION_PROPS)));
        layout_spawn(&layout, def, random_cell(rng, inside));
    }
    return layout;
}

static Game *stage_with_pack(const Cast *cast, Layout *layout)
{
    const ItemDef *pack[COUNT_OF(PACK) + 1] = {0};
    for (int i = 0; i < COUNT_OF(PACK); i++) {
        pack[i] = cast_item(cast, PACK[i]);
    }
    return stage_game(cast, layout, pack);
}

static Command random_command(Game *game, Rng *rng)
{
    Commands commands = {0};
    commands_list(&commands, game_view(game), AIMS_AT_BODIES);
    const int choices =
        rng_below(rng, 3) == 0 || game_view(game)->mount != 0 ? commands.count : 1 + ALL_DIRECTIONS;
    const Command command = commands.items[rng_below(rng, choices)];
    array_free(&commands);
    return command;
}

static bool is_all_in_sight(Game *game)
{
    const View *all = game_reveal(game);
    bool is_known = game_view(game)->carcasses.count == all->carcasses.count;
    FOR_EACH (const CreatureView, creature, &all->creatures) {
        is_known &= creature->is_seen;
    }
    FOR_EACH (const CreatureView, prop, &all->props) {
        is_known &= prop->is_seen;
    }
    is_known &= game_view(game)->props.count == all->props.count;
    FOR_EACH (const CreatureView, carcass, &all->carcasses) {
        is_known &= carcass->is_seen;
    }
    FOR_EACH_CELL (cell, terrain_bounds(all->terrain)) {
        is_known &= terrain_at(game_view(game)->terrain, cell) == terrain_at(all->terrain, cell);
    }
    return is_known;
}

static void assert_fate(const Fate *fate, int id, Cells cells, int health)
{
    assert_int_equal(fate->id, id);
    assert_int_equal(fate->health, health);
    assert_int_equal(fate->cells.count, cells.count);
    assert_memory_equal(fate->cells.items, cells.items, (size_t)cells.count * sizeof(Point));
}

static void assert_same_facts(const Facts *foretold, const Facts *facts)
{
    assert_int_equal(foretold->count, facts->count);
    for (int i = 0; i < facts->count; i++) {
        const Fact *guess = &foretold->items[i];
        const Fact *fact = &facts->items[i];
        assert_int_equal(guess->kind, fact->kind);
        assert_ptr_equal(guess->subject.def, fact->subject.def);
        assert_ptr_equal(guess->other.def, fact->other.def);
        assert_int_equal(guess->amount, fact->amount);
        assert_true(point_equal(guess->to, fact->to));
    }
}

static void assert_came_true(const Outlook *outlook, Game *game)
{
    /* Remembering what has left sight uses up an id, which a newcomer would have had. */
    const bool is_still_known = is_all_in_sight(game);
    const View *all = game_reveal(game);
    assert_same_facts(&outlook->facts, game_facts(game));
    assert_fate(&outlook->hero, all->hero.id, body_cells(&all->hero.body), all->hero.health);
    assert_int_equal(outlook->creatures.count, all->creatures.count);
    for (int i = 0; i < all->creatures.count; i++) {
        const CreatureView *creature = &all->creatures.items[i];
        assert_fate(&outlook->creatures.items[i],
                    is_still_known ? creature->id : outlook->creatures.items[i].id,
                    body_cells(&creature->body), creature->health);
    }
    assert_int_equal(outlook->marks.count, all->marks.count);
}

/* Returns how many forecasts were put to the test. */
static int play_foretold(const Cast *cast, Game *game, Rng *rng)
{
    Forecast forecast = {0};
    int tested = 0;
    game_play(game, (Command){.kind = COMMAND_USE, .item = cast_item(cast, "chart")});
    for (int turn = 0; turn < TURNS && game_view(game)->depth == 1; turn++) {
        const Command command = random_command(game, rng);
        const bool is_known = is_all_in_sight(game);
        const uint64_t before = game_hash(game);
        forecast_make(&forecast, game, command);
        assert_int_equal(game_hash(game), before);
        const bool took_turn = play_checked(game, command);
        if (is_known && game_view(game)->depth == 1) {
            assert_int_equal(forecast.takes_turn, took_turn);
            assert_came_true(&forecast.next, game);
            tested++;
        }
        assert_true(!is_known || (forecast.next.state == STATE_DESCENDED) == (game_view(game)->depth > 1));
    }
    forecast_free(&forecast);
    return tested;
}

static void check_forecasts(int rung, int rooms)
{
    Cast cast = cast_load_on_rung(CAST, rung);
    int tested = 0;
    for (int room = 0; room < rooms; room++) {
        Rng rng = rng_stream(1, "forecast", room);
        Layout layout = furnish(&cast, &rng, SIDE);
        Game *game = stage_with_pack(&cast, &layout);
        tested += play_foretold(&cast, game, &rng);
        game_free(game);
        layout_free(&layout);
    }
    assert_true(tested > rooms * TURNS / 2);
    cast_free(&cast);
}

TEST(with_all_in_sight_the_forecast_is_what_happens)
{
    check_forecasts(0, repeats(ROOMS));
}

TEST(so_it_is_on_the_top_rung)
{
    check_forecasts(10, repeats(ROOMS / 2));
}

/* The same room, beside a sealed one that holds whatever `secret` draws. */
static Game *stage_with_secret(const Cast *cast, int room, int secret)
{
    Rng rng = rng_stream(2, "forecast", room);
    Layout layout = furnish(cast, &rng, 2 * SIDE);

    const Rect sealed = {SIDE + 3, 1, SIDE - 4, SIDE - 2};
    layout_fill(&layout, (Rect){SIDE - 1, 0, 3, SIDE}, cast->content->bedrock);
    /* Drops those that do not fit now, so that the secret does not change their order. */
    game_free(stage_game(cast, &layout, NULL));
    rng = rng_stream(3, "secret", secret);
    for (int i = rng_below(&rng, 4); i > 0; i--) {
        terrain_set(&layout.terrain, random_cell(&rng, sealed), cast->content->water);
        layout_spawn(&layout, cast_creature(cast, i % 2 == 0 ? "goblin" : "bat"), random_cell(&rng, sealed));
    }
    Game *game = stage_with_pack(cast, &layout);
    layout_free(&layout);
    return game;
}

static void assert_same_outlook(const Outlook *a, const Outlook *b)
{
    assert_int_equal(a->state, b->state);
    assert_int_equal(a->facts.count, b->facts.count);
    for (int i = 0; i < a->facts.count; i++) {
        assert_int_equal(a->facts.items[i].kind, b->facts.items[i].kind);
        assert_int_equal(a->facts.items[i].amount, b->facts.items[i].amount);
    }
    assert_fate(&a->hero, b->hero.id, b->hero.cells, b->hero.health);
    assert_int_equal(a->creatures.count, b->creatures.count);
    for (int i = 0; i < a->creatures.count; i++) {
        /* Ids count all that was ever made, so those of newcomers are no part of how a world looks. */
        const Fate *fate = &b->creatures.items[i];
        assert_fate(&a->creatures.items[i], a->creatures.items[i].id, fate->cells, fate->health);
    }
}

TEST(two_worlds_that_look_the_same_give_the_same_forecast)
{
    Cast cast = cast_load(CAST);
    Forecast forecasts[2] = {0};
    for (int room = 0; room < repeats(ROOMS); room++) {
        Rng rng = rng_stream(4, "commands", room);
        Game *games[2] = {stage_with_secret(&cast, room, 2 * room),
                          stage_with_secret(&cast, room, 2 * room + 1)};
        for (int turn = 0; turn < TURNS / 2 && game_view(games[0])->depth == 1; turn++) {
            const Command command = random_command(games[0], &rng);
            for (int i = 0; i < 2; i++) {
                forecast_make(&forecasts[i], games[i], command);
                game_play(games[i], command.item == cast_item(&cast, "chart") ? (Command){0} : command);
            }
            assert_same_outlook(&forecasts[0].next, &forecasts[1].next);
            assert_same_outlook(&forecasts[0].landed, &forecasts[1].landed);
        }
        game_free(games[0]);
        game_free(games[1]);
    }
    forecast_free(&forecasts[0]);
    forecast_free(&forecasts[1]);
    cast_free(&cast);
}

TEST(a_copy_plays_as_its_original_does_and_leaves_it_alone)
{
    Cast cast = cast_load(CAST);
    for (int room = 0; room < repeats(ROOMS); room++) {
        Rng rng = rng_stream(5, "copies", room);
        Layout layout = furnish(&cast, &rng, SIDE);
        layout_scatter(&layout, &rng, cast.content->wall, 4, 3);
        Game *game = stage_with_pack(&cast, &layout);
        Game *imagined = game_imagine(game);
        for (int turn = 0; turn < TURNS && game_state(imagined) == STATE_AWAITING_INPUT; turn++) {
            const Command command = random_command(imagined, &rng);
            const uint64_t before = game_hash(imagined);
            Game *copy = game_copy(imagined);
            play_checked(copy, command);
            assert_int_equal(game_hash(imagined), before);
            game_play(imagined, command);
            assert_int_equal(game_hash(imagined), game_hash(copy));
            game_free(imagined);
            imagined = copy;
        }
        game_free(imagined);
        game_free(game);
        layout_free(&layout);
    }
    cast_free(&cast);
}

TEST(marks_land_in_the_forecast_though_their_attacker_is_out_of_sight)
{
    Cast cast = cast_load("creatures: {sniper: {glyph: s, health: 1, sight: 20, ai: chase,\n"
                          "  attacks: [{kind: shot, range: 12, windup: 3, effect: {damage: 3}}]}}");
    Layout layout = layout_room(&cast, 20, 3, (Point){2, 1});
    layout_spawn(&layout, cast_creature(&cast, "sniper"), (Point){14, 1});
    int misfit = 0;
    Game *game = game_stage(cast.content, &(Stage){.layout = &layout, .health = 3, .sight = 4}, &misfit);
    game_play(game, (Command){0});
    assert_int_equal(game_view(game)->creatures.count, 0);
    Forecast forecast = {0};
    forecast_make(&forecast, game, (Command){0});
    assert_int_equal(forecast.next.hero.health, 3);
    assert_int_equal(forecast.waits, 2);
    assert_int_equal(forecast.landed.state, STATE_GAME_OVER);
    assert_int_equal(forecast.landed.creatures.count, 0);
    forecast_free(&forecast);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
}

static Peril peril_between(int brutes, Command command)
{
    Cast cast = cast_load("creatures: {brute: {glyph: b, health: 9, damage: 5, ai: chase, speed: slow}}");
    Layout layout = layout_room(&cast, 9, 3, (Point){4, 1});
    for (int i = 0; i < brutes; i++) {
        layout_spawn(&layout, cast_creature(&cast, "brute"), (Point){3 + 2 * i, 1});
    }
    int misfit = 0;
    Game *game = game_stage(cast.content, &(Stage){.layout = &layout, .health = 4, .sight = 8}, &misfit);
    const Peril peril = forecast_peril(game, command);
    game_free(game);
    layout_free(&layout);
    cast_free(&cast);
    return peril;
}

TEST(a_death_is_a_peril_only_while_there_is_a_way_out)
{
    assert_int_equal(peril_between(1, (Command){.kind = COMMAND_WAIT}), PERIL_DEATH);
    assert_int_equal(peril_between(1, (Command){.kind = COMMAND_MOVE, .direction = EAST}), PERIL_NONE);
    assert_int_equal(peril_between(2, (Command){.kind = COMMAND_WAIT}), PERIL_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_all_in_sight_the_forecast_is_what_happens),
        cmocka_unit_test(so_it_is_on_the_top_rung),
        cmocka_unit_test(two_worlds_that_look_the_same_give_the_same_forecast),
        cmocka_unit_test(a_copy_plays_as_its_original_does_and_leaves_it_alone),
        cmocka_unit_test(marks_land_in_the_forecast_though_their_attacker_is_out_of_sight),
        cmocka_unit_test(a_death_is_a_peril_only_while_there_is_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
