/* Choosing a hero, and using its skills. */
#include "rig.h"

#include "hud/actions.h"

static const char FAR_OGRE[] = "##########\n#.g......#\n#.@..O...#\n#........#\n##########\n";

static const CreatureDef *find_hero(const Rig *rig, const char *id)
{
    return content_find(rig->content, SECTION_CREATURES, id);
}

TEST(enter_starts_the_first_hero_and_left_and_right_choose_another)
{
    Rig *rig = rig_open("heroes");
    rig->settings.all_heroes = true;
    rig_tap(rig, KEY_ENTER);
    assert_ptr_equal(rig_view(rig)->hero.def, rig->content->hero);
    screen_open(rig->ui, SCREEN_NEW_RUN);
    rig_tap(rig, KEY_RIGHT);
    rig_tap(rig, KEY_RIGHT);
    rig_tap(rig, KEY_LEFT);
    rig_tap(rig, KEY_ENTER);
    assert_ptr_equal(rig_view(rig)->hero.def, content_hero(rig->content, 1));
    assert_true(rig_shows(rig, "turn 0"));
    rig_close(rig);
}

TEST(a_click_on_the_title_screen_chooses_that_hero)
{
    Rig *rig = rig_open("heroes");
    rig->settings.all_heroes = true;
    rig_send(rig, (Input){.kind = INPUT_POINT});
    rig_send(rig, (Input){.kind = INPUT_CLICK, .at = {rig->canvas.width - 40, rig->canvas.height - 30}});
    rig_tap(rig, KEY_ENTER);
    assert_ptr_equal(rig_view(rig)->hero.def, content_hero(rig->content, 3));
    rig_close(rig);
}

TEST(a_skills_key_aims_it_at_a_giant_and_then_uses_it)
{
    Rig *rig = rig_open("heroes");
    rig->hero = find_hero(rig, "climber");
    rig_stage(rig, FAR_OGRE, 30, NULL);
    const int nerve = rig_view(rig)->nerve;
    rig_tap(rig, 'g');
    assert_true(rig_shows(rig, "Aiming"));
    assert_int_equal(rig_prospect(rig)->command.kind, COMMAND_SKILL);
    rig_tap(rig, 'g');
    assert_int_not_equal(rig_view(rig)->mount, 0);
    assert_true(rig_view(rig)->nerve < nerve);
    rig_close(rig);
}

TEST(a_skill_that_cannot_be_used_says_why_and_is_not_aimed)
{
    Rig *rig = rig_open("heroes");
    rig->hero = find_hero(rig, "climber");
    rig_stage(rig, FAR_OGRE, 30, NULL);
    rig_tap(rig, 'v');
    assert_true(rig_shows(rig, "turn 0"));
    assert_int_equal(game_events(rig->game)->items[0].fact.refusal, REFUSAL_NOT_RIDING);
    rig_close(rig);
}

TEST(a_skills_button_uses_it)
{
    Rig *rig = rig_open("heroes");
    rig->hero = find_hero(rig, "changeling");
    rig_stage(rig, "######\n#....#\n#.@..#\n#....#\n######\n", 10, NULL);
    rig_press(rig, (Choice){hud_act, ACTION_FIRST_SKILL});
    assert_true(body_is_large(&rig_view(rig)->hero.body));
    rig_close(rig);
}

TEST(a_rider_is_asked_before_stepping_off_into_a_chasm)
{
    Rig *rig = rig_open("heroes");
    rig_stage(rig, "########\n#@B....#\n#_.....#\n#......#\n########\n", 30, NULL);
    rig_tap(rig, 'f');
    rig_tap(rig, 'd');
    rig_tap(rig, 'z');
    assert_true(rig_shows(rig, "turn 1 - Confirm"));
    rig_close(rig);
}

TEST(content_is_switched_under_a_joined_game_but_never_under_a_players_run)
{
    Rig *rig = rig_open("heroes");
    rig_extend(rig, "creatures: {extra: {glyph: x, health: 1}}");
    rig_stage(rig, FAR_OGRE, 30, NULL);
    assert_true(ui_switch_content(rig->ui, rig->extended));
    assert_null(rig->ui->run.game);
    assert_true(ui_switch_content(rig->ui, rig->content));
    ui_start_run(rig->ui, 1);
    assert_false(ui_switch_content(rig->ui, rig->extended));
    assert_ptr_equal(rig->ui->setup.content, rig->content);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_starts_the_first_hero_and_left_and_right_choose_another),
        cmocka_unit_test(a_click_on_the_title_screen_chooses_that_hero),
        cmocka_unit_test(a_skills_key_aims_it_at_a_giant_and_then_uses_it),
        cmocka_unit_test(a_skill_that_cannot_be_used_says_why_and_is_not_aimed),
        cmocka_unit_test(a_skills_button_uses_it),
        cmocka_unit_test(a_rider_is_asked_before_stepping_off_into_a_chasm),
        cmocka_unit_test(content_is_switched_under_a_joined_game_but_never_under_a_players_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
