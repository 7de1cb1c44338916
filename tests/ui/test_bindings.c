#include "support/test.h"

#include "bindings.h"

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
        {"French", ';', 'm', false, ACTION_MAP},        {"French", '6', '-', false, ACTION_NONE},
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
    assert_int_equal(binding_digit(&french_one), 1);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_mean_the_same_on_every_layout),
        cmocka_unit_test(every_default_key_does_its_own_action_in_both_schemes),
        cmocka_unit_test(binding_a_key_in_use_swaps_the_two),
        cmocka_unit_test(changing_scheme_leaves_every_action_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
