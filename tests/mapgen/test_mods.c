/* Floors and vaults as modders write them: plain, mistaken and impossible. */
#include "promises.h"
#include "support/test.h"

#include "underfoot/mapgen/beast_check.h"

static const char *const GENERATORS[] = {"rooms", "halls", "caves", "burrows", "flooded", "canals", "chasms"};

/* `keys` go on the first of two floors, so that it may have chasms. */
static Content *load_floor(const char *generator, const char *keys, const char *more)
{
    Problems problems = {0};
    char *yaml = text_format("floors:\n  last: {depth: 2}\n  first: {depth: 1, generator: %s, %s}\n%s",
                             generator, keys, more);
    Content *content = load_with_floors("mapgen_mods", yaml, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    free(yaml);
    return content;
}

static Layout generate_checked(const Content *content, uint64_t seed)
{
    Layout layout = layout_generate(content, content_floor(content, 1), seed);
    check_border(&layout);
    check_arrival(&layout);
    check_dry_way_to_goal(&layout);
    check_spawns_fit(&layout);
    return layout;
}

/* If this changes, so does every seed that players have shared. */
TEST(layouts_are_the_same_on_every_system)
{
    static const uint64_t HASHES[] = {0x2e29d9c137cf889a, 0x077942b85fac6e0a, 0xfb54708d8f148cc5,
                                      0x0e6408204e1b223f, 0xd37192747938c2df, 0xbc9eed7549d2e4a4,
                                      0xc980d38c5403683e};
    static const char KEYS[] =
        "width: 50, height: 36, loops: 2, cracks: 2, bridges: 2, doors: 50, "
        "furnish: [{terrain: wall}, {terrain: water}], scatter: [{terrain: torch, count: 3}, {terrain: "
        "water, cells: [4, 9]}], "
        "vaults: [{pick: nook}], great_beast: {pick: lump, escort: {pick: speck}, traps: {terrain: plate}}, "
        "spawns: [{pick: {speck: 2, bomb: 1}, count: [3, 6], pack: [1, 2]}]";
    static const char MORE[] =
        "creatures: {speck: {glyph: s, health: 1}, lump: {glyph: L, health: 1, size: 2x2}}\n"
        "vaults: {nook: {legend: {s: speck}, map: ['####', '#s..', '##.#']}}\n";
    for (int i = 0; i < COUNT_OF(GENERATORS); i++) {
        Content *content = load_floor(GENERATORS[i], KEYS, MORE);
        Layout layout = generate_checked(content, 7);
        assert_int_equal(layout_hash(&layout), HASHES[i]);
        layout_free(&layout);
        content_free(content);
    }
}

TEST(picks_follow_their_weights)
{
    Content *content = load_floor("rooms", "spawns: [{pick: {goblin: 4, orc: 1}, count: 50}]", "");
    int orcs = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Layout layout = generate_checked(content, seed);
        assert_int_equal(layout.spawns.count, 50);
        orcs += count_spawns(&layout, "orc");
        layout_free(&layout);
    }
    assert_in_range(orcs, 75, 125);
    content_free(content);
}

TEST(a_floor_that_asks_too_much_gets_what_fits)
{
    static const char *const DEMANDS[] = {
        "great_beast: {pick: colossus, roam: 1000, refuge: 1}, spawns: [{pick: kraken, count: 50}]",
        "spawns: [{pick: rat, count: 40, pack: 12}]",
        "scatter: [{terrain: chasm, count: 50, cells: 200}, {terrain: water, count: 50, cells: 200}]",
        "loops: 50, cracks: 50, bridges: 50, doors: 100, furnish: [{terrain: chasm, count: 50}]",
        "treasure: bomb, vaults: [{pick: [stride, lattice, eel_pool, marooned], count: 4}]",
        "vaults: [{pick: walled_goal}]",
    };
    for (int i = 0; i < COUNT_OF(DEMANDS) * COUNT_OF(GENERATORS); i++) {
        char *keys = text_format("width: 24, height: 24, %s", DEMANDS[i / COUNT_OF(GENERATORS)]);
        Content *content = load_floor(GENERATORS[i % COUNT_OF(GENERATORS)], keys,
                                      "vaults: {walled_goal: {map: ['###', '#>#', '###', '#.#']}}");
        Layout layout = generate_checked(content, (uint64_t)i);
        check_goal_is_farthest(&layout);
        layout_free(&layout);
        content_free(content);
        free(keys);
    }
}

TEST(a_hall_above_the_last_floor_holds_stairs)
{
    Content *content = load_floor("halls", "treasure: bomb, vaults: [{pick: colossus_hall}]", "");
    Layout layout = layout_generate(content, content_floor(content, 1), 1);
    assert_int_equal(count_spawns(&layout, "colossus"), 1);
    assert_ptr_equal(terrain_at(&layout.terrain, find_goal(&layout)), content->stairs);
    layout_free(&layout);
    content_free(content);
}

static void assert_refused(const char *floor_keys, const char *vault_keys, const char *cause)
{
    Problems problems = {0};
    char *yaml =
        text_format("floors:\n  only: {depth: 1, %s}\nvaults:\n  nook: {%s}\n", floor_keys, vault_keys);
    assert_null(load_with_floors("mapgen_mods", yaml, &problems));
    assert_problem(&problems, cause);
    problems_free(&problems);
    free(yaml);
}

TEST(mistaken_floors_are_refused_with_the_cause)
{
    static const char *const CASES[][2] = {
        {"generator: cave", "floors.yaml:2: generator: unknown value 'cave'; did you mean 'caves'?"},
        {"arena: nook", "floors.yaml:2: arena: this needs 'generator: encounters'"},
        {"width: 5", "from 24 to 128"},
        {"spawns: [{pick: {gobin: 2}}]", "did you mean 'goblin'?"},
        {"spawns: [{pick: {goblin: 0}}]", "from 1 to 1000"},
        {"spawns: [{pick: []}]", "name from 1 to 200"},
        {"spawns: [{pick: rat, count: [3, 1]}]", "[fewest, most]"},
        {"spawns: [{pick: rat, count: 50, pack: 12}]", "more than the limit of 500"},
        {"spawns: [{pick: ogre, traps: {terrain: wall}}]", "a trap must stay firm floor"},
        {"great_beast: {pick: bomb}", "'bomb' is an item"},
        {"great_beast: {pick: ogre, count: 2}", "one great beast at most"},
        {"scatter: [{terrain: stairs}]", "stairs are placed for you"},
        {"scatter: [{terrain: lava}], vaults: [{pick: nowhere}]", "unknown terrain 'lava'"},
        {"scatter: [{terrain: bridge}]", "the last can have no chasm"},
        {"generator: chasms", "the last can have no chasm"},
        {"treasure: bomb, vaults: [{pick: stride}]", "the last can have no chasm"},
        {"vaults: [{pick: eel_pool}]", "needs the key 'treasure'"},
        {"vaults: [{pick: nook, count: 2}]", "none is used twice"},
        {"vaults: [{pick: []}]", "asks for 1 vaults out of 0"},
        {"width: 24, vaults: [{pick: colossus_hall}]", "too large"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i][0], "map: '.'", CASES[i][1]);
    }
}

TEST(mistaken_vaults_are_refused_with_the_cause)
{
    static const char *const CASES[][2] = {
        {"map: '.?'", "floors.yaml:4: nook: '?' is neither a terrain nor in the legend"},
        {"map: 'm', legend: {m: {terrain: mud}}", "unknown terrain 'mud'"},
        {"map: 'm', legend: {m: {terrain: water, chance: 5}}", "'chance' needs a 'pick'"},
        {"map: 'm', legend: {m: {pick: rat, chance: 0}}", "from 1 to 100"},
        {"map: '.', great_beast: O", "the legend must have 'O'"},
        {"map: 'b', legend: {b: bomb}, great_beast: b", "must always be a creature"},
        {"map: 'rr', legend: {r: rat}, great_beast: r", "has it 2 times"},
        {"map: '.', entry: [wset]", "did you mean 'west'?"},
        {"map: '##'", "needs a way in"},
        {"key: bomb", "the key 'map' is missing"},
        {"map: '.', legend: {$: troll}", "already stands for something else"},
        {"map: '.', legend: {og: ogre}", "one ASCII character"},
        {"map: ['O.', '.#'], legend: {O: ogre}", "ogre needs 2x2 cells"},
        {"map: ['O.', '.^'], legend: {O: ogre}", "ogre needs 2x2 cells"},
        {"map: ['...', '.S.', '...'], legend: {S: serpent}", "serpent needs 5x5 cells"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused("vaults: [{pick: nook}]", CASES[i][0], CASES[i][1]);
    }
}

TEST(a_great_beast_that_never_finds_a_place_is_warned_of)
{
    static const char *const CASES[][2] = {
        {"great_beast: {pick: [ogre, kraken]}",
         "first: its great beast, kraken, never finds a place; it needs water"},
        {"great_beast: {pick: eel}", "eel, never finds a place"},
        {"width: 24, height: 24, great_beast: {pick: ogre, roam: 1000}", "room to 'roam' 1000 places"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Content *content = load_floor("rooms", CASES[i][0], "");
        Problems problems = {0};
        warn_of_unplaced_beasts(content, &problems);
        assert_warning(&problems, CASES[i][1]);
        assert_int_equal(problems.warnings.count, 1);
        problems_free(&problems);
        content_free(content);
    }
}

TEST(a_mod_that_takes_the_ids_of_new_things_still_gets_floors)
{
    static const char MOD[] =
        "terrain: {ice: {glyph: I, ground: chasm}, blaze: {glyph: O, ground: wall}}\n"
        "creatures: {pillar: {glyph: P, health: 9}, bell: {glyph: B, health: 1, size: 3x3}}\n"
        "items: {meat: {glyph: m, use: {effect: {heal: 1}}}, mammoth: {glyph: M, role: weapon}}\n"
        "vaults: {ogre_kitchen: {map: ['...']}}\n";
    Content *content = load_floor("encounters", "rooms: [{pick: frozen_pool}], arena: ogre_kitchen", MOD);
    Layout layout = generate_checked(content, 1);
    assert_int_equal(count_spawns(&layout, "ogre"), 1);
    assert_true(count_spawns(&layout, "pillar") > 0 && count_spawns(&layout, "meat") > 0);
    FOR_EACH (const Spawn, spawn, &layout.spawns) {
        const Label *label =
            spawn->kind.item != NULL ? &spawn->kind.item->label : &spawn->kind.creature->label;
        assert_string_not_equal(label->path, content_floor(content, 1)->label.path);
    }
    layout_free(&layout);
    content_free(content);
}

TEST(the_shipped_content_gives_no_warning)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    warn_of_unplaced_beasts(content, &problems);
    assert_no_problems(&problems);
    assert_int_equal(problems.warnings.count, 0);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layouts_are_the_same_on_every_system),
        cmocka_unit_test(picks_follow_their_weights),
        cmocka_unit_test(a_floor_that_asks_too_much_gets_what_fits),
        cmocka_unit_test(a_hall_above_the_last_floor_holds_stairs),
        cmocka_unit_test(mistaken_floors_are_refused_with_the_cause),
        cmocka_unit_test(mistaken_vaults_are_refused_with_the_cause),
        cmocka_unit_test(a_great_beast_that_never_finds_a_place_is_warned_of),
        cmocka_unit_test(a_mod_that_takes_the_ids_of_new_things_still_gets_floors),
        cmocka_unit_test(the_shipped_content_gives_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
