#include "support/test.h"

#include "underfoot/base/text.h"
#include "underfoot/base/yaml.h"

#include <string.h>

static void assert_reads_as_clean(const void *bytes, size_t size)
{
    Arena arena = {0};
    Problems problems = {0};
    const YamlNode *root = yaml_parse("f", bytes, size, &arena, &problems);
    assert_no_problems(&problems);
    assert_int_equal(root->count, 3);
    assert_string_equal(yaml_find(root, "name")->text, "Zoë");
    assert_non_null(strstr(yaml_find(root, "map")->text, "#.\n.#"));
    assert_string_equal(yaml_find(root, "list")->items[1].text, "b");
    arena_free(&arena);
}

TEST(files_as_people_save_them_read_alike)
{
    static const char *const FORMS[] = {
        "name: Zoë\nmap: |\n  #.\n  .#\nlist: [a, b]\n",
        "name: Zoë\r\nmap: |\r\n  #.\r\n  .#\r\nlist: [a, b]\r\n",
        "\xef\xbb\xbfname: Zoë\nmap: |\n  #.\n  .#\nlist: [a, b]",
        "NAME: Zoë  \nMap: |  \n  #. \t\n  .#\nlist:\n- a\n- b \n\n\n",
        "\n\t\nname: Zoë\n \t \r\nmap: |\n        \n  #.\n  .#\n\t\nlist: [a, b]\n\t",
        "---\n# A note\nname: 'Zoë'\nmap: |\n  #.\n  .#\nlist: [a, b]\n...\n",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_reads_as_clean(FORMS[i], strlen(FORMS[i]));
    }
}

typedef struct Wide {
    unsigned char bytes[256];
    size_t size;
} Wide;

static Wide utf16_of(const char *latin1, bool is_big_endian)
{
    Wide wide = {.size = 2};
    wide.bytes[is_big_endian] = 0xff;
    wide.bytes[!is_big_endian] = 0xfe;
    for (; *latin1 != '\0'; latin1++, wide.size += 2) {
        wide.bytes[wide.size + is_big_endian] = (unsigned char)*latin1;
    }
    return wide;
}

static void assert_bytes_refused(const void *bytes, size_t size, const char *message)
{
    Arena arena = {0};
    Problems problems = {0};
    assert_null(yaml_parse("f", bytes, size, &arena, &problems));
    assert_problem(&problems, message);
    problems_free(&problems);
    arena_free(&arena);
}

TEST(utf16_reads_alike_in_either_byte_order)
{
    for (int is_big_endian = 0; is_big_endian < 2; is_big_endian++) {
        const Wide good =
            utf16_of("name: Zo\xeb \r\n\t\r\nmap: |\r\n  #.\r\n  .#\r\nlist: [a, b]", is_big_endian);
        assert_reads_as_clean(good.bytes, good.size);
        const Wide bad = utf16_of("a: 1\r\nb: {c: #, d: 1}\r\ne: 1", is_big_endian);
        assert_bytes_refused(bad.bytes, bad.size, "f:2: a # starts a comment");
    }
}

TEST(slips_get_their_line_and_what_to_change)
{
    static const char *const SLIPS[][2] = {
        {"a:\n\tb: 1\n", "f:2: a tab cannot indent YAML; use spaces"},
        {"a: 1\nglyph: @\n", "f:2: a value that starts with @"},
        {"a: {glyph: #, b: 1}\n\n\nc: 1\n", "f:1: a # starts a comment"},
        {"a: 1\nshape: [.#., ###]\nc: 1\n", "f:2: a # starts a comment"},
        {"a: 1\nb:\xc2\xa0"
         "2\nc: 3\n",
         "f:2: there is a no-break space"},
        {"a: à\nb:2\nc: 3\n", "leave a space after each colon"},
        {"a: 1\nb: Zo\xeb\nc: 1\n", "f:2: invalid trailing UTF-8 octet; save the file as UTF-8"},
        {"a: \"C:\\art\"\n", "f:1: a backslash within double quotes"},
        {"a: \"5\\0x\"\n", "control character"},
        {"a: &x 1\nb: *x\n", "f:2: aliases"},
        {"a: 1\n---\nb: 2\n", "f:3: a second document"},
        {"[a]: 1\n", "a key must be a plain name"},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_bytes_refused(SLIPS[i][0], strlen(SLIPS[i][0]), SLIPS[i][1]);
    }
}

static void assert_repeats_refused(const char *piece, int count, const char *message)
{
    const size_t length = strlen(piece);
    char *text = NEW(char, length *(size_t)count);
    for (size_t i = 0; i < length * (size_t)count; i++) {
        text[i] = piece[i % length];
    }
    assert_bytes_refused(text, length * (size_t)count, message);
    free(text);
}

TEST(limits_are_refused_by_name)
{
    assert_repeats_refused("[", 100000, "nested deeper than the limit of 32 levels");
    assert_repeats_refused("- a\n", YAML_MAX_VALUES, "more than the limit of 1000000 values");
    assert_repeats_refused("%TAG !a! b\n", 2000, "%TAG directives are not supported");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_read_alike),
        cmocka_unit_test(utf16_reads_alike_in_either_byte_order),
        cmocka_unit_test(slips_get_their_line_and_what_to_change),
        cmocka_unit_test(limits_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
