/* Kinds of floor that share a depth, the stairs to them, and what their signs promise. */
#include "encounters/room_draw.h"
#include "promises.h"
#include "support/test.h"

enum {
    SEEDS = 12,
    FIRST_CURE = 4, /* the depth from which one way of a fork heals */
    LEAN_DEPTH = 5, /* where that is only a draught of vigour */
};

static const char KINDS[] =
    "floors:\n"
    "  gate: {depth: 1, generator: encounters, arena: [ogre_den, ogre_kitchen]}\n"
    "  porch: {depth: 1, width: 40, height: 30}\n"
    "  west: {depth: 2, first: true, generator: encounters, arena: [ogre_den, ogre_kitchen], prize: [sword, "
    "bomb]}\n"
    "  east: {depth: 2, width: 40, height: 30, great_beast: {pick: [ogre, troll]}, prize: leather_armor}\n"
    "  north: {depth: 2, generator: caves, width: 40, height: 30}\n"
    "  end: {depth: 3}\n";

static Content *load_kinds(void)
{
    Problems problems = {0};
    Content *content = load_with_floors("mapgen_forks", KINDS, &problems);
    assert_no_problems(&problems);
    problems_free(&problems);
    return content;
}

TEST(a_seed_draws_one_first_floor_and_two_ways_to_each_later_depth)
{
    Content *content = load_kinds();
    int met[6] = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        const Fork first = fork_to(content, seed, 1);
        const Fork second = fork_to(content, seed, 2);
        assert_int_equal(first.count, 1);
        assert_int_equal(second.count, 2);
        assert_true(floor_comes_before(second.ways[0], second.ways[1]));
        assert_int_equal(fork_to(content, seed, 3).count, 1);
        assert_int_equal(fork_to(content, seed, 4).count, 0);
        for (int i = 0; i < COUNT_OF(met); i++) {
            const FloorDef *kind = content_at(content, SECTION_FLOORS, i);
            met[i] += kind == first.ways[0] || kind == second.ways[0] || kind == second.ways[1];
        }
    }
    for (int i = 0; i < COUNT_OF(met); i++) {
        assert_true(met[i] >= 20 || content_at(content, SECTION_FLOORS, i) == content_floor(content, 3));
    }
    assert_string_equal(content_floor(content, 2)->label.id, "west");
    content_free(content);
}

static void check_sign(const Layout *layout, Destination promised)
{
    int beasts = 0;
    int prizes = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        beasts += spawn->is_great_beast && spawn->kind.creature == promised.beast;
        prizes += promised.prize != NULL && spawn->kind.item == promised.prize;
    }
    assert_int_equal(beasts, promised.beast != NULL);
    assert_int_equal(prizes > 0, promised.prize != NULL);
}

static void check_second_stair(const Layout *layout)
{
    const Point second = layout->second_stair;
    Survey *survey = survey_for_hero(layout);
    assert_true(rect_area(layout->arena) == 0 || rect_contains(layout->arena, second));
    assert_true(point_distance(second, find_goal(layout)) >= 3);
    assert_true(steps_to(survey, second) >= survey->farthest - 8);
    free(survey);
}

static void check_every_kind(const Content *content)
{
    for (int i = 0; i < SEEDS * content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i / SEEDS);
        const uint64_t seed = (uint64_t)(i % SEEDS);
        Layout layout = layout_generate(content, floor, seed);
        const int stairs = fork_to(content, seed, floor->depth + 1).count;
        assert_int_equal(count_terrain(&layout, content->stairs), stairs);
        check_border(&layout);
        check_arrival(&layout);
        check_spawns_fit(&layout);
        check_goal_is_farthest(&layout);
        check_dry_way_to_goal(&layout);
        check_sign(&layout, destination_of(content, floor, seed));
        if (stairs == 2) {
            check_second_stair(&layout);
        }
        layout_free(&layout);
    }
}

TEST(there_is_a_stair_for_each_way_and_every_sign_is_true)
{
    Content *content = load_kinds();
    check_every_kind(content);
    content_free(content);
}

TEST(the_same_holds_of_every_shipped_kind)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    check_every_kind(content);
    content_free(content);
    problems_free(&problems);
}

static bool is_cure(const ItemDef *prize, int depth)
{
    return prize != NULL &&
           strcmp(prize->label.id, depth == LEAN_DEPTH ? "vigor_draught" : "healing_draught") == 0;
}

TEST(no_shipped_fork_offers_one_beast_or_prize_twice)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    for (uint64_t seed = 0; seed < 200; seed++) {
        for (int depth = 2; depth <= content->depths; depth++) {
            const Fork fork = fork_to(content, seed, depth);
            const Destination one = destination_of(content, fork.ways[0], seed);
            const Destination other = destination_of(content, fork.ways[1], seed);
            assert_ptr_not_equal(creature_plain(one.beast), creature_plain(other.beast));
            assert_true(one.prize != other.prize || fork.ways[1]->prize.count == 0);
            const int cures = is_cure(one.prize, depth) + is_cure(other.prize, depth);
            assert_true(cures == 1 || depth < FIRST_CURE || depth == content->depths);
        }
    }
    content_free(content);
    problems_free(&problems);
}

static VaultRefs rooms_of(const Content *content, uint64_t seed, int depth, int way)
{
    const Fork fork = fork_to(content, seed, depth);
    const Dice dice = dice_create((Destination){.floor = fork.ways[way % fork.count]}, seed);
    VaultRefs rooms = {0};
    assert_true(draw_rooms(content, &dice, 0, &rooms));
    return rooms;
}

TEST(a_run_hardly_ever_meets_a_room_on_two_floors_in_a_row)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    enum {
        RUNS = 200
    };
    int repeats = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        VaultRefs above = {0};
        for (int depth = 1; depth <= content->depths; depth++) {
            VaultRefs rooms = rooms_of(content, seed, depth, (int)(seed >> depth));
            FOR_EACH (const VaultRef, room, &rooms) {
                repeats += vault_pool_has((VaultPool){above.items, above.count}, *room);
            }
            array_free(&above);
            above = rooms;
        }
        array_free(&above);
    }
    assert_in_range(repeats, 0, RUNS / 20);
    content_free(content);
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_draws_one_first_floor_and_two_ways_to_each_later_depth),
        cmocka_unit_test(there_is_a_stair_for_each_way_and_every_sign_is_true),
        cmocka_unit_test(the_same_holds_of_every_shipped_kind),
        cmocka_unit_test(no_shipped_fork_offers_one_beast_or_prize_twice),
        cmocka_unit_test(a_run_hardly_ever_meets_a_room_on_two_floors_in_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
