/* Opening one definition, and charting it. */
#include "support/test.h"

#include "text/chart.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/showcase.h"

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

static Scenario *open_one(const Content *content, const char *word, const Label *label)
{
    Problems problems = {0};
    char *id = text_format("%s:%s", word, label->id);
    Scenario *scenario = showcase_load(content, &(Showcase){.id = id, .seed = 7}, "test", &problems);
    assert_no_problems(&problems);
    free(id);
    return scenario;
}

static void assert_legend_is_whole(Scenario *scenario)
{
    char *chart = chart_draw(game_reveal(scenario_game(scenario)));
    const char *rows = strchr(strstr(chart, "\n\n") + 2, '\n');
    const char *legend = strstr(rows, "\n\n");
    int meanings[128] = {[' '] = 1};
    for (const char *line = legend + 1; line[1] != '\0'; line = strchr(line + 1, '\n')) {
        meanings[(int)line[3]]++;
    }
    for (const char *cell = rows; cell < legend; cell++) {
        cell += *cell == '\n' ? strlen("\n123 ") : 0;
        assert_int_equal(meanings[(int)*cell], 1);
    }
    free(chart);
}

TEST(every_creature_is_in_sight_or_is_the_hero)
{
    const Content *content = *state;
    FOR_EACH (Label *const, label, &content->sections[SECTION_CREATURES]) {
        Scenario *scenario = open_one(content, "creature", *label);
        const View *view = game_view(scenario_game(scenario));
        bool is_there = text_same(view->hero.def->label.id, (*label)->id);
        FOR_EACH (const CreatureView, creature, &view->creatures) {
            is_there |= text_same(creature->def->label.id, (*label)->id);
        }
        assert_true(is_there);
        scenario_free(scenario);
    }
}

TEST(every_vault_opens_and_has_a_whole_legend)
{
    const Content *content = *state;
    FOR_EACH (Label *const, label, &content->sections[SECTION_VAULTS]) {
        Scenario *scenario = open_one(content, "vault", *label);
        assert_legend_is_whole(scenario);
        scenario_free(scenario);
    }
}

TEST(a_floor_is_the_one_that_a_run_would_have)
{
    const Content *content = *state;
    FOR_EACH (Label *const, label, &content->sections[SECTION_FLOORS]) {
        Scenario *scenario = open_one(content, "floor", *label);
        Game *game = game_start_on(content, (const FloorDef *)*label, 7);
        char *shown = chart_draw(game_reveal(scenario_game(scenario)));
        char *played = chart_draw(game_reveal(game));
        assert_string_equal(shown, played);
        assert_legend_is_whole(scenario);
        free(played);
        free(shown);
        game_free(game);
        scenario_free(scenario);
    }
}

TEST(a_mistyped_id_gets_a_suggestion)
{
    Problems problems = {0};
    assert_null(showcase_load(*state, &(Showcase){.id = "krakn"}, "test", &problems));
    assert_problem(&problems, "did you mean 'kraken'?");
    assert_null(showcase_load(*state, &(Showcase){.id = "rat", .hero = "rat"}, "test", &problems));
    assert_problem(&problems, "there is no hero 'rat'");
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creature_is_in_sight_or_is_the_hero),
        cmocka_unit_test(every_vault_opens_and_has_a_whole_legend),
        cmocka_unit_test(a_floor_is_the_one_that_a_run_would_have),
        cmocka_unit_test(a_mistyped_id_gets_a_suggestion),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
