/* The story of a run: what it gathers, that it lasts, and where it is told. */
#include "rig.h"

#include "shell/runs.h"

#include "underfoot/base/file.h"

#include <string.h>

static const char BEAST[] = "creatures:\n"
                            "  extra:\n"
                            "    name: brute\n"
                            "    glyph: y\n"
                            "    size: 2x2\n"
                            "    health: 7\n"
                            "    ai: still\n"
                            "    traits: [climbable]\n"
                            "    parts:\n"
                            "      club: {cells: [[0, 0]], health: 2}\n"
                            "      knee: {cells: [[0, 1]], health: 2}\n"
                            "items:\n"
                            "  bolt: {glyph: '!', use: {radius: 3, effect: {damage: 9}}}\n"
                            "  gust: {glyph: '!', use: {radius: 3, effect: {knockback: 6}}}\n"
                            "  dust: {glyph: '!', use: {radius: 3, effect: {stun: 20}}}\n";

static Rig *open_arena(const char *map, const char *pack)
{
    Rig *rig = rig_open("story");
    rig_extend(rig, BEAST);
    rig_stage(rig, map, 50, pack);
    return rig;
}

static void play(Rig *rig, Command command)
{
    run_play(&rig->ui->run, command);
    rig_draw(rig);
}

static void step(Rig *rig, Direction direction)
{
    play(rig, (Command){.kind = COMMAND_MOVE, .direction = direction});
}

static void assert_hunt_reads(const Rig *rig, const char *text)
{
    const Story *story = &rig->ui->run.story;
    assert_int_equal(story->hunts.count, 1);
    assert_string_equal(hunt_words(&story->hunts.items[0]).text, text);
}

static void continue_run(Rig *rig)
{
    runs_leave_to_title(rig->ui, 0);
    assert_true(runs_resume(rig->ui, rig->ui->records.runs.items[0].name));
}

/* Gives the run up, and checks the record that it leaves. */
static void assert_record_holds(Rig *rig, const char *text)
{
    Run *run = &rig->ui->run;
    autosave_give_up(run->autosave, run->game);
    assert_true(autosave_flush(run->autosave));
    char *path = text_format("%s/finished/%s.txt", rig->folder, autosave_name(run->autosave));
    Problems problems = {0};
    Bytes record;
    assert_true(file_read(path, 1, &record, &problems));
    if (strstr((const char *)record.data, text) == NULL) {
        fail_msg("no '%s' in:\n%s", text, (const char *)record.data);
    }
    free(record.data);
    free(path);
}

TEST(a_hunt_tells_of_breaks_a_ride_and_the_stab_that_ended_it)
{
    Rig *rig = open_arena("######\n#@Y..#\n#....#\n######\n", "dust");
    assert_hunt_reads(rig, "It lives.");
    step(rig, SOUTH);
    step(rig, EAST);
    step(rig, NORTH);
    step(rig, EAST);
    assert_hunt_reads(rig, "Broke its knee and club. It lives.");
    rig_tap(rig, '1');
    play(rig, (Command){.kind = COMMAND_CLIMB, .direction = EAST});
    play(rig, (Command){.kind = COMMAND_STAB});
    assert_hunt_reads(rig, "Broke its knee and club. Rode it. Felled by a stab from on top.");
    assert_int_equal(story_count_felled(&rig->ui->run.story), 1);
    rig_close(rig);
}

TEST(the_last_blow_is_laid_to_what_dealt_it)
{
    static const struct {
        const char *map;
        const char *pack;
        const char *keys;
        const char *words;
    } CASES[] = {
        {"#####\n#@G.#\n#####\n", NULL, "d", "Felled by your own blow."},
        {"#####\n#@G.#\n#####\n", "sword", "d", "Felled by your sword."},
        {"######\n#@Y..#\n#....#\n######\n", "bolt", "1", "Felled by your bolt."},
        {"#########\n#@k...Y.#\n#.......#\n#########\n", NULL, "d..", "Felled by the powder keg."},
        {"#######\n#@G___#\n#######\n", "gust", "1", "It fell into the chasm."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rig *rig = open_arena(CASES[i].map, CASES[i].pack);
        for (const char *key = CASES[i].keys; *key != '\0'; key++) {
            rig_tap(rig, *key);
        }
        assert_hunt_reads(rig, CASES[i].words);
        rig_close(rig);
    }
}

TEST(the_story_survives_continue_and_goes_into_the_record)
{
    Rig *rig = rig_open("story");
    rig_stage(rig, "######\n#@G>.#\n######\n", 10, NULL);
    const FloorDef *first_floor = rig_view(rig)->floor;
    rig->ui->run.autosave = autosave_begin(rig->folder, rig->game);
    step(rig, EAST);
    play(rig, (Command){.kind = COMMAND_CHOOSE, .item = rig_view(rig)->offer.items[0]});
    continue_run(rig);
    step(rig, EAST);
    step(rig, EAST);
    continue_run(rig);
    const Story *story = &rig->ui->run.story;
    assert_int_equal(story->route.count, 2);
    assert_int_equal(story_untold_turns(story), 0);
    assert_string_equal(hunt_words(&story->hunts.items[0]).text, "Felled by your own blow.");
    const Words route = words("The route\n  1. %s, from turn 0\n     The goblin: Felled by your own blow.\n"
                              "  2. %s, from turn 3\n",
                              first_floor->label.name, rig_view(rig)->floor->label.name);
    assert_record_holds(rig, route.text);
    rig_close(rig);
}

TEST(a_jump_is_told_as_a_fall)
{
    Rig *rig = rig_open("story");
    rig_stage(rig, "####\n#@_#\n####\n", 10, NULL);
    play(rig, (Command){.kind = COMMAND_JUMP, .direction = EAST});
    const Story *story = &rig->ui->run.story;
    assert_int_equal(story->route.count, 2);
    assert_false(story->route.items[0].is_by_fall);
    assert_true(story->route.items[1].is_by_fall);
    rig_close(rig);
}

TEST(a_released_save_has_a_story_from_where_it_was_resumed)
{
    Rig *rig = rig_open("story");
    Problems problems = {0};
    Bytes save;
    char *runs = path_join(rig->folder, "runs");
    char *copy = path_join(runs, "played.save");
    assert_true(folder_make(runs, &problems));
    assert_true(file_read(SOURCE_DIR "/tests/samples/v1/runs/played.save", 1, &save, &problems));
    assert_true(file_write(copy, save.data, save.size, &problems));
    assert_true(runs_resume(rig->ui, "played"));
    assert_int_equal(story_untold_turns(&rig->ui->run.story), 100);
    screen_reset(rig->ui, SCREEN_ENDING);
    rig_draw(rig);
    assert_record_holds(rig, "The route\n  Not recorded before turn 100.\n");
    free(save.data);
    free(copy);
    free(runs);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hunt_tells_of_breaks_a_ride_and_the_stab_that_ended_it),
        cmocka_unit_test(the_last_blow_is_laid_to_what_dealt_it),
        cmocka_unit_test(the_story_survives_continue_and_goes_into_the_record),
        cmocka_unit_test(a_jump_is_told_as_a_fall),
        cmocka_unit_test(a_released_save_has_a_story_from_where_it_was_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
