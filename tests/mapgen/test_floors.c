/* The shipped floors, over many seeds. */
#include "promises.h"
#include "support/test.h"

enum {
    FLOORS = 8,
    SEEDS = 40,
};

typedef struct Sample {
    Content *content;
    Layout layouts[FLOORS][SEEDS];
} Sample;

static int generate_sample(void **state)
{
    Problems problems = {0};
    Sample *sample = NEW(Sample, 1);
    *state = sample;
    sample->content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    assert_int_equal(content_count(sample->content, SECTION_FLOORS), FLOORS);
    for (int i = 0; i < FLOORS * SEEDS; i++) {
        const FloorDef *floor = content_floor(sample->content, i / SEEDS + 1);
        sample->layouts[i / SEEDS][i % SEEDS] =
            layout_generate(sample->content, floor, (uint64_t)(i % SEEDS));
    }
    return 0;
}

static int free_sample(void **state)
{
    Sample *sample = *state;
    for (int i = 0; i < FLOORS * SEEDS; i++) {
        layout_free(&sample->layouts[i / SEEDS][i % SEEDS]);
    }
    content_free(sample->content);
    free(sample);
    return 0;
}

static void check_floors(void **state, int first, int last, void (*check)(const Layout *))
{
    const Sample *sample = *state;
    for (int i = (first - 1) * SEEDS; i < last * SEEDS; i++) {
        check(&sample->layouts[i / SEEDS][i % SEEDS]);
    }
}

static bool is_giant(const Spawn *spawn)
{
    return spawn->kind.creature != NULL && creature_cell_count(spawn->kind.creature) > 1;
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

static void check_stairs_cut_nothing_off(const Layout *layout)
{
    assert_int_equal(count_terrain(layout, layout->terrain.content->stairs), 1);
    for (int dry = 0; dry < 2; dry++) {
        Walker hero = walker_of(layout->terrain.content->hero);
        hero.keeps_dry = dry == 1;
        Survey *all = survey_from(layout, hero, &layout->start, 1);
        hero.avoids_stairs = true;
        Survey *rest = survey_from(layout, hero, &layout->start, 1);
        assert_int_equal(rest->reached, all->reached - 1);
        free(all);
        free(rest);
    }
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

static void check_room_to_roam(const Layout *layout)
{
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        if (is_giant(spawn) || (spawn->kind.creature != NULL && spawn->kind.creature->moves == GAIT_SWIM)) {
            Survey *range = survey_from(layout, walker_of(spawn->kind.creature), &spawn->at, 1);
            assert_in_range(range->reached, spawn->is_great_beast ? 30 : 15, INT32_MAX);
            free(range);
        }
    }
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

/* From anywhere that a hero could end up, by any means, there is a way to the start or to a pit. */
static void check_no_way_to_be_shut_in(const Layout *layout)
{
    const TerrainMap *map = &layout->terrain;
    const Walker hero = walker_of(map->content->hero);
    Points exits = {0};
    array_push(&exits, layout->start);
    FOR_EACH_CELL (cell, terrain_bounds(map)) {
        for (Direction side = NORTH; side <= WEST && terrain_at(map, cell) == map->content->chasm; side++) {
            array_push(&exits, point_step(cell, side));
        }
    }
    Survey *survey = survey_from(layout, hero, exits.items, exits.count);
    FOR_EACH_CELL (cell, terrain_bounds(map)) {
        assert_true(steps_to(survey, cell) != NO_WAY ||
                    terrain_footing(terrain_at(map, cell), hero.mover) != FOOTING_FIRM);
    }
    free(survey);
    array_free(&exits);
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
