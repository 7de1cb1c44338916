/* What a mod adds appears with no edit to a floor, and disturbs nothing else. */
#include "promises.h"
#include "support/test.h"

enum {
    SEEDS = 8
};

/* Over many seeds of the first kind of floor at that depth. */
static int count_over_seeds(const Content *content, int depth, const char *id)
{
    int count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Layout layout = layout_generate(content, content_floor(content, depth), seed);
        check_spawns_fit(&layout);
        count += count_spawns(&layout, id);
        layout_free(&layout);
    }
    return count;
}

TEST(a_tagged_creature_item_or_room_appears_only_at_its_depths)
{
    Content *content = load_with_mod(
        "mapgen_pools",
        "creatures:\n"
        "  newt: {glyph: n, health: 1, tags: [Roamer, cave], depths: 3, weight: 100}\n"
        "  toad: {glyph: t, health: 1, tags: pond, depths: 3}\n"
        "  carp: {glyph: c, health: 1, tags: pond, depths: 4, weight: 100}\n"
        "  whale: {glyph: W, health: 1, size: 8x8, tags: pond, weight: 100}\n"
        "items: {whistle: {extends: bomb, depths: 3, weight: 100}}\n"
        "vaults:\n"
        "  pond: {tags: [cave, room], depths: 3, weight: 100, legend: {t: any pond}, entry: [west],\n"
        "         map: ['........', '........', '......t.', '........', '........']}\n");
    static const char *const IDS[] = {"newt", "whistle", "toad"};
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        assert_true(count_over_seeds(content, 3, IDS[i]) >= SEEDS / 2);
        assert_int_equal(count_over_seeds(content, 4, IDS[i]), 0);
    }
    assert_int_equal(count_over_seeds(content, 3, "carp"), 0);
    content_free(content);
}

/* With every item made the same, since which item lies where is all that may change. */
static uint64_t hash_but_for_items(const Content *content, int kind, uint64_t seed, int *whistles)
{
    Layout layout = layout_generate(content, content_at(content, SECTION_FLOORS, kind), seed);
    *whistles += count_spawns(&layout, "whistle");
    FOR_EACH (Spawn, spawn, &layout.spawns) {
        spawn->kind.item = spawn->kind.item != NULL ? content->amulet : NULL;
    }
    const uint64_t hash = layout_hash(&layout);
    layout_free(&layout);
    return hash;
}

TEST(a_new_relic_or_tool_moves_no_wall_and_no_creature)
{
    Content *before = load_with_mod("mapgen_pools", "");
    Content *after =
        load_with_mod("mapgen_pools", "items:\n  whistle: {extends: bomb, depths: [1, 8], weight: 5}\n"
                                      "  acorn: {glyph: $, role: relic, perks: {health: 1}}\n");
    int whistles = 0;
    for (int i = 0; i < SEEDS * content_count(before, SECTION_FLOORS); i++) {
        const uint64_t seed = (uint64_t)(i % SEEDS);
        const uint64_t hash = hash_but_for_items(before, i / SEEDS, seed, &whistles);
        assert_int_equal(hash_but_for_items(after, i / SEEDS, seed, &whistles), hash);
    }
    assert_true(whistles > 0);
    content_free(before);
    content_free(after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tagged_creature_item_or_room_appears_only_at_its_depths),
        cmocka_unit_test(a_new_relic_or_tool_moves_no_wall_and_no_creature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
