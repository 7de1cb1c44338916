/* What saves and scores unlock. */
#include "desk.h"

#include "underfoot/store/standing.h"

static bool opens(const Desk *desk, const char *hero)
{
    Standing standing = {0};
    standing_load(&standing, desk->data);
    return standing_opens_hero(&standing, desk->content,
                               content_find(desk->content, SECTION_CREATURES, hero));
}

TEST(a_deed_counts_from_a_save_and_then_from_its_score)
{
    Desk desk = desk_create("standing");
    assert_true(opens(&desk, "hero") && !opens(&desk, "climber"));
    desk_close(&desk);
    edit_stored(desk.files.save, "\"ride_down\":0", "\"ride_down\":1");
    edit_stored(desk.files.save, "\"break\":0", "\"break\":4");
    assert_true(opens(&desk, "climber"));
    desk_resume(&desk);
    desk_die(&desk);
    assert_int_equal(desk_count_runs(&desk), 0);
    assert_true(opens(&desk, "climber") && !opens(&desk, "tinker") && !opens(&desk, "changeling"));
    assert_int_equal(desk_top_rung(&desk, false), 0);
    desk_free(&desk);
}

TEST(a_hero_with_no_deed_is_open)
{
    Desk desk = desk_create("standing");
    assert_true(standing_opens_hero(&(Standing){0}, desk.content, &(CreatureDef){.traits = TRAIT_PLAYABLE}));
    desk_free(&desk);
}

TEST(a_win_opens_every_hero_and_the_next_rung_up_to_the_last)
{
    Desk desk = desk_create("standing");
    desk_win(&desk);
    assert_true(opens(&desk, "changeling"));
    assert_true(desk_top_rung(&desk, false) == 1 && desk_top_rung(&desk, true) == 1);
    edit_stored(desk.files.score, "\"rung\":0", "\"rung\":4");
    assert_int_equal(desk_top_rung(&desk, false), 5);
    edit_stored(desk.files.score, "\"rung\":4", "\"rung\":2147483647");
    assert_int_equal(desk_top_rung(&desk, false), content_count_rungs(desk.content));
    desk_free(&desk);
}

TEST(a_gentle_win_opens_a_rung_only_to_gentle_runs)
{
    Desk desk = desk_create_gentle("standing");
    desk_win(&desk);
    assert_true(desk_top_rung(&desk, false) == 0 && desk_top_rung(&desk, true) == 1);
    desk_free(&desk);
}

TEST(a_win_in_the_released_format_counts_for_the_first_hero)
{
    Desk desk = desk_create("standing");
    desk_die(&desk);
    write_whole(desk.files.score, read_whole(SOURCE_DIR "/tests/samples/v1/finished/lost.score"));
    assert_int_equal(desk_top_rung(&desk, false), 0);
    edit_stored(desk.files.score, "\"death\"", "\"victory\"");
    assert_true(desk_top_rung(&desk, false) == 1 && opens(&desk, "tinker"));
    Scores scores = scores_load(desk.data, &desk.problems);
    assert_int_equal(scores_best(&scores, "hero", 0, TABLE_ORDINARY)->ending, ENDING_VICTORY);
    scores_free(&scores);
    desk_free(&desk);
}

TEST(two_games_at_once_both_keep_what_they_earn)
{
    Desk desk = desk_create("standing");
    Game *other = game_start(content_on_rung(desk.shipped, 3, "test", NULL), 1, 1);
    Autosave *autosave = autosave_begin(desk.data, other);
    desk_win(&desk);
    autosave_give_up(autosave, other);
    assert_true(autosave_close(autosave, NULL));
    assert_int_equal(desk_top_rung(&desk, false), 1);
    Scores scores = scores_load(desk.data, &desk.problems);
    assert_int_equal(scores_best(&scores, "hero", 0, TABLE_ORDINARY)->ending, ENDING_VICTORY);
    assert_int_equal(scores_best(&scores, "hero", 3, TABLE_ORDINARY)->progress.story.route.count, 1);
    scores_free(&scores);
    game_free(other);
    desk_free(&desk);
}

TEST(a_save_on_a_rung_that_is_gone_is_refused_and_left)
{
    Desk desk = desk_create("standing");
    desk_close(&desk);
    edit_stored(desk.files.save, "\"rung\":0", "\"rung\":99");
    const Bytes before = read_whole(desk.files.save);
    assert_int_equal(desk_resume(&desk), -1);
    assert_problem(&desk.problems, "there is no rung 99; the content has 10");
    assert_file_holds(desk.files.save, before);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deed_counts_from_a_save_and_then_from_its_score),
        cmocka_unit_test(a_hero_with_no_deed_is_open),
        cmocka_unit_test(a_win_opens_every_hero_and_the_next_rung_up_to_the_last),
        cmocka_unit_test(a_gentle_win_opens_a_rung_only_to_gentle_runs),
        cmocka_unit_test(a_win_in_the_released_format_counts_for_the_first_hero),
        cmocka_unit_test(two_games_at_once_both_keep_what_they_earn),
        cmocka_unit_test(a_save_on_a_rung_that_is_gone_is_refused_and_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
