/* Files that version 1 of the format wrote, which every later release must still open.
 * With the argument `remake` this writes them afresh, which is right only until that version is released. */
#include "support/test.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"
#include "underfoot/sim/scenario.h"
#include "underfoot/store/autosave.h"
#include "underfoot/store/scores.h"
#include "underfoot/store/settings.h"

#include <inttypes.h>
#include <string.h>

#define SAMPLES SOURCE_DIR "/tests/samples/v1"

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
    array_free(&progress.tallies);
    game_free(game);
}

static char *describe_samples(const Content *content)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Problems problems = {0};
    describe_save(out, content, SAMPLES "/runs/crowd.save", &problems);
    describe_save(out, content, SAMPLES "/runs/played.save", &problems);
    Scores scores = scores_load(SAMPLES, &problems);
    FOR_EACH (const Score, score, &scores) {
        fprintf(out, "score: %s, turn %d, %d kills\n", score_epitaph(score).text, score->progress.turn,
                tallies_kills(&score->progress.tallies));
    }
    scores_free(&scores);
    const Settings settings = settings_load(SAMPLES "/settings.yaml", &problems);
    fprintf(out, "settings: %s, volume %d, wait on %s\n", settings.tileset, settings.volume,
            key_name(settings.keys[ACTION_WAIT]).text);
    assert_no_problems(&problems);
    fclose(out);
    return text;
}

TEST(the_samples_of_version_1_open_as_they_did)
{
    Content *content = load_content();
    char *found = describe_samples(content);
    Bytes expected;
    assert_true(file_read(SAMPLES "/expected.txt", 1, &expected, &(Problems){0}));
    assert_string_equal(found, (const char *)expected.data);
    free(expected.data);
    free(found);
    content_free(content);
}

/* Lets a bot play on, and keeps the files that the run leaves in one folder, under that name. */
static void make_sample(Game *game, int commands, const char *folder, const char *name)
{
    Problems problems = {0};
    char *data = scratch_folder("samples");
    Autosave *autosave = autosave_begin(data, game);
    Bot *bot = bot_create(commands < INT16_MAX ? "careful" : "rush");
    for (int i = 0; i < commands && game_state(game) == STATE_AWAITING_INPUT; i++) {
        game_play(game, bot_decide(bot, game_view(game)));
        autosave_record(autosave, game);
    }
    bot_free(bot);
    autosave_close(autosave, &problems);
    char *made = path_join(data, folder);
    Paths paths = folder_list(made);
    for (int i = 0; i < paths.count; i++) {
        const char *ending = strrchr(paths.items[i], '.');
        char *kept = text_format(SAMPLES "/%s/%s%s", folder, name, ending);
        if (strcmp(ending, ".lock") != 0 && strcmp(ending, ".backup") != 0) {
            file_rename(paths.items[i], kept, &problems);
        }
        free(kept);
    }
    assert_no_problems(&problems);
    paths_free(&paths);
    free(made);
    free(data);
}

TEST(remake_the_samples)
{
    Problems problems = {0};
    Content *content = load_content();
    folder_make(SAMPLES "/runs", &problems);
    folder_make(SAMPLES "/finished", &problems);
    Scenario *crowd = scenario_load(content, SAMPLES "/../crowd.yaml", &problems);
    assert_true(crowd != NULL && scenario_play(crowd, NULL, &problems));
    make_sample(scenario_game(crowd), 0, "runs", "crowd");
    Game *played = game_start(content, UINT64_MAX, 1);
    make_sample(played, 100, "runs", "played");
    Game *lost = game_start(content, 7, 1);
    make_sample(lost, INT16_MAX, "finished", "lost");

    Settings settings = settings_default();
    text_print(settings.tileset, sizeof settings.tileset, "terminal");
    settings.volume = 35;
    settings.hints_seen = 1U << HINT_MOVING;
    settings.keys[ACTION_WAIT] = KEY_F1;
    settings_save(&settings, SAMPLES "/settings.yaml", &problems);
    assert_no_problems(&problems);
    char *expected = describe_samples(content);
    write_text_file(SAMPLES, "expected.txt", expected);
    free(expected);
    game_free(lost);
    game_free(played);
    scenario_free(crowd);
    content_free(content);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_samples_of_version_1_open_as_they_did)};
    const struct CMUnitTest remaking[] = {cmocka_unit_test(remake_the_samples)};
    return argc > 1 && strcmp(argv[1], "remake") == 0 ? cmocka_run_group_tests(remaking, NULL, NULL)
                                                      : cmocka_run_group_tests(tests, NULL, NULL);
}
