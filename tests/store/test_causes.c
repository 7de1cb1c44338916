/* What a finished run's records say killed the hero, where no creature did. */
#include "desk.h"

#include <string.h>

/* The hero, with one health, goes east on to that terrain. */
static void assert_ends_as(const char *terrain, CommandKind move, const char *epitaph)
{
    Desk desk = desk_create("causes");
    const Content *content = desk.content;
    Layout layout = {.terrain = terrain_map_create(content, 4, 3), .start = {1, 1}};
    FOR_EACH_CELL (cell, terrain_bounds(&layout.terrain)) {
        terrain_set(&layout.terrain, cell, content->wall);
    }
    terrain_set(&layout.terrain, layout.start, content->floor);
    terrain_set(&layout.terrain, (Point){2, 1}, content_find(content, SECTION_TERRAIN, terrain));
    desk_close(&desk);
    int misfit = 0;
    desk.game = game_stage(content, &(Stage){.layout = &layout, .health = 1, .sight = 8}, &misfit);
    desk.autosave = autosave_begin(desk.data, desk.game);
    assert_true(desk_play(&desk, (Command){.kind = move, .direction = EAST}));

    Scores scores = scores_load(desk.data, NULL);
    assert_int_equal(scores.count, 1);
    assert_string_equal(score_epitaph(&scores.items[0]).text, epitaph);
    RunFiles files = run_files_create(desk.data, autosave_name(desk.autosave));
    const Bytes summary = read_whole(files.summary);
    assert_non_null(strstr((const char *)summary.data, epitaph));
    free(summary.data);
    run_files_free(&files);
    scores_free(&scores);
    layout_free(&layout);
    desk_free(&desk);
}

TEST(an_ending_by_terrain_names_it)
{
    assert_ends_as("venom", COMMAND_MOVE, "Killed by the venom on floor 1");
    assert_ends_as("fire", COMMAND_MOVE, "Killed by the fire on floor 1");
    assert_ends_as("chasm", COMMAND_JUMP, "Killed by the chasm on floor 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ending_by_terrain_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
