#include "support/test.h"

#include "typing.h"

#include <SDL.h>

/* Whether an input method could see what follows that key. */
static bool turns_text_on(SDL_Scancode scancode, Uint16 modifiers)
{
    const SDL_Keysym keysym = {
        .scancode = scancode, .sym = SDL_GetKeyFromScancode(scancode), .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    const bool is_on = SDL_IsTextInputActive();
    typing_rest();
    assert_false(SDL_IsTextInputActive());
    return is_on;
}

TEST(text_input_is_off_for_steps)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    typing_prepare();
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    assert_non_null(SDL_CreateWindow("", 0, 0, 200, 200, 0));
    typing_start();
    assert_false(turns_text_on(SDL_SCANCODE_W, KMOD_NONE));
    assert_false(turns_text_on(SDL_SCANCODE_LEFT, KMOD_LSHIFT));
    assert_true(turns_text_on(SDL_SCANCODE_PERIOD, KMOD_LSHIFT));
    assert_true(turns_text_on(SDL_SCANCODE_6, KMOD_NONE));
    assert_false(turns_text_on(SDL_SCANCODE_A, KMOD_CAPS));
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(text_input_is_off_for_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
