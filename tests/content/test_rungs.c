/* The shipped ladder does what its sentences say, and a mod's is checked. */
#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/content/content.h"
#include "underfoot/content/describe.h"

#include <string.h>

static const CreatureDef *creature_on(const Content *content, int rung, const char *id)
{
    return content_find(content_on_rung(content, rung, "test", NULL), SECTION_CREATURES, id);
}

static bool card_says(const CreatureDef *creature, const char *text)
{
    return strstr(describe_creature(creature, creature->size).text, text) != NULL;
}

static int healing_on(const Content *content, int rung)
{
    const ItemDef *draught =
        content_find(content_on_rung(content, rung, "test", NULL), SECTION_ITEMS, "healing_draught");
    return draught->use.effect.items[0].amount;
}

TEST(each_shipped_rung_adds_its_rule_and_keeps_those_below)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_int_equal(content_count_rungs(content), 10);
    for (int rung = 0; rung <= 10; rung++) {
        const Content *on_rung = content_on_rung(content, rung, "test", &problems);
        assert_no_problems(&problems);
        const CreatureDef *mammoth = creature_on(content, rung, "mammoth");
        const int opening = creature_on(content, 0, "mammoth")->attacks.items[0].opening;
        assert_int_equal(card_says(mammoth, "Rages after 4 turns"), rung >= 1);
        assert_int_equal(content_relics_offered(on_rung), rung >= 2 ? 2 : 3);
        assert_int_equal(content_floor(on_rung, 4)->variant_chance == 100, rung >= 3);
        assert_int_equal(mammoth->attacks.items[0].opening, opening - (rung >= 4));
        assert_int_equal(healing_on(content, rung) == 3, rung >= 5);
        assert_int_equal(card_says(creature_on(content, rung, "crab"), "Rages after 6 turns"), rung >= 6);
        assert_int_equal(mammoth->spell.every == 4, rung >= 7);
        assert_int_equal(mammoth->rage.every <= 3, rung >= 8);
        assert_int_equal(card_says(mammoth, "Even while it is open"), rung >= 9);
        assert_true(card_says(mammoth, rung >= 10 ? "The first fall covers 3" : "The first fall covers 2"));
        assert_int_equal(card_says(creature_on(content, rung, "crab"), "The first fall covers 2"),
                         rung >= 10);
    }
    content_free(content);
}

TEST(no_shipped_rung_slows_a_rage_or_a_spell)
{
    Content *content = content_load(ASSETS_DIR, &(Problems){0});
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *below = content_at(content, SECTION_CREATURES, i);
        for (int rung = 1; rung <= content_count_rungs(content); rung++) {
            const CreatureDef *above = creature_on(content, rung, below->label.id);
            const bool rages_later = below->rage.every > 0 && (above->rage.after > below->rage.after ||
                                                               above->rage.every > below->rage.every ||
                                                               above->rage.least < below->rage.least);
            if (rages_later || above->spell.every > below->spell.every) {
                fail_msg("rung %d eases %s", rung, below->label.id);
            }
            below = above;
        }
    }
    content_free(content);
}

TEST(a_variant_has_the_rules_of_the_rung_too)
{
    Content *content = content_load(ASSETS_DIR, &(Problems){0});
    const Content *top = content_on_rung(content, 10, "test", NULL);
    const VariantDef *burning = content_find(top, SECTION_VARIANTS, "burning");
    assert_true(content_vary(top, creature_on(content, 10, "ogre"), burning)->rage.relentless);
    content_free(content);
}

/* Beside a small, fixed set of content, which has no rungs. */
static Content *load_with(const char *mod, Problems *problems)
{
    char *assets = scratch_folder("rungs");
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

static void assert_refused(const char *mod, const char *message)
{
    Problems problems = {0};
    assert_null(load_with(mod, &problems));
    assert_problem(&problems, message);
    problems_free(&problems);
}

TEST(rungs_count_from_one_with_no_gap_and_no_repeat)
{
    assert_refused("rungs: {a: {number: 2, description: A.}}", "mod.yaml:1: a: there is no rung 1 below it");
    assert_refused("rungs: {a: {number: 1, description: A.}, b: {number: 1, description: B.}}",
                   "b: 'a' is rung 1 already");
    assert_refused("rungs: {a: {number: 1, description: A., rules: [{of: items, changes: 3}]}}", "changes");
}

TEST(a_change_that_cannot_be_made_is_told_by_its_line_and_spoils_only_its_rung)
{
    Problems problems = {0};
    Content *content =
        load_with("rungs:\n"
                  "  a: {number: 1, description: A., rules: [{of: creatures, only: orge, changes: {}}]}\n"
                  "  b:\n"
                  "    number: 2\n"
                  "    description: B.\n"
                  "    rules: [{of: creatures, only: ogre, changes: {health+: -9999}}]\n",
                  &problems);
    assert_warning(&problems, "mod.yaml:2: warning: a: nothing under 'creatures:'");
    assert_non_null(content_on_rung(content, 1, "test", &problems));
    assert_null(content_on_rung(content, 2, "test", &problems));
    assert_problem(&problems, "mod.yaml:3: on rung 2: ");
    assert_problem(&problems, "mod.yaml:6: health");
    problems_free(&problems);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shipped_rung_adds_its_rule_and_keeps_those_below),
        cmocka_unit_test(no_shipped_rung_slows_a_rage_or_a_spell),
        cmocka_unit_test(a_variant_has_the_rules_of_the_rung_too),
        cmocka_unit_test(rungs_count_from_one_with_no_gap_and_no_repeat),
        cmocka_unit_test(a_change_that_cannot_be_made_is_told_by_its_line_and_spoils_only_its_rung),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
