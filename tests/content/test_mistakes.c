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
    problems_free(&problems);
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
    const CreatureDef *def = content_find(content, SECTION_CREATURES, "boar");
    const Description boar = describe_creature(def, def->size);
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
        {"parts: {tail: {cells: [[1, 0]]}}", "mod.yaml:5: tail: it has a cell outside the body"},
        {"parts: {tail: {cells: [[9, 0]]}}", "mod.yaml:5: cells: [9, 0] is outside the body"},
        {"parts:\n      head: {cells: [[0, 0]]}\n      jaw: {cells: [[0, 0]]}",
         "mod.yaml:7: jaw: it overlaps an earlier part"},
        {"parts: {head: {health: 2}}", "mod.yaml:5: head: a part needs either 'cells'"},
        {"parts: {head: {cells: [[0, 0]], under: head}}", "mod.yaml:5: head: it must be 'under' another"},
        {"parts: {tusk: {cells: [[0, 0]]}}\n    attacks: [{kind: stomp, part: tusks, effect: {damage: 1}}]",
         "mod.yaml:6: part: unknown part 'tusks'; did you mean 'tusk'?"},
        {"attacks: [{kind: stomp, part: tusk, effect: {damage: 1}}]",
         "mod.yaml:5: part: unknown part 'tusk'"},
        {"attacks: [{kind: stomp, then: gore, effect: {damage: 1}}]",
         "mod.yaml:5: then: no later attack has the id 'gore'"},
        {"attacks: [{kind: stomp, effect: {begin: gore}}]",
         "'begin' names 'gore', but no attack has that id"},
        {"attacks: [{kind: shot, range: 0, effect: {damage: 1}}]",
         "mod.yaml:5: range: only the stomp of a prop"},
        {"rage: {every: 3, drops: []}", "mod.yaml:5: rage: 'drops' needs at least one prop"},
        {"rage: {every: 3, drops: [goblin]}", "mod.yaml:5: unknown prop 'goblin'"},
        {"rage: {every: 3, drops: [anvil]}\nprops:\n  anvil: {glyph: A}",
         "boar: to be dropped, 'anvil' must be 'overhead'"},
        {"triggers: [{when: dodge, do: {heal: 1}}]", "mod.yaml:5: when:"},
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
        {"props: {wand: {glyph: O}}", "mod.yaml:1: 'wand' is also an item"},
        {"creatures: {../up: {glyph: O, health: 1}}", "an id is up to 48 letters"},
        {"terrain: {moss: {glyph: '~', ground: floor}}", "'~' already stands for"},
        {"terrain: {moss: {glyph: '~', ground: floor}}", "mod.yaml:1"},
        {"floors: {extra: {depth: 5}}", "no floor has depth 4 to lead to it"},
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

static void assert_only_warning(const char *mod, const char *message)
{
    Problems problems = {0};
    content_free(load_with("", &problems));
    const int of_the_base = problems.warnings.count;
    problems_free(&problems);
    Content *content = load_with(mod, &problems);
    assert_non_null(content);
    assert_warning(&problems, message);
    assert_int_equal(problems.warnings.count, of_the_base + 1);
    problems_free(&problems);
    content_free(content);
}

TEST(a_creatures_key_that_can_do_nothing_is_warned_of)
{
    static const char *const CASES[][2] = {
        {"ai: still,\n attacks: [{kind: stomp, effect: {damage: 1}}]",
         "mod.yaml:2: warning: boar: 'attacks' does nothing with 'ai: still'"},
        {"ai: wander, spell: {every: 2, effect: {heal: 1}}", "'spell' does nothing with 'ai: wander'"},
        {"ai: still, damage: 1, speed: fast", "'speed' does nothing"},
        {"ai: still, crush: 1", "'crush' does nothing"},
        {"ai: wander, retreats: 1", "'retreats' does nothing"},
        {"ai: still, merges_into: ogre", "'merges_into' does nothing"},
        {"ai: chase, traits: [sleeps]", "'sleeps' unless 'ai' is 'hunt'"},
        {"knockback: 1", "'knockback' does nothing without 'damage'"},
        {"limbs: {kind: chain, length: 2, damage: 1}", "'damage' does nothing on a chain"},
        {"limbs: {kind: chain, length: 2, every: 4}", "'every' does nothing"},
        {"limbs: {kind: vines, length: 2}, speed: slow", "'speed' does nothing to vines"},
        {"attacks: [{kind: stomp, fatal: true, opening: 3, effect: {damage: 1}}]", "'opening' does nothing"},
        {"attacks: [{kind: stomp, effect: {stun: 1, turns: 3}}]", "'turns' does nothing"},
        {"spell: {every: 2, most: 1, effect: {heal: 1}}", "'most' does nothing without 'summon'"},
        {"spell: {every: 2, effect: {haste: 1}}", "'haste' does nothing to any but the hero"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *mod = text_format("creatures: {boar: {glyph: B, health: 5, %s}}", CASES[i][0]);
        assert_only_warning(mod, CASES[i][1]);
        free(mod);
    }
}

TEST(any_other_key_that_can_do_nothing_is_warned_of)
{
    static const char *const CASES[][2] = {
        {"items: {club: {glyph: c, role: weapon, uses: 3}}", "club: 'uses' does nothing"},
        {"items: {dud: {glyph: d, use: {effect: {}}}}", "'effect' does nothing while it is empty"},
        {"items: {dud: {glyph: d, use: {effect: {blink: true}}}}", "'blink' does nothing"},
        {"items: {dud: {glyph: d, use: {effect: {swap: true}}}}", "'swap' does nothing"},
        {"terrain: {ember: {glyph: E, ground: wall, burns: 1}}", "'burns' does nothing on a wall"},
        {"vaults: {v: {map: '.', legend: {r: rat}}}", "'r' is in the legend, but not on the map"},
        {"floors: {f: {depth: 4, generator: caves, furnish: [{terrain: wall}]}}", "'furnish' does nothing"},
        {"floors: {f: {depth: 4, bridges: 2}}", "'bridges' does nothing"},
        {"floors: {f: {depth: 4, treasure: wand}}", "'treasure' does nothing"},
        {"floors: {f: {depth: 4, great_beast: {pick: ogre, count: 0}}}", "'great_beast' does nothing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_only_warning(CASES[i][0], CASES[i][1]);
    }
}

TEST(a_legend_wins_over_the_symbol_of_a_terrain)
{
    Problems problems = {0};
    Content *content =
        load_with("terrain: {reeds: {glyph: r, ground: floor}, gold: {glyph: $, ground: wall}}\n"
                  "vaults: {marsh: {map: r}}",
                  &problems);
    assert_no_problems(&problems);
    const VaultDef *den = content_find(content, SECTION_VAULTS, "den");
    assert_int_equal(den->occupants.count, 2);
    FOR_EACH (const Occupant, occupant, &den->occupants) {
        assert_ptr_equal(vault_terrain(den, occupant->at), content->floor);
    }
    assert_ptr_equal(vault_terrain(content_find(content, SECTION_VAULTS, "marsh"), (Point){0, 0}),
                     content_find(content, SECTION_TERRAIN, "reeds"));
    problems_free(&problems);
    content_free(content);
}

TEST(a_later_file_changes_a_definition_or_copies_it)
{
    Problems problems = {0};
    Content *content =
        load_with("creatures:\n"
                  "  calf: {extends: SOW, health+: -1, damage: null, shape: ['##']}\n"
                  "  sow: {extends: boar, glyph: S, spell: {every: 9}, traits+: [wary]}\n"
                  "  boar: {glyph: B, name: old boar, size: 2x2, health: 5, damage: 2, traits: [sleeps],\n"
                  "         spell: {every: 3, most: 7, effect: {heal: 1}}}\n"
                  "  ogre: {extends: ogre, health: 99}\n"
                  "  ogress: {extends: ogre, glyph: G}\n",
                  &problems);
    assert_no_problems(&problems);
    const CreatureDef *ogre = content_find(content, SECTION_CREATURES, "ogre");
    const CreatureDef *ogress = content_find(content, SECTION_CREATURES, "ogress");
    const CreatureDef *boar = content_find(content, SECTION_CREATURES, "boar");
    const CreatureDef *calf = content_find(content, SECTION_CREATURES, "calf");
    assert_true(ogre->health == 99 && ogre->label.glyph != 'G' && creature_is_large(ogre));
    assert_true(ogress->health == 99 && ogress->label.glyph == 'G' && creature_is_large(ogress));
    assert_true(boar->spell.every == 3 && boar->traits == TRAIT_SLEEPS);
    assert_true(calf->spell.every == 9 && calf->spell.most == 7 &&
                calf->traits == (TRAIT_SLEEPS | TRAIT_WARY));
    assert_true(calf->health == 4 && calf->damage == 0 && creature_cell_count(calf) == 2);
    assert_string_equal(calf->label.name, "calf");
    problems_free(&problems);
    content_free(content);
}

TEST(a_mistake_in_extending_or_pooling_is_reported_where_it_was_written)
{
    static const char *const MISTAKES[][2] = {
        {"creatures:\n  a: {extends: orge}", "mod.yaml:2: extends: unknown id 'orge'; did you mean 'ogre'?"},
        {"creatures:\n  nobody: {extends: nobody}", "mod.yaml:2: extends: unknown id 'nobody'"},
        {"creatures:\n  a: {extends: b}\n  b: {extends: a}", "mod.yaml:3: extends: 'a' leads back to 'b'"},
        {"creatures:\n  a: {extends: [ogre]}", "mod.yaml:2: extends: expected a single value"},
        {"creatures:\n  ogre:\n    extends: ogre\n    health: 0", "mod.yaml:4: health: expected a whole"},
        {"creatures:\n  ogre:\n    extends: ogre\n    helth: 1", "mod.yaml:4: unknown key 'helth'"},
        {"creatures:\n  a: {extends: ogre, glyph+: 1}", "mod.yaml:2: glyph+: a '+' adds a number"},
        {"creatures:\n  a: {extends: ogre, health: 1, health: 2}",
         "mod.yaml:2: health: this key is repeated"},
        {"variants:\n  big: {glyph: b, changes: {size: 3x3}}", "mod.yaml:2: size: a variant keeps"},
        {"variants:\n  big:\n    glyph: b\n    changes: {helth: 3}", "mod.yaml:4: unknown key 'helth'"},
        {"floors:\n  a: {depth: 1, variants: [big]}", "mod.yaml:2: unknown variant 'big'"},
        {"creatures:\n  a: {extends: ogre, tags: big brute}", "mod.yaml:2: tags: a tag is one word"},
        {"floors:\n  a: {depth: 1, spawns: [{pick: any yak}]}",
         "mod.yaml:2: pick: nothing has the tags 'yak'"},
        {"creatures: {a: {extends: ogre, tags: yak, depths: 2}}\nfloors: {a: {depth: 1, spawns: [{pick: any "
         "yak}]}}",
         "and 'depths' that include 1"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        assert_only_problem(MISTAKES[i][0], MISTAKES[i][1]);
    }
}

TEST(copies_of_copies_have_a_limit_in_either_order)
{
    for (int i = 0; i < 4; i++) {
        const int length = 16 + i / 2;
        const int step = i % 2 == 0 ? 1 : -1;
        TextBuffer mod = {0};
        text_add(&mod, "creatures:\n  c50: {extends: ogre}\n");
        for (int link = 1; link < length; link++) {
            text_add(&mod, "  c%d: {extends: c%d}\n", 50 + step * link, 50 + step * (link - 1));
        }
        Problems problems = {0};
        Content *content = load_with(mod.text, &problems);
        assert_int_equal(content != NULL, length == 16);
        if (content == NULL) {
            assert_problem(&problems, "more than the limit of 16 copies of copies");
        }
        content_free(content);
        problems_free(&problems);
        free(mod.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_file_changes_a_definition_or_copies_it),
        cmocka_unit_test(a_mistake_in_extending_or_pooling_is_reported_where_it_was_written),
        cmocka_unit_test(copies_of_copies_have_a_limit_in_either_order),
        cmocka_unit_test(ids_and_keywords_take_any_case_and_names_any_script),
        cmocka_unit_test(a_mod_is_described_one_rule_to_a_line),
        cmocka_unit_test(a_creatures_mistake_is_reported_once_by_line),
        cmocka_unit_test(mistakes_between_definitions_are_reported_once),
        cmocka_unit_test(a_file_that_is_not_yaml_is_the_only_problem),
        cmocka_unit_test(a_creatures_key_that_can_do_nothing_is_warned_of),
        cmocka_unit_test(any_other_key_that_can_do_nothing_is_warned_of),
        cmocka_unit_test(a_legend_wins_over_the_symbol_of_a_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
