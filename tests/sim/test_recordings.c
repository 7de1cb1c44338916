/* Recorded play, and a bot's steps, come to the same game again. */
#include "scenes.h"

#include "balance/playthrough.h"
#include "scenario/step.h"

#include "underfoot/base/rng.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"
#include "underfoot/sim/transcript.h"
#include "underfoot/store/autosave.h"

#include <inttypes.h>

static uint64_t hash_after(const Content *content, const char *text)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(content, "recorded", text, &problems);
    assert_no_problems(&problems);
    scenario_play(scenario, NULL, &problems);
    assert_no_problems(&problems);
    const uint64_t hash = game_hash(scenario_game(scenario));
    scenario_free(scenario);
    problems_free(&problems);
    return hash;
}

/* Returns it without its text. */
static Transcript assert_leads_here(const Recording *recording, Game *game, Excerpt excerpt)
{
    Transcript transcript = transcript_make(recording, game, excerpt);
    assert_non_null(transcript.text);
    assert_int_equal(hash_after(transcript_content(game), transcript.text), game_hash(game));
    free(transcript.text);
    transcript.text = NULL;
    return transcript;
}

static void play(Recording *recording, Game *game, Command command)
{
    recording_prepare(recording, game);
    recording_note(recording, game, command, game_play(game, command));
}

static void let_bot_play(Recording *recording, Game *game, int turns)
{
    Bot *bot = bot_create("rush");
    for (int i = 0; i < turns && game_state(game) == STATE_AWAITING_INPUT; i++) {
        play(recording, game, bot_decide(bot, game));
    }
    bot_free(bot);
}

typedef struct Reach {
    int relics;
    int second_ways;
} Reach;

static void assert_steps_replay(const Content *content, const char *bot, int index, Reach *reach)
{
    const int rung = index % 3 * 2;
    const Content *on_rung = content_on_rung(content, rung, "test", NULL);
    const CreatureDef *hero = content_hero(on_rung, index % content_count_heroes(on_rung));
    const PlayRequest request = {on_rung, bot, .records = true, .hero = hero, .draws_relics = index % 2 == 1};
    Playthrough run = play_through(&request, (uint64_t)index + 1);
    TextBuffer text = {0};
    text_add(&text, "seed: %" PRIu64 "\nrung: %d\nplayer: {hero: %s}\nsteps:\n", run.seed, rung,
             hero->label.id);
    FOR_EACH (const Command, command, &run.commands) {
        text_add(&text, "- %s\n", step_text(*command).text);
        reach->relics += command->kind == COMMAND_CHOOSE;
    }
    reach->second_ways += run.floor != fork_to(on_rung, run.seed, run.depth).ways[0];
    assert_int_equal(hash_after(content, text.text), run.hash);
    free(text.text);
    playthrough_free(&run);
}

TEST(a_bots_steps_replay_exactly)
{
    Reach reach = {0};
    for (int i = 0; i < repeats(12); i++) {
        assert_steps_replay(*state, i == 0 ? "hasty" : "brawler", i, &reach);
    }
    assert_true(reach.relics > 0);
    assert_true(reach.second_ways > 0);
}

TEST(any_commands_at_all_are_recorded)
{
    for (int seed = 0; seed < repeats(8); seed++) {
        const Content *content = content_on_rung(*state, seed % 4, "test", NULL);
        Game *game = game_start_as(content, content_hero(content, seed % content_count_heroes(content)),
                                   (uint64_t)seed, 1);
        Recording recording = recording_from("");
        Rng rng = rng_stream((uint64_t)seed, "commands", 0);
        for (int i = 0; i < 60 && game_state(game) == STATE_AWAITING_INPUT; i++) {
            const View *view = game_view(game);
            Command command = {(CommandKind)rng_below(&rng, COMMAND_SKILL + 1),
                               (Direction)rng_below(&rng, ALL_DIRECTIONS), .item = content->amulet};
            command.target =
                point_add(view->hero.body.at, (Point){rng_below(&rng, 7) - 3, rng_below(&rng, 7) - 3});
            if (command.kind == COMMAND_USE && view->pack.count > 0) {
                command.item = view->pack.items[rng_below(&rng, view->pack.count)].def;
            } else if (command.kind == COMMAND_SKILL) {
                command.item = view->hero.def->skills.items[rng_below(&rng, view->hero.def->skills.count)];
            }
            play(&recording, game, command);
            let_bot_play(&recording, game, 2);
        }
        const Transcript whole = assert_leads_here(&recording, game, EXCERPT_RUN);
        assert_int_equal(whole.shortfall, SHORTFALL_NONE);
        assert_int_equal(whole.first_turn, 0);
        const Transcript last = assert_leads_here(&recording, game, EXCERPT_LAST_TURNS);
        assert_int_equal(last.first_turn, int_max(0, whole.last_turn - 20));
        recording_free(&recording);
        game_free(game);
    }
}

static Scenario *open_scene(const Content *content, const char *text)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(content, "scene", text, &problems);
    assert_no_problems(&problems);
    return scenario;
}

TEST(a_fight_runs_from_first_sight_to_last)
{
    Scenario *scenario = open_scene(*state, "creatures: {post: {glyph: p, health: 1, ai: still}}\n"
                                            "map: ['@.............................................']\n"
                                            "player: {sight: 3}\n"
                                            "spawn: [{kind: post, at: [20, 0]}]\n");
    Game *game = scenario_game(scenario);
    Recording recording = {0};
    for (int turn = 1; turn <= 40; turn++) {
        play(&recording, game, (Command){.kind = COMMAND_MOVE, .direction = EAST});
        const Transcript fight = transcript_make(&recording, game, EXCERPT_FIGHT);
        assert_int_equal(fight.lacks_fight, turn < 17);
        assert_int_equal(fight.text != NULL, turn >= 17);
        assert_int_equal(fight.first_turn, turn < 17 ? 0 : 16);
        assert_int_equal(fight.last_turn, turn < 17 ? 0 : (turn <= 27 ? turn : 20));
        free(fight.text);
    }
    recording_free(&recording);
    scenario_free(scenario);
}

TEST(steps_that_no_longer_play_the_same_are_left_out)
{
    static const char *const EARLIER[] = {"wait\n", "use what_is_gone\n", "wait 999999\n", "\n\n\x01: {"};
    for (int i = 0; i < COUNT_OF(EARLIER); i++) {
        Game *game = game_start(*state, 3, 2);
        Recording recording = recording_from(EARLIER[i]);
        let_bot_play(&recording, game, 5);
        const Transcript transcript = assert_leads_here(&recording, game, EXCERPT_RUN);
        assert_int_equal(transcript.shortfall, SHORTFALL_PLAYS_OTHERWISE);
        assert_int_equal(transcript.last_turn - transcript.first_turn, 5);
        recording_free(&recording);
        game_free(game);
    }
}

TEST(a_released_save_is_recorded_from_where_it_is_continued)
{
    Game *game = NULL;
    Progress progress;
    assert_int_equal(
        save_load(SOURCE_DIR "/tests/samples/v1/runs/played.save", *state, &game, &progress, NULL), LOAD_OK);
    Recording recording = recording_from(progress.steps);
    assert_int_equal(assert_leads_here(&recording, game, EXCERPT_RUN).first_turn, progress.turn);
    let_bot_play(&recording, game, 5);
    const Transcript transcript = assert_leads_here(&recording, game, EXCERPT_RUN);
    assert_int_equal(transcript.shortfall, SHORTFALL_NOT_RECORDED);
    assert_int_equal(transcript.first_turn, progress.turn);
    assert_true(transcript.last_turn > progress.turn);
    recording_free(&recording);
    progress_free(&progress);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bots_steps_replay_exactly),
        cmocka_unit_test(any_commands_at_all_are_recorded),
        cmocka_unit_test(a_fight_runs_from_first_sight_to_last),
        cmocka_unit_test(steps_that_no_longer_play_the_same_are_left_out),
        cmocka_unit_test(a_released_save_is_recorded_from_where_it_is_continued),
    };
    return cmocka_run_group_tests(tests, scenes_load_content, scenes_free_content);
}
