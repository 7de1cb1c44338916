/* The generators that dig, over many seeds. */
#include "promises.h"
#include "sample.h"
#include "support/test.h"

#include "underfoot/base/file.h"

static int generate_sample(void **state)
{
    Problems problems = {0};
    Bytes floors = {0};
    assert_true(file_read(SOURCE_DIR "/tests/mapgen/dug_floors.yaml", YAML_MAX_MIB, &floors, &problems));
    Content *content = load_with_floors("mapgen_dug", (const char *)floors.data, &problems);
    assert_no_problems(&problems);
    free(floors.data);
    *state = sample_create(content);
    return 0;
}

TEST(the_hero_arrives_safely_inside_bedrock)
{
    check_floors(state, 1, FLOORS, check_border);
    check_floors(state, 1, FLOORS, check_arrival);
}

TEST(the_goal_is_farthest_and_needs_no_swim_or_bridge)
{
    check_floors(state, 1, FLOORS, check_goal_is_farthest);
    check_floors(state, 1, FLOORS, check_dry_way_to_goal);
}

TEST(stairs_cut_nothing_off)
{
    check_floors(state, 1, FLOORS - 1, check_stairs_cut_nothing_off);
}

TEST(every_spawn_fits)
{
    check_floors(state, 1, FLOORS, check_spawns_fit);
}

static void check_roster(const Layout *layout)
{
    int giants = 0;
    int great_beasts = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        giants += is_giant(spawn);
        great_beasts += spawn->is_great_beast;
        assert_true(is_giant(spawn) || !spawn->is_great_beast);
        assert_true(spawn->kind.item == NULL || spawn->kind.item->role != ROLE_RELIC);
    }
    assert_in_range(giants, 1, 3);
    assert_int_equal(great_beasts, count_terrain(layout, layout->terrain.content->stairs));
}

static void check_band(const Layout *layout)
{
    FOR_EACH (const Spawn, beast, &layout->spawns) {
        int members = 0;
        FOR_EACH (const Spawn, spawn, &layout->spawns) {
            members += beast->band != 0 && spawn->band == beast->band && spawn->kind.creature != NULL;
        }
        assert_true(!beast->is_great_beast || members > 1);
    }
}

TEST(from_floor_3_the_great_beast_leads_a_band)
{
    check_floors(state, 3, FLOORS, check_band);
}

TEST(giants_are_few_and_one_is_the_great_beast)
{
    check_floors(state, 1, FLOORS, check_roster);
}

TEST(giants_and_swimmers_have_room_to_roam)
{
    check_floors(state, 1, FLOORS, check_room_to_roam);
}

static void check_giants_have(const Layout *layout, bool wants_item)
{
    FOR_EACH (const Spawn, giant, &layout->spawns) {
        bool has_it = !is_giant(giant);
        FOR_EACH (const Spawn, other, &layout->spawns) {
            has_it |= other != giant && (other->kind.item != NULL) == wants_item &&
                      point_distance(other->at, giant->at) <= 12;
        }
        assert_true(has_it);
    }
}

static void check_rewards(const Layout *layout)
{
    check_giants_have(layout, true);
}

static void check_escorts(const Layout *layout)
{
    check_giants_have(layout, false);
}

TEST(giants_have_rewards_and_from_floor_3_escorts)
{
    check_floors(state, 1, FLOORS, check_rewards);
    check_floors(state, 3, FLOORS - 1, check_escorts);
}

TEST(the_hero_cannot_be_shut_in)
{
    check_floors(state, 1, FLOORS, check_no_way_to_be_shut_in);
}

static void check_first_floor(const Layout *layout)
{
    const Content *content = layout->terrain.content;
    assert_true(layout->terrain.width == 80 && layout->terrain.height == 50);
    assert_int_equal(count_terrain(layout, content->door) + count_terrain(layout, content->crack), 0);
    assert_int_equal(count_spawns(layout, "ogre"), 1);
    const Spawn *ogre = &layout->spawns.items[0];
    assert_true(ogre->is_great_beast);

    /* It can leave its room, which is 10x10 at most, and yet there is somewhere near that it cannot go. */
    Survey *range = survey_from(layout, walker_of(ogre->kind.creature), &ogre->at, 1);
    Survey *near = survey_from(layout, walker_of(content->hero), &ogre->at, 1);
    assert_true(range->reached > 9 * 9);
    int refuges = 0;
    FOR_EACH_CELL (cell, terrain_bounds(&layout->terrain)) {
        bool is_refuge = steps_to(near, cell) != NO_WAY && steps_to(near, cell) <= 12;
        FOR_EACH_CELL (at, ((Rect){cell.x - 1, cell.y - 1, 2, 2})) {
            is_refuge = is_refuge && steps_to(range, at) == NO_WAY;
        }
        refuges += is_refuge;
    }
    assert_true(refuges > 0);
    free(range);
    free(near);
}

TEST(the_first_floor_has_ways_both_wide_and_narrow)
{
    check_floors(state, 1, 1, check_first_floor);
}

static void check_last_floor(const Layout *layout)
{
    const Content *content = layout->terrain.content;
    const Point amulet = find_goal(layout);
    assert_int_equal(count_terrain(layout, content->chasm) + count_terrain(layout, content->bridge), 0);
    assert_int_equal(count_spawns(layout, "amulet_of_yala"), 1);
    assert_int_equal(count_spawns(layout, "colossus"), 1);
    const CreatureDef *colossus = content_find(content, SECTION_CREATURES, "colossus");
    const Walker body = walker_of(colossus);
    const Point post = {amulet.x - 2, amulet.y - 2};
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        assert_true(spawn->kind.creature != colossus || point_equal(spawn->at, post));
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        int lane = 0;
        for (Point at = point_step(post, side);
             terrain_bears(&layout->terrain, body.mover, body.shape, at) == FOOTING_FIRM;
             at = point_step(at, side)) {
            lane++;
        }
        assert_int_equal(lane, 8);
    }
}

TEST(the_colossus_stands_on_the_amulet_with_a_lane_to_each_wall)
{
    check_floors(state, FLOORS, FLOORS, check_last_floor);
}

TEST(only_vaults_keep_items_out_of_reach)
{
    const Content *content = ((const Sample *)*state)->content;
    for (int i = 0; i < FLOORS * SEEDS / 4; i++) {
        FloorDef floor = *content_floor(content, i % FLOORS + 1);
        floor.vaults.count = 0;
        Layout layout = layout_generate(content, &floor, (uint64_t)i);
        Survey *survey = survey_for_hero(&layout);
        FOR_EACH (const Spawn, spawn, &layout.spawns) {
            assert_true(spawn->kind.item == NULL || steps_to(survey, spawn->at) != NO_WAY);
        }
        free(survey);
        layout_free(&layout);
    }
}

TEST(a_floor_depends_on_its_seed_alone)
{
    const Sample *sample = *state;
    for (int depth = FLOORS; depth >= 1; depth--) {
        Layout again = layout_generate(sample->content, content_floor(sample->content, depth), 3);
        assert_int_equal(layout_hash(&again), layout_hash(&sample->layouts[depth - 1][3]));
        assert_int_not_equal(layout_hash(&again), layout_hash(&sample->layouts[depth - 1][4]));
        layout_free(&again);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_arrives_safely_inside_bedrock),
        cmocka_unit_test(the_goal_is_farthest_and_needs_no_swim_or_bridge),
        cmocka_unit_test(stairs_cut_nothing_off),
        cmocka_unit_test(every_spawn_fits),
        cmocka_unit_test(giants_are_few_and_one_is_the_great_beast),
        cmocka_unit_test(giants_and_swimmers_have_room_to_roam),
        cmocka_unit_test(giants_have_rewards_and_from_floor_3_escorts),
        cmocka_unit_test(from_floor_3_the_great_beast_leads_a_band),
        cmocka_unit_test(the_hero_cannot_be_shut_in),
        cmocka_unit_test(the_first_floor_has_ways_both_wide_and_narrow),
        cmocka_unit_test(the_colossus_stands_on_the_amulet_with_a_lane_to_each_wall),
        cmocka_unit_test(only_vaults_keep_items_out_of_reach),
        cmocka_unit_test(a_floor_depends_on_its_seed_alone),
    };
    return cmocka_run_group_tests(tests, generate_sample, free_sample);
}
