/* Files in each version of the format, which every later release must still open. Never rewrite them. */
#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"
#include "underfoot/store/bests.h"
#include "underfoot/store/mod_library.h"
#include "underfoot/store/save.h"
#include "underfoot/store/scores.h"
#include "underfoot/store/settings.h"

#include <inttypes.h>
#include <string.h>

#define V1 SOURCE_DIR "/tests/samples/v1"
#define V2 SOURCE_DIR "/tests/samples/v2"

static Content *load_content(void)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    return content;
}

/* Only what no change of content would alter. */
static void describe_save(FILE *out, const Content *content, const char *path, Problems *problems)
{
    Game *game = NULL;
    Progress progress;
    save_load(path, content, &game, &progress, problems);
    assert_no_problems(problems);
    const View *all = game_reveal(game);
    fprintf(out, "%s: seed %" PRIu64 ", turn %d, at %d,%d, seen %d;", path_name(path), all->seed, all->turn,
            all->hero.body.at.x, all->hero.body.at.y, progress.tallies.count);
    FOR_EACH (const PackView, item, &all->pack) {
        fprintf(out, " %s*%d", item->def->label.id, item->uses);
    }
    FOR_EACH (const CreatureView, creature, &all->creatures) {
        fprintf(out, " %s#%d", creature->def->label.id, creature->id);
    }
    fprintf(out, "\n");
    for (int turn = 0; turn < 10; turn++) {
        game_play(game, (Command){.kind = COMMAND_WAIT});
        assert_null(game_broken_invariant(game));
    }
    progress_free(&progress);
    game_free(game);
}

/* What version 2 added. */
static void describe_additions(FILE *out, const Content *content, const char *path, Problems *problems)
{
    Game *game = NULL;
    Progress progress;
    save_load(path, content, &game, &progress, problems);
    assert_no_problems(problems);
    const View *all = game_reveal(game);
    fprintf(out, "  %s, nerve %d, riding %d, %d messages;", all->hero.def->label.id, all->nerve, all->mount,
            progress.messages.count);
    FOR_EACH (const CreatureView, prop, &all->props) {
        fprintf(out, " %s#%d", prop->def->label.id, prop->id);
    }
    fprintf(out, "\n");
    progress_free(&progress);
    game_free(game);
}

static void describe_version_1(FILE *out, const Content *content, Problems *problems)
{
    describe_save(out, content, V1 "/runs/crowd.save", problems);
    describe_save(out, content, V1 "/runs/played.save", problems);
    Scores scores = scores_load(V1, problems);
    FOR_EACH (const Score, score, &scores) {
        fprintf(out, "score: %s, turn %d, %d kills\n", score_epitaph(score).text, score->progress.turn,
                tallies_kills(&score->progress.tallies));
    }
    scores_free(&scores);
    const Settings settings = settings_load(V1 "/settings.yaml", problems);
    fprintf(out, "settings: %s, volume %d, wait on %s\n", settings.tileset, settings.volumes.whole,
            key_name(settings.keys[ACTION_WAIT]).text);
}

static void describe_version_2(FILE *out, const Content *content, Problems *problems)
{
    const char *const paths[] = {V2 "/runs/riding.save", V2 "/runs/played.save"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        describe_save(out, content, paths[i], problems);
        describe_additions(out, content, paths[i], problems);
    }
}

TEST(the_score_of_version_2_keeps_its_terms_and_its_route)
{
    Problems problems = {0};
    Scores scores = scores_load(V2, &problems);
    assert_no_problems(&problems);
    const Score *score = scores_best(&scores, "hero", 10, TABLE_GENTLE);
    assert_non_null(score);
    assert_int_equal(score->progress.rewinds, 1);
    assert_string_equal(score->progress.story.route.items[0].floor.text, "The Cellars");
    scores_free(&scores);
}

TEST(the_modded_save_of_version_2_opens_without_its_mod_installed)
{
    Problems problems = {0};
    Mods mods;
    assert_int_equal(save_read_mods(V2 "/runs/modded.save", &mods, &problems), LOAD_OK);
    Content *content = content_load_with(ASSETS_DIR, &mods, &problems);
    assert_no_problems(&problems);
    Game *game = NULL;
    Progress progress;
    save_load(V2 "/runs/modded.save", content, &game, &progress, &problems);
    assert_no_problems(&problems);
    assert_string_equal(game_view(game)->hero.def->label.id, "cousin");
    assert_string_equal(game_view(game)->floor->label.id, "briars");
    assert_int_equal(progress.terms.rung, 2);
    assert_int_equal(progress.scars.count, 2);
    assert_string_equal(progress.story.route.items[0].floor.text, "The Briar Cellars");
    assert_non_null(strstr(progress.steps, "wait\nwait\nmove s\n"));
    progress_free(&progress);
    game_free(game);
    content_free(content);
    mods_free(&mods);
}

TEST(the_modded_score_and_the_best_of_version_2_open)
{
    Problems problems = {0};
    Scores scores = scores_load(V2, &problems);
    const Score *score = scores_best(&scores, "cousin", 2, TABLE_MODDED);
    assert_non_null(score);
    assert_string_equal(score->progress.mod_names, "Kin 1.0");
    scores_free(&scores);
    assert_int_equal(best_read(V2, "01-stand-aside", &problems), 3);
    assert_no_problems(&problems);
}

TEST(the_settings_and_the_choice_of_mods_of_version_2_open)
{
    Problems problems = {0};
    const Settings settings = settings_load(V2 "/settings.yaml", &problems);
    assert_true(settings.look_first && settings.all_heroes);
    assert_int_equal(settings.volumes.channels[CHANNEL_MUSIC], 20);
    assert_int_equal(settings.window.width, 1000);
    assert_int_equal(settings.buttons.actions[BUTTON_RIGHT_TRIGGER], ACTION_WAIT);
    assert_string_equal(key_name(settings.keys[ACTION_FIRST_SKILL]).text, "F6");
    ModLibrary library = {.assets = ASSETS_DIR, .data = V2};
    mod_library_scan(&library, &problems);
    assert_no_problems(&problems);
    assert_string_equal(path_name(library.entries.items[0].path), "dragons_roost");
    assert_true(library.entries.items[0].is_on);
    mod_library_free(&library);
}

static void check_samples(void (*describe)(FILE *, const Content *, Problems *), const char *expected_path)
{
    Content *content = load_content();
    char *found = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&found, &size);
    Problems problems = {0};
    describe(out, content, &problems);
    assert_no_problems(&problems);
    fclose(out);
    Bytes expected;
    assert_true(file_read(expected_path, 1, &expected, &problems));
    assert_string_equal(found, (const char *)expected.data);
    free(expected.data);
    free(found);
    content_free(content);
}

TEST(the_samples_of_version_1_open_as_they_did)
{
    check_samples(describe_version_1, V1 "/expected.txt");
}

TEST(the_samples_of_version_2_open_as_they_did)
{
    check_samples(describe_version_2, V2 "/expected.txt");
}

TEST(a_run_of_version_1_goes_on_into_the_floors_of_today)
{
    Content *content = load_content();
    Problems problems = {0};
    Game *game = NULL;
    Progress progress;
    save_load(V1 "/runs/played.save", content, &game, &progress, &problems);
    assert_no_problems(&problems);
    const int depth = game_view(game)->depth;
    Bot *bot = bot_create("runner");
    for (int i = 0; i < 2000 && game_view(game)->depth == depth; i++) {
        game_play(game, bot_decide(bot, game));
        assert_null(game_broken_invariant(game));
    }
    assert_int_equal(game_view(game)->depth, depth + 1);
    assert_true(game_reveal(game)->props.count > 0);
    bot_free(bot);
    progress_free(&progress);
    game_free(game);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_of_version_2_keeps_its_terms_and_its_route),
        cmocka_unit_test(the_modded_save_of_version_2_opens_without_its_mod_installed),
        cmocka_unit_test(the_modded_score_and_the_best_of_version_2_open),
        cmocka_unit_test(the_settings_and_the_choice_of_mods_of_version_2_open),
        cmocka_unit_test(the_samples_of_version_1_open_as_they_did),
        cmocka_unit_test(the_samples_of_version_2_open_as_they_did),
        cmocka_unit_test(a_run_of_version_1_goes_on_into_the_floors_of_today),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
