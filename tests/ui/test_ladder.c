/* Locked heroes, rungs and gentle runs, as the player meets them. */
#include "rig.h"

#include "shell/runs.h"
#include "shell/unlocks.h"

#include <string.h>

static const char BEAST[] =
    "creatures: {extra: {glyph: y, size: 2x2, health: 4, ai: still, traits: [climbable]}}\n"
    "items: {dust: {glyph: '!', use: {radius: 3, effect: {stun: 20}}}}";

/* Makes the staged game a saved run. */
static void start_saving(Rig *rig, bool is_gentle)
{
    rig->ui->run.autosave = (is_gentle ? autosave_begin_gentle : autosave_begin)(rig->folder, rig->game);
}

static void win(Rig *rig)
{
    rig_stage(rig, "####\n#@|#\n####\n", 10, NULL);
    start_saving(rig, false);
    rig_tap(rig, KEY_RIGHT);
}

TEST(a_locked_hero_can_be_read_about_but_not_played)
{
    Rig *rig = rig_open("ladder");
    rig_tap(rig, KEY_RIGHT);
    assert_true(rig_shows(rig, "New run"));
    rig_tap(rig, KEY_ENTER);
    assert_null(rig->ui->run.game);
    assert_string_equal(rig->ui->notice,
                        "The changeling is locked. Break 5 parts of great beasts in one run.");
    rig_tap(rig, KEY_ESCAPE);
    rig_tap(rig, KEY_ENTER);
    assert_ptr_equal(rig_view(rig)->hero.def, rig->content->hero);

    assert_true(ui_choose_hero(rig->ui, "tinker"));
    ui_start_run(rig->ui, 1);
    assert_string_equal(rig_view(rig)->hero.def->label.id, "tinker");
    rig_close(rig);
}

TEST(a_deed_is_announced_once_and_opens_its_hero_alone)
{
    Rig *rig = rig_open("ladder");
    rig_extend(rig, BEAST);
    rig_stage(rig, "#####\n#@Y.#\n#...#\n#####\n", 50, "dust");
    start_saving(rig, false);
    run_play(&rig->ui->run, (Command){.kind = COMMAND_USE, .item = rig_view(rig)->pack.items[0].def});
    run_play(&rig->ui->run, (Command){.kind = COMMAND_CLIMB, .direction = EAST});
    run_play(&rig->ui->run, (Command){.kind = COMMAND_STAB});
    ui_settle(rig->ui);
    rig_draw(rig);
    assert_string_equal(rig->ui->notice, "Unlocked for your next run: Climber.");
    rig_tap(rig, '1');
    assert_string_equal(rig->ui->notice, "");

    runs_leave_to_title(rig->ui, 0);
    rig->ui->standing = (Standing){0};
    rig_tap(rig, KEY_LEFT);
    assert_string_equal(content_hero(rig->content, rig->ui->hero)->label.id, "climber");
    rig_tap(rig, KEY_LEFT);
    assert_int_equal(rig->ui->hero, 0);
    rig_close(rig);
}

TEST(a_win_opens_one_rung_which_is_saved_with_its_run)
{
    Rig *rig = rig_open("ladder");
    win(rig);
    assert_non_null(strstr(rig->ui->run.unlocked.text, "Changeling, Climber, Tinker. Rung 1 is open: "));
    rig_tap(rig, '7');
    rig_tap(rig, '4');
    rig_tap(rig, KEY_DOWN);
    rig_tap(rig, KEY_DOWN);
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "The ladder"));
    rig_tap(rig, KEY_UP);
    rig_tap(rig, KEY_ENTER);
    rig_tap(rig, KEY_ENTER);
    assert_int_equal(ui_content(rig->ui)->rung, 1);

    runs_leave_to_title(rig->ui, 0);
    assert_true(ui_choose_rung(rig->ui, 0, NULL));
    assert_true(runs_resume(rig->ui, rig->ui->records.runs.items[0].name));
    assert_int_equal(ui_content(rig->ui)->rung, 1);
    rig_close(rig);
}

TEST(a_victory_offers_the_next_rung)
{
    Rig *rig = rig_open("ladder");
    win(rig);
    rig_tap(rig, '9');
    assert_true(rig_shows(rig, "turn 0"));
    assert_int_equal(run_terms(&rig->ui->run).rung, 1);
    rig_close(rig);
}

TEST(the_bestiary_shows_creatures_as_they_are_on_the_rung)
{
    Rig *rig = rig_open("ladder");
    rig_stage(rig, "#######\n#@..t.#\n#.....#\n#######\n", 10, NULL);
    start_saving(rig, false);
    runs_leave_to_title(rig->ui, 0);
    assert_true(ui_choose_rung(rig->ui, 1, NULL));
    screen_open(rig->ui, SCREEN_BESTIARY);
    const CreatureDef *troll = rig->ui->records.bestiary.items[0].def;
    assert_ptr_equal(troll,
                     content_find(content_on_rung(rig->content, 1, "", NULL), SECTION_CREATURES, "troll"));
    rig_close(rig);
}

static void wait_for_death(Rig *rig)
{
    for (int i = 0; i < 50 && rig_view(rig)->state == STATE_AWAITING_INPUT; i++) {
        run_play(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
    }
    ui_settle(rig->ui);
    rig_draw(rig);
    assert_int_equal(screen_top(rig->ui)->id, SCREEN_ENDING);
}

TEST(enter_rewinds_a_gentle_death_and_the_other_button_accepts_it)
{
    Rig *rig = rig_open("ladder");
    rig_stage(rig, "#######\n#@...g#\n#######\n", 6, NULL);
    start_saving(rig, true);
    wait_for_death(rig);
    const int death = rig_view(rig)->turn;
    rig_tap(rig, KEY_ENTER);
    assert_int_equal(screen_top(rig->ui)->id, SCREEN_PLAY);
    assert_int_equal(rig_view(rig)->turn, death - 3);

    wait_for_death(rig);
    rig_tap(rig, '2');
    assert_true(autosave_is_over(rig->ui->run.autosave));
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "turn 0") && run_terms(&rig->ui->run).is_gentle);
    rig_close(rig);
}

TEST(a_broken_prop_is_no_kill)
{
    Rig *rig = rig_open("ladder");
    rig_stage(rig, "########\n#@...kg#\n########\n", 50, "bomb");
    start_saving(rig, false);
    run_play(&rig->ui->run,
             (Command){.kind = COMMAND_USE, .item = rig_view(rig)->pack.items[0].def, .target = {5, 1}});
    for (int i = 0; i < 3; i++) {
        run_play(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
    }
    assert_int_equal(rig_view(rig)->props.count + rig_view(rig)->creatures.count, 0);
    assert_int_equal(tallies_kills(&autosave_journal(rig->ui->run.autosave)->tallies), 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_locked_hero_can_be_read_about_but_not_played),
        cmocka_unit_test(a_deed_is_announced_once_and_opens_its_hero_alone),
        cmocka_unit_test(a_win_opens_one_rung_which_is_saved_with_its_run),
        cmocka_unit_test(a_victory_offers_the_next_rung),
        cmocka_unit_test(the_bestiary_shows_creatures_as_they_are_on_the_rung),
        cmocka_unit_test(enter_rewinds_a_gentle_death_and_the_other_button_accepts_it),
        cmocka_unit_test(a_broken_prop_is_no_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
