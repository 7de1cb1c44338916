#include "support/test.h"

#include "underfoot/base/text.h"

TEST(long_text_is_cut_between_characters)
{
    char buffer[6];
    text_print(buffer, sizeof buffer, "%s", "a灯灯");
    assert_string_equal(buffer, "a灯");
    text_print(buffer, sizeof buffer, "%s!", buffer);
    assert_string_equal(buffer, "a灯!");
}

TEST(text_of_any_length_is_formatted_whole)
{
    for (int length = 1; length < 600; length++) {
        char *text = text_format("%*s", length, "x");
        assert_int_equal(strlen(text), length);
        assert_int_equal(text[length - 1], 'x');
        free(text);
    }
}

TEST(a_buffer_grows_to_hold_all_that_is_added)
{
    TextBuffer buffer = {0};
    text_add(&buffer, "%s", "");
    assert_string_equal(buffer.text, "");
    for (int i = 0; i < 1000; i++) {
        text_add(&buffer, "%03d,", i);
    }
    assert_int_equal(buffer.length, 4000);
    assert_string_equal(buffer.text + 3992, "998,999,");
    free(buffer.text);
}

TEST(problems_are_safe_to_show)
{
    Problems problems = {0};
    problems_add(&problems, "a\x1b[2J", 3, "%s %.2s|\n%s", "é灯🙂 %n", "灯", "\xc2\x9b\xff");
    assert_string_equal(problems.items[0], "a?[2J:3: é灯🙂 %n ?"
                                           "?| ?"
                                           "?"
                                           "?");
    problems_free(&problems);
}

TEST(numbers_are_digits_and_nothing_else)
{
    static const char *const WRONG[] = {"",    "-",    " 1",    "1 ",  "1.0",
                                        "1e3", "0x10", "1,000", "--1", "2147483648"};
    int value = 0;
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(text_to_int(WRONG[i], &value));
    }
    assert_true(text_to_int("-2147483647", &value) && value == -2147483647);
    assert_true(text_to_int("010", &value) && value == 10);
    uint64_t large = 0;
    assert_false(text_to_u64("18446744073709551616", &large) || text_to_u64("-1", &large));
}

TEST(sizes_take_either_case_and_spaces)
{
    int width = 0;
    int height = 0;
    assert_true(text_to_size(" 3 X 12 ", &width, &height) && width == 3 && height == 12);
    assert_false(text_to_size("3x", &width, &height) || text_to_size("3x2x1", &width, &height));
}

static const char *suggest(const char *typed)
{
    static const char *const WORDS[] = {"imp", "lump", "ai", "health", "great_beast"};
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        suggestion_offer(&suggestion, WORDS[i]);
    }
    return suggestion.best != NULL ? suggestion.best : "none";
}

TEST(a_typo_gets_the_nearest_word)
{
    assert_string_equal(suggest("lmup"), "lump");
    assert_string_equal(suggest("ia"), "ai");
    assert_string_equal(suggest("HELTH"), "health");
    assert_string_equal(suggest("great beasts"), "great_beast");
    assert_string_equal(suggest("velocity"), "none");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(text_of_any_length_is_formatted_whole),
        cmocka_unit_test(a_buffer_grows_to_hold_all_that_is_added),
        cmocka_unit_test(problems_are_safe_to_show),
        cmocka_unit_test(numbers_are_digits_and_nothing_else),
        cmocka_unit_test(sizes_take_either_case_and_spaces),
        cmocka_unit_test(a_typo_gets_the_nearest_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
