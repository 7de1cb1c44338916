#include "support/test.h"

#include "window_size.h"

static void assert_size(WindowSize size, int width, int height, bool is_maximized)
{
    assert_int_equal(size.width, width);
    assert_int_equal(size.height, height);
    assert_int_equal(size.is_maximized, is_maximized);
}

TEST(a_window_opens_as_it_was_left_but_within_the_desktop)
{
    const Flags plain = {.size = {1280, 760}};
    const Flags sized = {.size_text = "3000x500", .size = {3000, 500}};
    const WindowSize left = {2000, 700, true};
    assert_size(window_size_choose(&plain, (WindowSize){0}, (Extent){1024, 768}), 1024, 760, false);
    assert_size(window_size_choose(&plain, (WindowSize){0}, (Extent){3840, 2160}), 2726, 1618, false);
    assert_size(window_size_choose(&plain, left, (Extent){3840, 2160}), 2000, 700, true);
    assert_size(window_size_choose(&plain, left, (Extent){1024, 768}), 1024, 700, true);
    assert_size(window_size_choose(&sized, left, (Extent){1024, 768}), 3000, 500, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_opens_as_it_was_left_but_within_the_desktop)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
