/* Copying and pasting a seed, with a variable of the environment for a clipboard. */
#include "rig.h"

#include <string.h>

static bool write_clipboard(const char *text)
{
    return setenv("CLIPBOARD", text, 1) == 0;
}

static char *read_clipboard(void)
{
    return text_format("%s", getenv("CLIPBOARD"));
}

static Rig *open_with_clipboard(const char *text)
{
    Rig *rig = rig_open("seeds");
    rig->ui->setup.clipboard = (Clipboard){write_clipboard, read_clipboard};
    write_clipboard(text);
    return rig;
}

static void tap_with_control(Rig *rig, Key key)
{
    rig_send(rig, (Input){.kind = INPUT_KEY, .place = key, .typed = key, .control = true});
}

TEST(copying_takes_no_turn)
{
    Rig *rig = open_with_clipboard("");
    ui_start_run(rig->ui, UINT64_MAX);
    tap_with_control(rig, 'c');
    assert_string_equal(getenv("CLIPBOARD"), "18446744073709551615");
    assert_true(rig_shows(rig, "turn 0"));
    rig_close(rig);
}

TEST(a_seed_is_pasted_from_among_words)
{
    Rig *rig = open_with_clipboard(" Seed: 47\r\n");
    tap_with_control(rig, 'c');
    tap_with_control(rig, 'v');
    tap_with_control(rig, 'v');
    rig_tap(rig, KEY_ENTER);
    assert_int_equal(rig_view(rig)->seed, 47);
    rig_close(rig);
}

TEST(what_is_no_seed_is_never_made_into_one)
{
    static const char *const TEXTS[] = {"", "ogre", "-5", "1,000", "floor 2, seed 7", "18446744073709551616"};
    Rig *rig = open_with_clipboard("");
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        write_clipboard(TEXTS[i]);
        tap_with_control(rig, 'v');
        assert_true(rig_shows(rig, "Underfoot"));
        assert_non_null(strstr(rig->ui->notice, "holds no seed"));
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copying_takes_no_turn),
        cmocka_unit_test(a_seed_is_pasted_from_among_words),
        cmocka_unit_test(what_is_no_seed_is_never_made_into_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
