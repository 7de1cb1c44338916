/* Whole runs by the bots, saved and loaded at random turns. */
#include "support/test.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"
#include "underfoot/store/save.h"

enum {
    MOST_COMMANDS = 20000,
    SAVING_PERCENT = 3,
};

static Game *save_and_load(const Content *content, Game *game)
{
    Problems problems = {0};
    Snapshot snapshot = snapshot_take(game);
    Progress progress = progress_of(game_view(game), &(Tallies){0});
    Bytes bytes;
    assert_true(save_encode("run", &snapshot, &progress, &bytes, &problems));
    arena_free(&snapshot.arena);
    game_free(game);
    Game *loaded = NULL;
    save_decode("run", bytes, content, &loaded, &progress, &problems);
    assert_no_problems(&problems);
    free(bytes.data);
    return loaded;
}

static void play_both(const Content *content, int seed)
{
    Rng rng = rng_stream((uint64_t)seed, "saving", 0);
    const int depth = seed % 2 == 0 ? 1 : rng_between(&rng, 1, content->depths);
    const Content *on_rung = content_on_rung(content, seed % 3 == 0 ? 10 : 0, "test", NULL);
    Game *unbroken = game_start(on_rung, (uint64_t)seed, depth);
    Game *game = game_start(on_rung, (uint64_t)seed, depth);
    Bot *bot = bot_create("careful");
    for (int i = 0; i < MOST_COMMANDS && game_state(unbroken) == STATE_AWAITING_INPUT; i++) {
        game = rng_percent(&rng, SAVING_PERCENT) ? save_and_load(content, game) : game;
        const Command command = bot_decide(bot, unbroken);
        game_play(unbroken, command);
        game_play(game, command);
        if (game_hash(game) != game_hash(unbroken)) {
            fail_msg("seed %d drifted at turn %d", seed, game_view(game)->turn);
        }
    }
    bot_free(bot);
    game_free(game);
    game_free(unbroken);
}

TEST(saving_and_loading_changes_no_hash)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    for (int seed = 1; seed <= repeats(3); seed++) {
        play_both(content, seed);
    }
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(saving_and_loading_changes_no_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
