/* The generator `encounters`, on rooms drawn here. */
#include "promises.h"
#include "support/test.h"

enum {
    SEEDS = 30
};

/* Each room has a creature of its own, by which it can be found. */
static const char ROOMS[] =
    "terrain: {moss: {glyph: M, ground: floor}}\n"
    "creatures:\n"
    "  one: {glyph: a, health: 1}\n"
    "  two: {glyph: b, health: 1}\n"
    "  lump: {glyph: L, health: 1, size: 2x2}\n"
    "  beast: {glyph: B, health: 1, size: 3x2}\n"
    "vaults:\n"
    "  first:\n"
    "    legend: {a: one, m: {terrain: moss}, c: {pick: bomb, chance: 50}, d: {pick: one, terrain: moss}}\n"
    "    map: ['.........', '.........', '...m..a..', '...m..d..', '...c.....', '.........', '.........']\n"
    "  second:\n"
    "    entry: [west]\n"
    "    legend: {b: two, L: lump}\n"
    "    map: ['..........', '..........', '......L...', '..........', '......b...', '..........']\n"
    "  pit:\n"
    "    great_beast: B\n"
    "    entry: [west]\n"
    "    legend: {B: beast, g: goblin}\n"
    "    map: ['..............', '..............', '.........g....', '.........B....', '..............',\n"
    "          '..............', '..............', '..............']\n"
    "  halves: {legend: {j: javelin}, map: ['#####', '.j#j.', '#####']}\n"
    "  boxed: {key: pickaxe, map: ['#####', '#.$.#', '##.##']}\n";

static const char CHAIN[] = "rooms: [{pick: first}, {pick: second}], arena: pit";

static Content *load_chain(const char *chain, const char *keys, Problems *problems)
{
    char *yaml =
        text_format("floors:\n  last: {depth: 2}\n  first: {depth: 1, generator: encounters, %s, %s}\n%s",
                    chain, keys, ROOMS);
    Content *content = load_with_floors("mapgen_encounters", yaml, problems);
    free(yaml);
    return content;
}

/* Returns the sum of what `check` returns over the seeds. */
static int check_chains(const char *keys, int (*check)(const Layout *))
{
    Problems problems = {0};
    Content *content = load_chain(CHAIN, keys, &problems);
    assert_no_problems(&problems);
    int sum = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Layout layout = layout_generate(content, content_floor(content, 1), seed);
        check_border(&layout);
        check_arrival(&layout);
        check_goal_is_farthest(&layout);
        check_dry_way_to_goal(&layout);
        check_spawns_fit(&layout);
        assert_true(rect_contains(layout.arena, find_goal(&layout)));
        sum += check(&layout);
        layout_free(&layout);
    }
    content_free(content);
    problems_free(&problems);
    return sum;
}

static const Spawn *find_spawn(const Layout *layout, const char *id)
{
    const Content *content = layout->terrain.content;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (spawn->kind.creature == content_find(content, SECTION_CREATURES, id) &&
            spawn->kind.item == content_find(content, SECTION_ITEMS, id)) {
            return spawn;
        }
    }
    fail_msg("the floor has no %s", id);
    return NULL;
}

static int check_order_and_bands(const Layout *layout)
{
    const Spawn *one = find_spawn(layout, "one");
    const Spawn *two = find_spawn(layout, "two");
    const Spawn *beast = find_spawn(layout, "beast");
    Survey *survey = survey_for_hero(layout);
    assert_true(steps_to(survey, one->at) < steps_to(survey, two->at));
    assert_true(steps_to(survey, two->at) < steps_to(survey, beast->at));
    free(survey);
    assert_true(one->band != 0 && one->band != two->band && two->band != beast->band);
    assert_int_equal(two->band, find_spawn(layout, "lump")->band);
    assert_int_equal(beast->band, find_spawn(layout, "goblin")->band);
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        assert_int_equal(spawn->is_great_beast, spawn == beast);
    }
    assert_true(layout->arena.width == 14 && layout->arena.height == 8);
    assert_true(layout->terrain.width <= 36 && layout->terrain.height <= 24);
    return beast->at.x == layout->arena.x + 9;
}

TEST(rooms_come_in_order_as_bands_and_are_mirrored)
{
    assert_in_range(check_chains("width: 36, height: 24", check_order_and_bands), 5, SEEDS - 5);
}

static int check_giants_keep_to_their_rooms(const Layout *layout)
{
    static const char *const CASES[][2] = {{"lump", "one"}, {"beast", "two"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Spawn *giant = find_spawn(layout, CASES[i][0]);
        Survey *range = survey_from(layout, walker_of(giant->kind.creature), &giant->at, 1);
        assert_int_equal(steps_to(range, find_spawn(layout, CASES[i][1])->at), NO_WAY);
        free(range);
    }
    return 0;
}

TEST(no_giant_fits_through_the_way_into_its_room)
{
    check_chains("loops: 3", check_giants_keep_to_their_rooms);
}

static int check_legend(const Layout *layout)
{
    const TerrainDef *moss = content_find(layout->terrain.content, SECTION_TERRAIN, "moss");
    assert_int_equal(count_terrain(layout, moss), 3);
    assert_int_equal(count_spawns(layout, "one"), 2);
    return count_spawns(layout, "bomb");
}

TEST(a_legend_gives_terrain_and_picks_that_may_be_nothing)
{
    assert_in_range(check_chains("loops: 0", check_legend), 5, SEEDS - 5);
}

static int check_extras(const Layout *layout)
{
    const Content *content = layout->terrain.content;
    assert_int_equal(count_spawns(layout, "javelin"), 2);
    assert_int_equal(count_spawns(layout, "sword"), 1);
    assert_int_equal(count_spawns(layout, "pickaxe"), 1);
    assert_int_equal(count_spawns(layout, "orc"), 2);
    assert_true(count_terrain(layout, content->water) > 0 && count_terrain(layout, content->chasm) > 0);
    Survey *survey = survey_for_hero(layout);
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        assert_int_not_equal(steps_to(survey, spawn->at), NO_WAY);
    }
    const Point bow = find_spawn(layout, "bow")->at;
    Survey *onward = survey_from(layout, walker_of(content->hero), &bow, 1);
    assert_true(steps_to(survey, bow) + steps_to(onward, find_goal(layout)) <= survey->farthest + 1);
    free(onward);
    free(survey);
    return count_terrain(layout, content_find(content, SECTION_TERRAIN, "torch"));
}

TEST(vaults_spawns_scatter_and_treasure_work_on_a_chain)
{
    static const char KEYS[] =
        "vaults: [{pick: halves}, {pick: boxed}], treasure: sword, spawns: [{pick: orc, count: 2}, {pick: "
        "bow}], "
        "scatter: [{terrain: water, cells: 5}, {terrain: chasm, cells: 4}, {terrain: torch, count: 4}]";
    assert_int_equal(check_chains(KEYS, check_extras), 4 * SEEDS);
}

static int count_cracks(const Layout *layout)
{
    return count_terrain(layout, layout->terrain.content->crack) > 0;
}

static int count_doors(const Layout *layout)
{
    return count_terrain(layout, layout->terrain.content->door) > 0;
}

TEST(second_links_and_doors_come_when_asked_for)
{
    assert_int_equal(check_chains("cracks: 0", count_cracks), 0);
    assert_in_range(check_chains("cracks: 1", count_cracks), 1, SEEDS);
    assert_in_range(check_chains("doors: 100", count_doors), SEEDS / 2, SEEDS);
}

static int is_enlarged(const Layout *layout)
{
    assert_int_equal(count_spawns(layout, "sword"), 3);
    return layout->terrain.width > 24 || layout->terrain.height > 24;
}

TEST(a_chain_that_does_not_fit_gets_a_larger_map)
{
    static const char KEYS[] = "width: 24, height: 24, treasure: sword, vaults: [{pick: titans_leap}]";
    assert_int_equal(check_chains(KEYS, is_enlarged), SEEDS);
}

TEST(mistaken_chains_are_refused_with_the_cause)
{
    static const char *const CASES[][3] = {
        {"rooms: [{pick: first}]", "loops: 0",
         "floors.yaml:3: first: the generator 'encounters' needs the key 'arena'"},
        {"arena: pit", "rooms: [{pick: pit}]", "pit holds a great beast, so it can only be an 'arena'"},
        {"arena: pit", "great_beast: {pick: ogre}", "pit brings its own"},
        {"arena: pit", "treasure: bomb, vaults: [{pick: colossus_hall}]", "colossus_hall holds the goal"},
        {"arena: boxed", "loops: 0", "needs the key 'treasure'"},
        {"arena: pot", "loops: 0", "did you mean 'pit'?"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        assert_null(load_chain(CASES[i][0], CASES[i][1], &problems));
        assert_problem(&problems, CASES[i][2]);
        problems_free(&problems);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_come_in_order_as_bands_and_are_mirrored),
        cmocka_unit_test(no_giant_fits_through_the_way_into_its_room),
        cmocka_unit_test(a_legend_gives_terrain_and_picks_that_may_be_nothing),
        cmocka_unit_test(vaults_spawns_scatter_and_treasure_work_on_a_chain),
        cmocka_unit_test(second_links_and_doors_come_when_asked_for),
        cmocka_unit_test(a_chain_that_does_not_fit_gets_a_larger_map),
        cmocka_unit_test(mistaken_chains_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
