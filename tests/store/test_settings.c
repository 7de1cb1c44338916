#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"
#include "underfoot/store/settings.h"

static char *settings_file(const char *text)
{
    char *folder = scratch_folder("settings");
    if (text != NULL) {
        write_text_file(folder, "settings.yaml", text);
    }
    char *path = path_join(folder, "settings.yaml");
    free(folder);
    return path;
}

TEST(every_setting_survives_a_save)
{
    char *path = settings_file(NULL);
    Problems problems = {0};
    Settings saved = {"Zoë's #1: set.png",
                      LETTERS_VI,
                      130,
                      2,
                      {0, {10, 20, 30}},
                      true,
                      true,
                      true,
                      1U << HINT_MARKS,
                      .window = {900, 700, true},
                      .look_first = true,
                      .buttons = buttons_default()};
    assert_true(buttons_bind(&saved.buttons, ACTION_CONFIRM, BUTTON_X));
    assert_true(buttons_bind(&saved.buttons, ACTION_UNDO, BUTTON_A));
    saved.keys[ACTION_WAIT] = '\'';
    saved.keys[ACTION_MAP] = KEY_PAD_1 + 6;
    saved.keys[ACTION_NORTH] = 'k';
    assert_true(settings_save(&saved, path, &problems));
    const Settings loaded = settings_load(path, &problems);
    assert_no_problems(&problems);
    assert_string_equal(loaded.tileset, saved.tileset);
    assert_true(loaded.letters == LETTERS_VI && loaded.scale == 130 && loaded.zoom == 2);
    assert_memory_equal(&loaded.volumes, &saved.volumes, sizeof saved.volumes);
    assert_true(loaded.full_screen && loaded.high_contrast && loaded.reduced_motion && loaded.look_first);
    assert_true(loaded.window.width == 900 && loaded.window.height == 700 && loaded.window.is_maximized);
    assert_int_equal(loaded.hints_seen, saved.hints_seen);
    assert_memory_equal(loaded.keys, saved.keys, sizeof saved.keys);
    assert_memory_equal(&loaded.buttons, &saved.buttons, sizeof saved.buttons);
    free(path);
}

TEST(a_tile_set_of_any_name_is_saved)
{
    static const char *const NAMES[] = {"caf\xe9.png", "caf%E9.png",   "\xe9%E9's", "two\nlines",
                                        "bell\a",      "\xef\xbf\xbf", "\xc2\x85",  " edges "};
    char *path = settings_file(NULL);
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Settings saved = settings_default();
        text_print(saved.tileset, sizeof saved.tileset, "%s", NAMES[i]);
        assert_true(settings_save(&saved, path, &problems));
        const Settings loaded = settings_load(path, &problems);
        assert_no_problems(&problems);
        assert_string_equal(loaded.tileset, NAMES[i]);
    }
    free(path);
}

TEST(a_file_as_people_type_it_is_read)
{
    char *path = settings_file("\xef\xbb\xbfLetters:  VI \r\n\r\ntileset:\r\nkeys: {Explore: page up}\r\n");
    Problems problems = {0};
    const Settings loaded = settings_load(path, &problems);
    assert_no_problems(&problems);
    assert_int_equal(loaded.letters, LETTERS_VI);
    assert_int_equal(loaded.keys[ACTION_EXPLORE], KEY_PAGE_UP);
    assert_int_equal(loaded.zoom, settings_default().zoom);
    free(path);
}

TEST(a_mistake_is_reported_by_line_and_never_overwritten)
{
    const char *text = "zoom: 3\nletters: emacs\nkeys:\n  wait: Esc\nwindow: 9x9\n";
    char *path = settings_file(text);
    Problems problems = {0};
    const Settings loaded = settings_load(path, &problems);
    assert_int_equal(loaded.zoom, 3);
    assert_problem(&problems, "settings.yaml:2: letters");
    assert_problem(&problems, "settings.yaml:4: wait");
    assert_problem(&problems, "settings.yaml:5: window");
    assert_false(settings_save(&loaded, path, &problems));
    Bytes bytes;
    assert_true(file_read(path, 1, &bytes, &problems));
    assert_string_equal((const char *)bytes.data, text);
    free(bytes.data);
    problems_free(&problems);
    free(path);
}

TEST(every_key_is_found_by_its_name)
{
    for (Key key = KEY_SPACE; key < KEY_LIMIT; key++) {
        assert_int_equal(key_named(key_name(key).text), key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key);
    }
}

TEST(saving_keeps_the_comments_once_each)
{
    static const char *const TILESETS[] = {
        "'a #b'", "Zoë's.png", "\"Zoë's #1\"", "'Zoë''s #1'", "'12\" #b'", "\"12\\\" #b\"", "a#b",
    };
    for (int i = 0; i < COUNT_OF(TILESETS); i++) {
        char *text = text_format("# Mine\r\ntileset: %s # the odd one\nzoom: 3", TILESETS[i]);
        char *path = settings_file(text);
        Problems problems = {0};
        const Settings loaded = settings_load(path, &problems);
        assert_true(settings_save(&loaded, path, &problems) && settings_save(&loaded, path, &problems));
        Bytes bytes;
        assert_true(file_read(path, 1, &bytes, &problems));
        assert_true(text_ends_with((const char *)bytes.data, "keys:\n# Mine\n# the odd one\n"));
        assert_no_problems(&problems);
        free(bytes.data);
        free(path);
        free(text);
    }
}

TEST(buttons_are_read_in_any_case_and_never_leave_a_pad_stuck)
{
    static const struct {
        const char *text;
        bool is_right;
    } FILES[] = {{"buttons: {undo: a, confirm: lb}\n", true},
                 {"buttons: {undo: A}\n", false},
                 {"buttons: {wait: X, pack: X}\n", false},
                 {"buttons: {wait: Start}\n", false},
                 {"buttons: {north: A}\n", false}};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char *path = settings_file(FILES[i].text);
        Problems problems = {0};
        const ButtonMap map = settings_load(path, &problems).buttons;
        assert_int_equal(problems.count, !FILES[i].is_right);
        assert_int_equal(buttons_find(&map, ACTION_CONFIRM),
                         FILES[i].is_right ? BUTTON_LEFT_BUMPER : BUTTON_A);
        problems_free(&problems);
        free(path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_survives_a_save),
        cmocka_unit_test(a_tile_set_of_any_name_is_saved),
        cmocka_unit_test(a_file_as_people_type_it_is_read),
        cmocka_unit_test(a_mistake_is_reported_by_line_and_never_overwritten),
        cmocka_unit_test(buttons_are_read_in_any_case_and_never_leave_a_pad_stuck),
        cmocka_unit_test(every_key_is_found_by_its_name),
        cmocka_unit_test(saving_keeps_the_comments_once_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
