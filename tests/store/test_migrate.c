/* Each step of migrate.c for a save. What the sample of version 1 lacks is written into a copy, as 0.1.0
 * wrote it. */
#include "desk.h"

#include "underfoot/store/save.h"

static int open_desk(void **state)
{
    Desk *desk = malloc(sizeof *desk);
    assert_non_null(desk);
    *desk = desk_create("migrate");
    desk_close(desk);
    write_whole(desk->files.save, read_whole(SOURCE_DIR "/tests/samples/v1/runs/crowd.save"));
    *state = desk;
    return 0;
}

static int close_desk(void **state)
{
    desk_free(*state);
    free(*state);
    return 0;
}

static const View *load(Desk *desk)
{
    Progress progress;
    save_load(desk->files.save, desk->shipped, &desk->game, &progress, &desk->problems);
    assert_no_problems(&desk->problems);
    assert_string_equal(progress.story.hero, "hero");
    progress_free(&progress);
    return game_reveal(desk->game);
}

static void assert_status(const CreatureView *creature, const char *id, int until)
{
    assert_non_null(creature);
    int found = 0;
    FOR_EACH (const StatusTimer, timer, &creature->statuses) {
        found = text_same(timer->def->label.id, id) ? timer->until : found;
    }
    assert_int_equal(found, until);
}

TEST(each_status_keeps_its_time)
{
    Desk *desk = *state;
    edit_stored(desk->files.save,
                "\"Resting\":", "\"Stunned\":{\"until\":8},\"Held\":{\"until\":9},\"Resting\":");
    const View *all = load(desk);
    assert_status(&all->hero, "hasted", 10);
    assert_status(&all->hero, "resized", 29);
    const CreatureView *rat = view_creature_at(all, (Point){6, 8});
    assert_status(rat, "resting", 6);
    assert_status(rat, "stunned", 8);
    assert_status(rat, "held", 9);
}

TEST(abilities_that_are_now_read_from_the_content_are_dropped)
{
    Desk *desk = *state;
    edit_stored(desk->files.save, "\"Crushes\":{}", "\"Crushes\":{},\"Armored\":{},\"Bursts\":{}");
    assert_int_equal(load(desk)->creatures.count, 11);
}

TEST(a_carcass_is_still_one)
{
    Desk *desk = *state;
    edit_stored(desk->files.save, "{\"Serial\":{\"number\":43}",
                "{\"Serial\":{\"number\":42},\"Position\":{\"at\":[1,10]},"
                "\"Footprint\":{\"size\":\"##/##\"},\"Creature\":{\"def\":\"ogre\"},"
                "\"Health\":{\"current\":2,\"max\":4},\"Carcass\":{},"
                "\"Premise\":{\"health\":4,\"sight\":0,\"has_looked\":0}},{\"Serial\":{\"number\":43}");
    const CreatureView *carcass = view_carcass_at(load(desk), (Point){2, 11});
    assert_non_null(carcass);
    assert_int_equal(carcass->id, 42);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_status_keeps_its_time, open_desk, close_desk),
        cmocka_unit_test_setup_teardown(abilities_that_are_now_read_from_the_content_are_dropped, open_desk,
                                        close_desk),
        cmocka_unit_test_setup_teardown(a_carcass_is_still_one, open_desk, close_desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
