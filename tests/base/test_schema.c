#include "support/test.h"

#include "underfoot/base/color.h"
#include "underfoot/base/schema.h"

#include <string.h>

typedef struct Lamp {
    int radius;
    uint64_t serial;
    bool lit;
    const char *name;
    Color color;
    int fuel;
    unsigned extras;
    LIST(int) flickers;
} Lamp;

static const char *const FUELS[] = {"oil", "wax", NULL};

static const Field LAMP_FIELDS[] = {
    FIELD(Lamp, radius, read_int, .min = 1, .max = 9, .required = true),
    FIELD(Lamp, serial, read_u64),
    FIELD(Lamp, lit, read_bool),
    FIELD(Lamp, name, read_text, .max = 30),
    FIELD(Lamp, color, read_color),
    FIELD(Lamp, fuel, read_enum, .names = FUELS),
    FIELD(Lamp, extras, read_flags, .names = FUELS),
    FIELD(Lamp, flickers, LIST_OF(int, read_int), .max = 5),
    {0},
};

static Lamp read_lamp(const char *text, Arena *arena, Problems *problems)
{
    const Schema schema = {
        .fields = LAMP_FIELDS, .size = sizeof(Lamp), .defaults = &(const Lamp){.color = 7}};
    const YamlNode *root = yaml_parse("f", text, strlen(text), arena, problems);
    assert_non_null(root);
    Lamp lamp;
    const bool is_right = schema_read(&(Reader){"f", arena, problems, NULL}, root, &schema, &lamp);
    assert_int_equal(is_right, problems->count == 0);
    return lamp;
}

TEST(every_kind_of_value_reads_in_any_letter_case)
{
    Arena arena = {0};
    Problems problems = {0};
    const Lamp lamp =
        read_lamp("RADIUS: +3\nSerial: 18446744073709551615\nlit: YES\nname: |\n  灯 %s\n  лампа\n"
                  "color: '#FF8800'\nfuel: Wax\nextras: [OIL, wax]\nflickers: [1, 5]",
                  &arena, &problems);
    assert_no_problems(&problems);
    assert_true(lamp.radius == 3 && lamp.serial == UINT64_MAX && lamp.lit && lamp.color == 0xff8800);
    assert_true(lamp.fuel == 1 && lamp.extras == 3 && lamp.flickers.count == 2 &&
                lamp.flickers.items[1] == 5);
    assert_string_equal(lamp.name, "灯 %s лампа");
    assert_int_equal(read_lamp("radius: 1\nflickers:\n", &arena, &problems).color, 7);
    assert_no_problems(&problems);
    arena_free(&arena);
}

TEST(each_mistake_gets_its_line_and_what_to_change)
{
    static const char *const MISTAKES[][2] = {
        {"colour: red", "f:2: unknown key 'colour'; did you mean 'color'?"},
        {"weight: 1", "f:2: unknown key 'weight'; use one of: radius, serial,"},
        {"Radius: 2", "f:2: Radius: this key is repeated; keep either it or the one on line 1"},
        {"fuel: wxa", "f:2: fuel: unknown value 'wxa'; did you mean 'wax'?"},
        {"lit: perhaps", "use one of: false, true"},
        {"flickers: [1,\n  6]", "f:3: expected a whole number from 0 to 5, but found '6'"},
        {"flickers: [1.0]", "but found '1.0'"},
        {"flickers: [4294967297]", "but found '4294967297'"},
        {"flickers: 3", "flickers: expected a list, but found a single value"},
        {"serial: -1", "from 0 to 18446744073709551615"},
        {"name: [a]", "expected a single value, but found a list"},
        {"name: 1234567890123456789012345678901", "longer than the limit of 30 bytes"},
        {"color: #ff8800", "f:2: color: the value is missing; a symbol such as # or ! needs quotes"},
        {"color: orange", "expected a colour such as"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Arena arena = {0};
        Problems problems = {0};
        char *text = text_format("radius: 1\n%s\n", MISTAKES[i][0]);
        read_lamp(text, &arena, &problems);
        assert_problem(&problems, MISTAKES[i][1]);
        assert_int_equal(problems.count, 1);
        free(text);
        problems_free(&problems);
        arena_free(&arena);
    }
}

TEST(all_mistakes_are_reported_at_once_up_to_a_limit)
{
    Arena arena = {0};
    Problems problems = {0};
    read_lamp("lit: 2\nfuel: gas\n", &arena, &problems);
    assert_int_equal(problems.count, 3);
    assert_problem(&problems, "the key 'radius' is missing");

    char many[5 * 2 * PROBLEMS_MAX + 1] = "";
    for (int i = 0; i < COUNT_OF(many) - 1; i++) {
        many[i] = "x: 1\n"[i % 5];
    }
    read_lamp(many, &arena, &problems);
    assert_int_equal(problems.count, PROBLEMS_MAX);
    problems_free(&problems);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_reads_in_any_letter_case),
        cmocka_unit_test(each_mistake_gets_its_line_and_what_to_change),
        cmocka_unit_test(all_mistakes_are_reported_at_once_up_to_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
