#include "support/test.h"

#include "balance/playthrough.h"
#include "scenario/step.h"

#include "underfoot/base/text.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"
#include "underfoot/sim/scenario.h"

enum {
    LONGEST_SCENE = 300,
    LONGEST_FLOOR = 2000,
    /* Far more than it takes at any win rate that the game is tuned to. */
    SEEDS_TO_WIN_IN = 40,
};

static const char DUEL[] = "name: duel\n"
                           "creatures:\n"
                           "  brute: {glyph: B, size: 2x2, health: 12, attacks:\n"
                           "          [{kind: sweep, opening: 2, effect: {damage: 1}}]}\n"
                           "map: [........., ........., .@......., ........., .........]\n"
                           "spawn: [{kind: brute, at: [6, 1]}]\n";

static const char VAULT[] = "name: vault\n"
                            "items:\n"
                            "  pick: {glyph: (, use: {aim: line, range: 1, effect: {breaks: true}}}\n"
                            "  tiny: {glyph: '!', use: {effect: {resize: tiny, turns: 20}}}\n"
                            "  coin: {glyph: $, use: {effect: {fortify: 1}}}\n"
                            "map: ['#########', '..:.@.:..', '#########']\n"
                            "player: {pack: [pick, tiny]}\n"
                            "spawn: [{kind: coin, at: [0, 1]}, {kind: coin, at: [8, 1]}]\n";

static int load_content(void **state)
{
    Problems problems = {0};
    *state = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    return 0;
}

static int free_content(void **state)
{
    content_free(*state);
    return 0;
}

static Scenario *load_scene(const Content *content, const char *text)
{
    char *folder = scratch_folder("bots");
    char *path = text_format("%s/scene.yaml", folder);
    write_text_file(folder, "scene.yaml", text);
    Problems problems = {0};
    Scenario *scene = scenario_load(content, path, &problems);
    assert_no_problems(&problems);
    free(path);
    free(folder);
    return scene;
}

/* Plays until the floor is left or time is up. `steps` may be NULL. */
static const View *play_scene(Scenario *scene, const char *name, FILE *steps)
{
    Game *game = scenario_game(scene);
    Bot *bot = bot_create(name);
    for (int i = 0;
         i < LONGEST_SCENE && game_state(game) == STATE_AWAITING_INPUT && game_view(game)->depth == 1; i++) {
        const Command command = bot_decide(bot, game);
        game_play(game, command);
        if (steps != NULL) {
            fputs("  - ", steps);
            step_print(command, steps);
        }
    }
    bot_free(bot);
    return game_reveal(game);
}

TEST(bots_are_made_by_name)
{
    Bot *bot = bot_create("Careful");
    assert_non_null(bot);
    bot_free(bot);
    assert_null(bot_create("reckless"));
    assert_non_null(bot_name(7));
    assert_null(bot_name(8));
}

TEST(dodging_beats_trading_blows)
{
    static const char *const NAMES[] = {"careful", "brawler"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Scenario *scene = load_scene(*state, DUEL);
        const View *end = play_scene(scene, NAMES[i], NULL);
        assert_int_equal(end->creatures.count, 0);
        assert_int_equal(end->hero.health == end->hero.max_health, i == 0);
        scenario_free(scene);
    }
}

TEST(a_bot_digs_or_shrinks_to_get_a_prize)
{
    Scenario *scene = load_scene(*state, VAULT);
    const View *end = play_scene(scene, "careful", NULL);
    assert_int_equal(end->items.count, 0);
    assert_int_equal(end->hero.max_health, 12);
    scenario_free(scene);
}

TEST(a_bot_that_is_shut_in_jumps)
{
    Scenario *scene = load_scene(*state, "name: pit\nmap: ['@...._']\n");
    assert_int_equal(play_scene(scene, "runner", NULL)->depth, 2);
    scenario_free(scene);
}

TEST(a_bot_finds_a_trick_that_it_was_not_taught)
{
    Scenario *scene = load_scene(
        *state, "name: ledge\n"
                "creatures: {bully: {glyph: b, health: 500, damage: 3, ai: chase}}\n"
                "items: {fan: {glyph: (, use: {aim: creature, range: 3, effect: {knockback: 6}}}}\n"
                "map: ['@...._']\n"
                "player: {pack: [fan]}\n"
                "spawn: [{kind: bully, at: [3, 0]}]\n");
    Game *game = scenario_game(scene);
    Bot *bot = bot_create("careful");
    for (int turn = 0; turn < 5; turn++) {
        game_play(game, bot_decide(bot, game));
    }
    assert_int_equal(game_view(game)->creatures.count, 0);
    assert_int_equal(game_view(game)->hero.health, game_view(game)->hero.max_health);
    bot_free(bot);
    scenario_free(scene);
}

TEST(a_standoff_ends)
{
    Scenario *scene = load_scene(
        *state, "name: gate\n"
                "creatures: {porter: {glyph: p, health: 9000, damage: 20, ai: chase, moves: swim}}\n"
                "map: ['@.....>', '###~###']\n"
                "spawn: [{kind: porter, at: [3, 1]}]\n");
    const View *end = play_scene(scene, "careful", NULL);
    assert_true(end->state == STATE_GAME_OVER || end->depth == 2);
    scenario_free(scene);
}

TEST(only_those_who_hurry_leave_far_items)
{
    static const char *const NAMES[] = {"runner", "careful"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Scenario *scene = load_scene(
            *state, "name: errand\n"
                    "items: {pebble: {glyph: o, use: {aim: creature, range: 1, effect: {damage: 1}}}}\n"
                    "map: ['>..@........']\n"
                    "spawn: [{kind: pebble, at: [5, 0]}, {kind: pebble, at: [11, 0]}]\n");
        const View *end = play_scene(scene, NAMES[i], NULL);
        assert_int_equal(end->depth, 2);
        assert_int_equal(end->pack.items[0].uses, 1 + i);
        scenario_free(scene);
    }
}

TEST(measures_count_what_happened)
{
    Scenario *scene = load_scene(*state, DUEL);
    Game *game = scenario_game(scene);
    Bot *bot = bot_create("brawler");
    Measures measures = {0};
    while (game_view(game)->creatures.count > 0 && game_play(game, bot_decide(bot, game))) {
        measures_note_turn(&measures, game);
    }
    const View *end = game_view(game);
    const Share expected[MEASURE_COUNT] = {[MEASURE_QUIET] = {1, end->turn},
                                           [MEASURE_ROOM] = {0, 12},
                                           [MEASURE_UNMARKED] = {0, end->hero.max_health - end->hero.health}};
    assert_memory_equal(measures.shares, expected, sizeof expected);

    MeasureTotals totals = {0};
    measure_totals_add(&totals, &measures, true);
    array_push(&measures.kinds, end->hero.def);
    measure_totals_add(&totals, &measures, false);
    measure_totals_add(&totals, &measures, true);
    assert_float_equal(totals.likeness, 0.5, 1e-6);
    measure_totals_free(&totals);
    measures_free(&measures);
    bot_free(bot);
    scenario_free(scene);
}

TEST(a_great_beast_counts_once_however_often_it_is_ridden_or_broken)
{
    Scenario *scene = load_scene(*state, "name: ride\n"
                                         "creatures: {dozer: {glyph: D, size: 2x1, health: 99, ai: still,\n"
                                         "  traits: [climbable], parts: {a: {cells: [[0, 0]], health: 1},\n"
                                         "  b: {cells: [[1, 0]], health: 1}}}}\n"
                                         "map: ['@...']\n"
                                         "player: {hero: climber}\n"
                                         "spawn: [{kind: dozer, at: [1, 0], great_beast: true}]\n");
    Game *game = scenario_game(scene);
    const Command commands[] = {
        {.kind = COMMAND_MOVE, .direction = EAST},
        {.kind = COMMAND_SKILL, .item = game_view(game)->hero.def->skills.items[0], .target = {1, 0}},
        {.kind = COMMAND_MOVE, .direction = EAST},
        {.kind = COMMAND_STAB}};
    Measures measures = {0};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_true(game_play(game, commands[i]));
        measures_note_turn(&measures, game);
        assert_int_equal(measures.shares[MEASURE_RIDDEN].part, i >= 1);
        assert_int_equal(measures.shares[MEASURE_BROKEN].part, 1);
        assert_memory_equal(&measures.shares[MEASURE_MASTERED], (&(Share){1, 1}), sizeof(Share));
    }
    measures_free(&measures);
    scenario_free(scene);
}

TEST(printed_steps_replay_as_a_scenario)
{
    FILE *file = tmpfile();
    assert_non_null(file);
    fprintf(file, "%ssteps:\n", VAULT);
    Scenario *played = load_scene(*state, VAULT);
    play_scene(played, "careful", file);
    char text[LONGEST_SCENE * 32] = {0};
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    fclose(file);

    Scenario *replayed = load_scene(*state, text);
    Problems problems = {0};
    assert_true(scenario_play(replayed, NULL, &problems));
    assert_int_equal(game_hash(scenario_game(replayed)), game_hash(scenario_game(played)));
    scenario_free(replayed);
    scenario_free(played);
}

TEST(a_generated_dungeon_is_won_and_the_win_replays)
{
    const PlayRequest request = {*state, "careful", .checks = true, .records = true};
    Playthrough run = {0};
    for (uint64_t seed = 1; seed <= SEEDS_TO_WIN_IN && run.state != STATE_VICTORY; seed++) {
        playthrough_free(&run);
        run = play_through(&request, seed);
    }
    assert_int_equal(run.state, STATE_VICTORY);
    assert_int_equal(run.depth, ((const Content *)*state)->depths);

    Game *game = game_start(*state, run.seed, 1);
    FOR_EACH (const Command, command, &run.commands) {
        game_play(game, *command);
    }
    assert_int_equal(game_state(game), STATE_VICTORY);
    assert_int_equal(game_hash(game), run.hash);
    game_free(game);
    playthrough_free(&run);
}

/* Each takes a different floor, so that together they cost about one run. */
TEST(every_bot_gets_through_a_floor_or_dies_with_the_invariants_whole)
{
    for (int i = 0; bot_name(i) != NULL; i++) {
        const int depth = 1 + i % ((const Content *)*state)->depths;
        Game *game = game_start(*state, 101, depth);
        Bot *bot = bot_create(bot_name(i));
        while (game_state(game) == STATE_AWAITING_INPUT && game_view(game)->depth == depth) {
            game_play(game, bot_decide(bot, game));
            const char *broken = game_broken_invariant(game);
            if (broken != NULL || game_view(game)->turn > LONGEST_FLOOR) {
                fail_msg("%s, turn %d: %s", bot_name(i), game_view(game)->turn,
                         broken != NULL ? broken : "stuck");
            }
        }
        bot_free(bot);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_are_made_by_name),
        cmocka_unit_test(dodging_beats_trading_blows),
        cmocka_unit_test(a_bot_digs_or_shrinks_to_get_a_prize),
        cmocka_unit_test(a_bot_that_is_shut_in_jumps),
        cmocka_unit_test(a_bot_finds_a_trick_that_it_was_not_taught),
        cmocka_unit_test(a_standoff_ends),
        cmocka_unit_test(only_those_who_hurry_leave_far_items),
        cmocka_unit_test(measures_count_what_happened),
        cmocka_unit_test(a_great_beast_counts_once_however_often_it_is_ridden_or_broken),
        cmocka_unit_test(printed_steps_replay_as_a_scenario),
        cmocka_unit_test(a_generated_dungeon_is_won_and_the_win_replays),
        cmocka_unit_test(every_bot_gets_through_a_floor_or_dies_with_the_invariants_whole),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
