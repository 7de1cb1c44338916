/* Every scenario's steps play alike in a game that has just been saved and loaded. */
#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/game/inspect.h"
#include "underfoot/game/snapshot.h"
#include "underfoot/sim/scenario.h"

typedef struct Twin {
    const char *path;
    Game *game;
    int steps;
} Twin;

static void play_twin(void *context, Game *game, Command command)
{
    Twin *twin = context;
    Snapshot snapshot = snapshot_take(game);
    SnapshotFault fault;
    twin->game = snapshot_restore(game_view(game)->terrain->content, &snapshot, &fault);
    if (twin->game == NULL) {
        fail_msg("%s: mismatch %d, %s", twin->path, fault.mismatch, fault.detail);
    }
    arena_free(&snapshot.arena);
    game_play(twin->game, command);
}

static void compare(void *context, Game *game, bool took_turn)
{
    (void)took_turn;
    Twin *twin = context;
    if (game_hash(twin->game) != game_hash(game)) {
        fail_msg("%s drifts on turn %d", twin->path, game_view(game)->turn);
    }
    game_free(twin->game);
    twin->steps++;
}

TEST(no_scenario_drifts_across_a_save)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    Paths paths = {0};
    assert_true(folder_find_yaml(SOURCE_DIR "/tests/scenarios", &paths, &problems));
    Twin twin = {0};
    for (int i = 0; i < paths.count; i++) {
        twin.path = paths.items[i];
        Scenario *scenario = scenario_load(content, twin.path, &problems);
        assert_non_null(scenario);
        assert_true(scenario_play(scenario, &(Observer){compare, &twin, .will_play = play_twin}, &problems));
        scenario_free(scenario);
    }
    assert_true(twin.steps > paths.count);
    paths_free(&paths);
    problems_free(&problems);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_scenario_drifts_across_a_save)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
