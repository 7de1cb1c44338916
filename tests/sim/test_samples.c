/* Files that release 0.1.0 wrote, which every later release must still open. Never rewrite them. */
#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/game/inspect.h"
#include "underfoot/store/save.h"
#include "underfoot/store/scores.h"
#include "underfoot/store/settings.h"

#include <inttypes.h>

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
    progress_free(&progress);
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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_samples_of_version_1_open_as_they_did)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
