/* Keys that run on into a menu that a turn has opened. */
#include "rig.h"

#include <string.h>

static const char BEAST_IN_RANGE[] = "#######\n#@...G#\n#######\n";

/* In the keys, '\n' is Enter. */
static void tap_at_pace(Rig *rig, const char *keys, Millis gap)
{
    for (; *keys != '\0'; keys++) {
        const Input input = {.kind = INPUT_KEY, .place = *keys == '\n' ? KEY_ENTER : *keys};
        ui_input(rig->ui, &input, rig->now += gap);
    }
}

TEST(the_keys_that_killed_a_beast_take_no_relic_until_a_pause)
{
    static const char *const VOLLEYS[] = {"1111111111", "1\n1\n1\n1\n", "i\n\ni\n\n\n\n"};
    Rig *rig = rig_open("strays");
    for (int i = 0; i < COUNT_OF(VOLLEYS); i++) {
        for (Millis gap = 0; gap < 1000; gap += 300) {
            rig_stage(rig, BEAST_IN_RANGE, 10, "bow");
            tap_at_pace(rig, VOLLEYS[i], gap);
            assert_true(rig_shows(rig, "Relics"));
            assert_non_null(strstr(rig->ui->notice, "Pause"));
            tap_at_pace(rig, "1", 1000);
            assert_int_equal(rig_view(rig)->pack.count, 2);
        }
    }
    rig_close(rig);
}

TEST(a_choice_that_is_plainly_meant_never_waits)
{
    static const char *const CHOICES[] = {"112", "1\ns\n"};
    Rig *rig = rig_open("strays");
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        rig_stage(rig, BEAST_IN_RANGE, 10, "bow");
        tap_at_pace(rig, CHOICES[i], 10);
        assert_int_equal(rig_view(rig)->pack.count, 2);
    }
    rig_close(rig);
}

TEST(the_key_of_the_last_turn_does_not_dismiss_game_over)
{
    Rig *rig = rig_open("strays");
    rig_stage(rig, "#####\n#g@g#\n#####\n", 1, "shrinking_draught");
    tap_at_pace(rig, "1..111", 200);
    assert_true(rig_shows(rig, "Game over"));
    tap_at_pace(rig, "1", 1000);
    assert_true(rig_shows(rig, "turn 0"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_that_killed_a_beast_take_no_relic_until_a_pause),
        cmocka_unit_test(a_choice_that_is_plainly_meant_never_waits),
        cmocka_unit_test(the_key_of_the_last_turn_does_not_dismiss_game_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
