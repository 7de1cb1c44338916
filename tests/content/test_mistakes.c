/* A mod beside a small, fixed set of content. */
#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/content/content.h"
#include "underfoot/content/describe.h"

static Content *load_with(const char *mod, Problems *problems)
{
    char *assets = scratch_folder("mistakes");
    char *folder = path_join(assets, "content");
    Bytes base = {0};
    assert_true(folder_make(folder, problems) &&
                file_read(SOURCE_DIR "/tests/fuzz/inputs/content/small.yaml", 1, &base, problems));
    write_text_file(folder, "base.yaml", (const char *)base.data);
    write_text_file(folder, "mod.yaml", mod);
    Content *content = content_load(assets, problems);
    free(base.data);
    free(folder);
    free(assets);
    return content;
}

static void assert_only_problem(const char *mod, const char *message)
{
    Problems problems = {0};
    assert_null(load_with(mod, &problems));
    assert_problem(&problems, message);
    assert_int_equal(problems.count, 1);
    problems_free(&problems);
}

TEST(ids_and_keywords_take_any_case_and_names_any_script)
{
    Problems problems = {0};
    Content *content =
        load_with("Creatures:\r\n  Кабан_Boar:\r\n    NAME: 猪 %n\r\n    glyph: B\r\n    Size: 3X2\r\n"
                  "    health: 5\r\n    ai: STILL\r\n    merges_into: OGRE\r\n    description: >\r\n"
                  "      Two\r\n      lines.\r\n",
                  &problems);
    assert_no_problems(&problems);
    const CreatureDef *boar = content_find(content, SECTION_CREATURES, "Кабан_boar");
    assert_string_equal(boar->label.name, "猪 %n");
    assert_string_equal(boar->label.description, "Two lines.");
    assert_true(boar->ai == AI_STILL && creature_cell_count(boar) == 6);
    assert_ptr_equal(boar->merges_into, content_find(content, SECTION_CREATURES, "ogre"));
    content_free(content);
}

TEST(a_mod_is_described_one_rule_to_a_line)
{
    Problems problems = {0};
    Content *content = load_with("creatures: {boar: {glyph: B, health: 5, damage: 2, attacks: [{kind: stomp, "
                                 "verb: rolls, opening: 0, effect: {damage: 3, stun: 1}}]}}\n"
                                 "items: {tonic: {glyph: t, use: {effect: {heal: 4, reveal: yes}}}}",
                                 &problems);
    assert_no_problems(&problems);
    const Description boar = describe_creature(content_find(content, SECTION_CREATURES, "boar"));
    const Description tonic = describe_item(content_find(content, SECTION_ITEMS, "tonic"));
    assert_string_equal(
        boar.text, "Rolls (all round, reach 1): 3 damage, stuns for 1 turn.\nBetween marks, hits for 2.");
    assert_string_equal(tonic.text, "Heals 4, shows the whole floor and its items.");
    content_free(content);
}

TEST(a_creatures_mistake_is_reported_once_by_line)
{
    static const char *const MISTAKES[][2] = {
        {"merges_into: orge", "mod.yaml:5: merges_into: unknown creature 'orge'; did you mean 'ogre'?"},
        {"size: 9x1", "mod.yaml:5: size: expected 'tiny' or a size from 1x1 to 8x8"},
        {"shape: ['#.', '.#']", "a shape must be one piece"},
        {"shape: ['##', '#']", "this row is 1 wide, but the first is 2"},
        {"shape: >\n      .#\n      ##", "put a '|' after the key"},
        {"limbs: {kind: tentacles, count: 8, length: 7}", "that is 56 cells of limb; the limit is 48"},
        {"armor: {blocks: 1, weak_cell: [1, 0]}", "the weak cell must be on the edge"},
        {"attacks: [{kind: stomp, effect: {grow: 1}}]", "for how many 'turns'"},
        {"phase: {becomes: ogre, at_health: 1}", "both phases need the same shape"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        char *mod = text_format("creatures:\n  boar:\n    glyph: B\n    health: 5\n    %s\n", MISTAKES[i][0]);
        assert_only_problem(mod, MISTAKES[i][1]);
        free(mod);
    }
}

TEST(mistakes_between_definitions_are_reported_once)
{
    static const char *const MISTAKES[][2] = {
        {"creature: {}", "mod.yaml:1: unknown key 'creature'; did you mean 'creatures'?"},
        {"creatures: {OGRE: {glyph: O, health: 1}}", "mod.yaml:1: 'ogre' is already defined, at"},
        {"creatures: {wand: {glyph: O, health: 1}}", "'wand' is also an item"},
        {"creatures: {../up: {glyph: O, health: 1}}", "an id is up to 48 letters"},
        {"terrain: {moss: {glyph: '~', ground: floor}}", "'~' already stands for"},
        {"floors: {extra: {depth: 5}}", "the 4 floors need the depths 1 to 4"},
        {"floors: {extra: {depth: 4, treasure: {wand: 1, Wand: 2}}}", "Wand: this key is repeated"},
        {"vaults: {v: {map: ['.?.']}}", "'?' is neither a terrain nor in the legend"},
        {"vaults: {v: {map: [$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$, $$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$]}}",
         "more than the limit of 64"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        assert_only_problem(MISTAKES[i][0], MISTAKES[i][1]);
    }
}

TEST(a_file_that_is_not_yaml_is_the_only_problem)
{
    char *assets = scratch_folder("mistakes");
    char *folder = path_join(assets, "content");
    Problems problems = {0};
    assert_null(content_load(assets, &problems));
    assert_problem(&problems, "the game's assets are missing");
    problems_free(&problems);

    folder_make(folder, &problems);
    write_text_file(folder, "all.yaml", "creatures:\n\thero: {}\n");
    assert_null(content_load(assets, &problems));
    assert_problem(&problems, "all.yaml:2: a tab");
    assert_int_equal(problems.count, 1);
    problems_free(&problems);
    free(folder);
    free(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_and_keywords_take_any_case_and_names_any_script),
        cmocka_unit_test(a_mod_is_described_one_rule_to_a_line),
        cmocka_unit_test(a_creatures_mistake_is_reported_once_by_line),
        cmocka_unit_test(mistakes_between_definitions_are_reported_once),
        cmocka_unit_test(a_file_that_is_not_yaml_is_the_only_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
