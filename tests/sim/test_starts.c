/* Scenarios that start on a generated floor, or with a vault. */
#include "scenes.h"

#include "underfoot/game/inspect.h"

static Scenario *load(const Content *content, const char *text)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(content, "start", text, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return scenario;
}

static void assert_refused(const Content *content, const char *text, const char *cause)
{
    Problems problems = {0};
    assert_null(scenario_parse(content, "start", text, &problems));
    assert_problem(&problems, cause);
    problems_free(&problems);
}

TEST(a_generated_floor_is_that_of_a_run)
{
    const Content *on_rung = content_on_rung(*state, 2, "test", NULL);
    Game *game = game_start_as(on_rung, content_find(on_rung, SECTION_CREATURES, "climber"), 7, 3);
    Scenario *scenario = load(*state, "{seed: 7, floor: 3, rung: 2, player: {hero: climber}}");
    assert_int_equal(game_hash(scenario_game(scenario)), game_hash(game));
    scenario_free(scenario);
    game_free(game);
}

TEST(every_vault_opens_alone)
{
    for (int i = 0; i < content_count(*state, SECTION_VAULTS); i++) {
        const VaultDef *vault = content_at(*state, SECTION_VAULTS, i);
        char *text = text_format("{seed: %d, vault: %s}", i, vault->label.id);
        Scenario *scenario = load(*state, text);
        assert_null(game_broken_invariant(scenario_game(scenario)));
        const View *all = game_reveal(scenario_game(scenario));
        FOR_EACH_CELL (cell, vault_bounds(vault)) {
            assert_ptr_equal(terrain_at(all->terrain, point_add(cell, (Point){5, 5})),
                             vault_terrain(vault, cell));
        }
        assert_true(vault->beast == NULL || all->creatures.count > 0);
        scenario_free(scenario);
        free(text);
    }
}

TEST(a_misplaced_vault_is_refused)
{
    assert_refused(*state, "{vault: beetle_rum}", "beetle_run");
    assert_refused(*state, "{vault: {kind: beetle_run, at: [1, 1]}}", "'at' needs a 'map'");
    assert_refused(*state, "{vault: beetle_run, map: ['@']}", "say where on the map");
    assert_refused(*state, "{vault: {kind: beetle_run, at: [0, 0]}, map: ['@']}", "runs off the map");
}

TEST(a_state_that_is_no_game_is_refused)
{
    assert_refused(*state, "{state: 3}", "state: expected");
    assert_refused(*state, "{state: {}}", "start:1: state: the file is damaged: 'version'");
    assert_refused(*state, "{state: {version: 1, entities: [3, {Stunned: x}]}}", "'counters' is missing");
    assert_refused(*state, "{state: {version: 99}}", "newer version");
    assert_refused(*state, "{state: {}, map: ['@']}", "map: this cannot go with 'state'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generated_floor_is_that_of_a_run), cmocka_unit_test(every_vault_opens_alone),
        cmocka_unit_test(a_misplaced_vault_is_refused), cmocka_unit_test(a_state_that_is_no_game_is_refused)};
    return cmocka_run_group_tests(tests, scenes_load_content, scenes_free_content);
}
