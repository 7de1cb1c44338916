#include "support/test.h"

#include "bindings.h"

#include "underfoot/base/rng.h"
#include "underfoot/base/text.h"

#include <ctype.h>
#include <string.h>

typedef struct Press {
    const char *layout;
    Key place;
    Key typed;
    bool shift;
    Action action;
} Press;

static Input input_of(Key place, Key typed, bool shift)
{
    return (Input){.kind = INPUT_KEY, .place = place, .typed = typed, .shift = shift};
}

static Action action_of(const Settings *settings, Key key)
{
    const Input input = input_of(key, key, false);
    return binding_action(settings, &input);
}

TEST(keys_mean_the_same_on_every_layout)
{
    static const Press PRESSES[] = {
        {"US", '.', '>', true, ACTION_STAIRS},          {"US", '/', '?', true, ACTION_HELP},
        {"US", '=', '=', false, ACTION_ZOOM_IN},        {"US", KEY_LEFT, 0, true, ACTION_NORTH_WEST},
        {"US", KEY_PAD_1 + 4, '5', false, ACTION_WAIT}, {"German", 'z', 'y', false, ACTION_SOUTH_WEST},
        {"German", '-', '?', true, ACTION_HELP},        {"German", KEY_NONE, '>', true, ACTION_STAIRS},
        {"German", '.', ':', true, ACTION_NONE},        {"French", 'w', 'z', false, ACTION_NORTH},
        {"French", 'm', '?', true, ACTION_HELP},        {"French", ',', '.', true, ACTION_WAIT},
        {"French", ';', 'm', false, ACTION_MAP},        {"French", '6', '-', false, ACTION_ZOOM_OUT},
        {"Russian", 'x', 0, false, ACTION_EXPLORE},     {"Russian", '7', '?', true, ACTION_HELP},
        {"Russian", '/', '.', false, ACTION_WAIT},      {"Russian", '.', 0, true, ACTION_STAIRS},
    };
    const Settings settings = settings_default();
    for (const Press *press = PRESSES; press != PRESSES + COUNT_OF(PRESSES); press++) {
        const Input input = input_of(press->place, press->typed, press->shift);
        if (binding_action(&settings, &input) != press->action) {
            fail_msg("%s key at %s", press->layout, key_name(press->place).text);
        }
    }
    const Input french_one = input_of('1', '&', false);
    assert_int_equal(binding_digit(&french_one, binding_action(&settings, &french_one)), 1);
}

TEST(every_default_key_does_its_own_action_in_both_schemes)
{
    Settings settings = settings_default();
    for (settings.letters = LETTERS_WASD; settings.letters <= LETTERS_VI; settings.letters++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_int_equal(action_of(&settings, binding_key(&settings, action)), action);
        }
        assert_int_equal(action_of(&settings, settings.letters == LETTERS_VI ? 'w' : 'k'), ACTION_NONE);
    }
}

TEST(binding_a_key_in_use_swaps_the_two)
{
    Settings settings = settings_default();
    const Input x = input_of('x', 'x', false);
    const Input digit = input_of('3', '3', false);
    assert_true(binding_set(&settings, ACTION_SOUTH, &x));
    assert_int_equal(action_of(&settings, 'x'), ACTION_SOUTH);
    assert_int_equal(action_of(&settings, 's'), ACTION_EXPLORE);
    assert_false(binding_set(&settings, ACTION_SOUTH, &digit));
}

TEST(changing_scheme_leaves_every_action_a_key)
{
    Settings settings = settings_default();
    settings.keys[ACTION_EXPLORE] = 'h';
    settings.keys[ACTION_MAP] = 'g';
    binding_set_letters(&settings, LETTERS_VI);
    assert_int_equal(action_of(&settings, 'h'), ACTION_WEST);
    assert_int_equal(action_of(&settings, 'x'), ACTION_EXPLORE);
    assert_int_equal(action_of(&settings, 'g'), ACTION_MAP);
}

static const char PLACES[] = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./`\\";

/* What the keys in PLACES type. */
typedef struct Board {
    const char *alone;
    const char *shifted;
} Board;

enum {
    US,
    FRENCH,
    GERMAN,
    DVORAK,
    COLEMAK,
    TURKISH,
    CZECH,
    WORKMAN,
    BEPO,
    BOARD_COUNT,
};

static const Board BOARDS[BOARD_COUNT] = {
    [US] = {PLACES, "!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?~|"},
    [FRENCH] = {"&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!²*",
                "1234567890°+AZERTYUIOP¨£QSDFGHJKLM%WXCVBN?./§~µ"},
    [GERMAN] = {"1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-^#",
                "!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄYXCVBNM;:_°'"},
    [DVORAK] = {"1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz`\\",
                "!@#$%^&*(){}\"<>PYFGCRL?+AOEUIDHTNS_:QJKXBMWVZ~|"},
    [COLEMAK] = {"1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./`\\",
                 "!@#$%^&*()_+QWFPGJLUY:{}ARSTDHNEIO\"ZXCVBKM<>?~|"},
    [TURKISH] = {"1234567890*-qwertyuıopğüasdfghjklşizxcvbnmöç.\",",
                 "!'^+%&/()=?_QWERTYUIOPĞÜASDFGHJKLŞİZXCVBNMÖÇ:é;"},
    [CZECH] = {"+ěščřžýáíé=´qwertzuiopú)asdfghjklů§yxcvbnm,.-;¨",
               "1234567890%ˇQWERTZUIOP/(ASDFGHJKL\"!YXCVBNM?:_°'"},
    [WORKMAN] = {"1234567890-=qdrwbjfup;[]ashtgyneoi'zxmcvkl,./`\\",
                 "!@#$%^&*()_+QDRWBJFUP:{}ASHTGYNEOI\"ZXMCVKL<>?~|"},
    [BEPO] = {"\"«»()@+-/*=%bépoè^vdljzwauie,ctsrnmàyx.k'qghf$ç",
              "1234567890°`BÉPOÈ!VDLJZWAUIE;CTSRNMÀYX:K?QGHF#Ç"},
};

static uint32_t character_of(const char *row, int index)
{
    uint32_t character = 0;
    for (int i = 0; i <= index; i++) {
        character = text_take_character(&row);
    }
    return character;
}

static Input press_on(const Board *board, int index, bool shift)
{
    const uint32_t character = character_of(shift ? board->shifted : board->alone, index);
    return input_of(PLACES[index], character < KEY_UP ? tolower((int)character) : KEY_NONE, shift);
}

static Settings settings_on(const Board *board)
{
    Settings settings = settings_default();
    for (int i = 0; PLACES[i] != '\0'; i++) {
        settings.layout.characters[(int)PLACES[i]] = character_of(board->alone, i);
    }
    return settings;
}

/* Presses what a player would on reading that name. */
static Input press_named(const Board *board, const char *name)
{
    const char *rest = name;
    const uint32_t wanted = text_take_character(&rest);
    for (int i = 0; *rest == '\0' && i < 2 * (int)strlen(PLACES); i++) {
        const int index = i % (int)strlen(PLACES);
        const uint32_t alone = character_of(board->alone, index);
        const bool is_cap = alone == wanted || (wanted >= 'A' && alone == (wanted | 0x20U));
        if (i == index ? is_cap : character_of(board->shifted, index) == wanted) {
            return press_on(board, index, i != index);
        }
    }
    const Key key = key_named(name);
    if (key == KEY_NONE) {
        fail_msg("no key is named %s on %s", name, board->alone);
    }
    if (key == KEY_SPACE) {
        return input_of(key, key, false);
    }
    return key < KEY_UP ? input_of(KEY_NONE, key, true) : input_of(key, KEY_NONE, false);
}

static void assert_names_are_true(const Settings *settings, const Board *board)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const KeyName name = binding_name(settings, action);
        const Input press = press_named(board, name.text);
        if (binding_action(settings, &press) != action || binding_digit(&press, action) >= 0) {
            fail_msg("%s is not %s on %s", name.text, action_label(action), board->alone);
        }
    }
}

TEST(every_key_does_what_the_screen_says_on_every_layout)
{
    for (const Board *board = BOARDS; board != BOARDS + BOARD_COUNT; board++) {
        Settings settings = settings_on(board);
        for (settings.letters = LETTERS_WASD; settings.letters <= LETTERS_VI; settings.letters++) {
            assert_names_are_true(&settings, board);
            for (Action command = ACTION_WAIT; command < ACTION_COUNT; command++) {
                assert_string_equal(binding_name(&settings, command).text,
                                    key_name(binding_key(&settings, command)).text);
            }
        }
    }
}

TEST(the_maneuver_and_skill_keys_give_way_to_the_players_own_and_to_steps)
{
    Settings settings = settings_default();
    settings.keys[ACTION_EXPLORE] = 'f';
    settings.keys[ACTION_NORTH] = 'g';
    assert_int_equal(action_of(&settings, 'f'), ACTION_EXPLORE);
    assert_int_equal(action_of(&settings, 'g'), ACTION_NORTH);
    assert_int_equal(action_of(&settings, 't'), ACTION_MANEUVER);
    assert_int_equal(action_of(&settings, 'o'), ACTION_FIRST_SKILL);
    assert_string_equal(binding_name(&settings, ACTION_MANEUVER).text, "T");

    Settings colemak = settings_default();
    colemak.layout.characters['e'] = 'f';
    colemak.layout.characters['f'] = 't';
    const Input north_east = input_of('e', 'f', false);
    assert_int_equal(binding_action(&colemak, &north_east), ACTION_NORTH_EAST);
    assert_string_equal(binding_name(&colemak, ACTION_MANEUVER).text, "T");
}

TEST(no_rebinding_makes_the_screen_wrong)
{
    Rng rng = rng_stream(1, "rebinding", 0);
    for (int trial = 0; trial < repeats(1400); trial++) {
        const Board *board = &BOARDS[trial % BOARD_COUNT];
        Settings settings = settings_on(board);
        for (int change = 0; change < 8; change++) {
            const Action action = (Action)rng_below(&rng, ACTION_COUNT);
            const int index = rng_below(&rng, (int)strlen(PLACES));
            const Input press = press_on(board, index, rng_percent(&rng, 20));
            if (binding_set(&settings, action, &press)) {
                assert_int_equal(binding_action(&settings, &press), action);
            }
            assert_names_are_true(&settings, board);
        }
    }
}

TEST(steps_are_named_as_the_layout_has_them)
{
    const Settings french = settings_on(&BOARDS[FRENCH]);
    const Settings dvorak = settings_on(&BOARDS[DVORAK]);
    const Settings colemak = settings_on(&BOARDS[COLEMAK]);
    assert_string_equal(binding_step_names(&french).straight, "Z Q S D");
    assert_string_equal(binding_step_names(&dvorak).diagonal, "' . ; J");
    assert_string_equal(binding_step_names(&colemak).straight, "W A R S");
    assert_string_equal(binding_name(&dvorak, ACTION_WAIT).text, "Space");
    assert_string_equal(binding_name(&colemak, ACTION_OWN_SIZE).text, "N");
}

TEST(a_stored_step_is_a_place_and_a_stored_command_a_symbol)
{
    Settings settings = settings_on(&BOARDS[GERMAN]);
    settings.keys[ACTION_NORTH] = 'y';
    settings.keys[ACTION_MAP] = ';';
    const Input o_umlaut = press_named(&BOARDS[GERMAN], "Ö");
    assert_string_equal(binding_name(&settings, ACTION_NORTH).text, "Z");
    assert_int_equal(binding_action(&settings, &o_umlaut), ACTION_MAP);

    settings.keys[ACTION_SOUTH] = 'x';
    assert_int_equal(action_of(&settings, 'x'), ACTION_SOUTH);
    assert_string_equal(binding_name(&settings, ACTION_EXPLORE).text, "B");
}

TEST(keys_that_the_screen_never_names_cost_no_turn)
{
    const Settings turkish = settings_on(&BOARDS[TURKISH]);
    const Input c_cedilla = press_named(&BOARDS[TURKISH], "Ç");
    const Input copy = {.kind = INPUT_KEY, .place = 'c', .typed = 'c', .control = true};
    const Input at_sign = {.kind = INPUT_KEY, .place = 'q', .typed = '@', .alt_graph = true};
    assert_int_equal(binding_action(&turkish, &c_cedilla), ACTION_NONE);
    assert_int_equal(binding_action(&turkish, &copy), ACTION_NONE);
    assert_int_equal(binding_action(&turkish, &at_sign), ACTION_NONE);
}

TEST(every_step_keeps_its_place_on_every_layout)
{
    static const char *const STEPS[] = {[LETTERS_WASD] = "wdsaeczq", [LETTERS_VI] = "kljhunby"};
    for (const Board *board = BOARDS; board != BOARDS + BOARD_COUNT; board++) {
        Settings settings = settings_on(board);
        for (settings.letters = LETTERS_WASD; settings.letters <= LETTERS_VI; settings.letters++) {
            for (Action step = 0; action_is_step(step); step++) {
                const int index = (int)(strchr(PLACES, STEPS[settings.letters][step]) - PLACES);
                const Input press = press_on(board, index, false);
                assert_int_equal(binding_action(&settings, &press), step);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_mean_the_same_on_every_layout),
        cmocka_unit_test(every_default_key_does_its_own_action_in_both_schemes),
        cmocka_unit_test(binding_a_key_in_use_swaps_the_two),
        cmocka_unit_test(changing_scheme_leaves_every_action_a_key),
        cmocka_unit_test(every_key_does_what_the_screen_says_on_every_layout),
        cmocka_unit_test(the_maneuver_and_skill_keys_give_way_to_the_players_own_and_to_steps),
        cmocka_unit_test(no_rebinding_makes_the_screen_wrong),
        cmocka_unit_test(steps_are_named_as_the_layout_has_them),
        cmocka_unit_test(a_stored_step_is_a_place_and_a_stored_command_a_symbol),
        cmocka_unit_test(keys_that_the_screen_never_names_cost_no_turn),
        cmocka_unit_test(every_step_keeps_its_place_on_every_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
