#include "support/test.h"

#include "keyboard.h"

static Input translate(SDL_Scancode scancode, SDL_Keycode code, const char *text)
{
    Input input;
    assert_true(keyboard_translate(&(SDL_KeyboardEvent){.keysym = {.scancode = scancode, .sym = code}}, text,
                                   &input));
    return input;
}

TEST(a_key_has_its_place_and_what_it_typed)
{
    const Input french_z = translate(SDL_SCANCODE_W, SDLK_z, "Z");
    assert_true(french_z.place == 'w' && french_z.typed == 'z');
    const Input russian_che = translate(SDL_SCANCODE_X, 0x447, "ч");
    assert_true(russian_che.place == 'x' && russian_che.typed == KEY_NONE);
    assert_int_equal(translate(SDL_SCANCODE_0, SDLK_0, "0").place, '0');
    assert_int_equal(translate(SDL_SCANCODE_SPACE, SDLK_SPACE, " ").place, KEY_SPACE);
    assert_int_equal(translate(SDL_SCANCODE_SLASH, SDLK_SLASH, "?").place, '/');
    assert_int_equal(translate(SDL_SCANCODE_KP_9, SDLK_KP_9, "").place, KEY_PAD_1 + 8);
    assert_int_equal(translate(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, "").place, KEY_ESCAPE);
}

TEST(a_key_that_sends_no_text_goes_by_its_keycode)
{
    assert_int_equal(translate(SDL_SCANCODE_E, SDLK_PERIOD, "").typed, '.');
    assert_int_equal(translate(SDL_SCANCODE_KP_PLUS, SDLK_KP_PLUS, "").typed, '+');
    assert_int_equal(translate(SDL_SCANCODE_KP_0, SDLK_KP_0, "").typed, '0');
    assert_int_equal(translate(SDL_SCANCODE_X, 0x447, "").typed, KEY_NONE);
    const SDL_KeyboardEvent command_v = {
        .keysym = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LGUI}};
    Input input;
    assert_true(keyboard_translate(&command_v, "", &input) && input.control && input.typed == 'v');
}

TEST(modifiers_and_the_desktops_shortcuts_are_no_input)
{
    const SDL_KeyboardEvent shift = {.keysym = {.scancode = SDL_SCANCODE_LSHIFT, .sym = SDLK_LSHIFT}};
    const SDL_KeyboardEvent alt_tab = {
        .keysym = {.scancode = SDL_SCANCODE_TAB, .sym = SDLK_TAB, .mod = KMOD_LALT}};
    Input input;
    assert_false(keyboard_translate(&shift, "", &input));
    assert_false(keyboard_translate(&alt_tab, "", &input));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_has_its_place_and_what_it_typed),
        cmocka_unit_test(a_key_that_sends_no_text_goes_by_its_keycode),
        cmocka_unit_test(modifiers_and_the_desktops_shortcuts_are_no_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
