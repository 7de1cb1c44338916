/* The shipped floors, over many seeds. */
#include "promises.h"
#include "sample.h"
#include "support/test.h"

static int generate_sample(void **state)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    *state = sample_create(content);
    return 0;
}

TEST(the_hero_arrives_safely_inside_bedrock)
{
    check_floors(state, 1, FLOORS, check_border);
    check_floors(state, 1, FLOORS, check_arrival);
}

TEST(the_goal_is_farthest_and_needs_no_swim_bridge_or_shove)
{
    check_floors(state, 1, FLOORS, check_goal_is_farthest);
    check_floors(state, 1, FLOORS, check_dry_way_to_goal);
    check_floors(state, 1, FLOORS - 1, check_stairs_cut_nothing_off);
}

TEST(every_spawn_fits_and_nothing_is_shut_in)
{
    check_floors(state, 1, FLOORS, check_spawns_fit);
    check_floors(state, 1, FLOORS, check_room_to_roam);
    check_floors(state, 1, FLOORS, check_no_way_to_be_shut_in);
}

static const Spawn *find_great_beast(const Layout *layout)
{
    int count = 0;
    int index = 0;
    for (int i = 0; i < layout->spawns.count; i++) {
        count += layout->spawns.items[i].is_great_beast;
        index = layout->spawns.items[i].is_great_beast ? i : index;
    }
    assert_int_equal(count, 1);
    return &layout->spawns.items[index];
}

static void check_arena(const Layout *layout)
{
    const Spawn *beast = find_great_beast(layout);
    assert_true(is_giant(beast) && rect_contains(layout->arena, beast->at));
    assert_true(rect_contains(layout->arena, find_goal(layout)));
    int foes = 0;
    int props = 0;
    int items = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        const bool is_inside = rect_contains(layout->arena, spawn->at);
        assert_int_equal(spawn->band == beast->band, is_inside && is_foe(spawn));
        assert_true(spawn->kind.item == NULL || spawn->kind.item->role != ROLE_RELIC ||
                    (!is_inside && spawn->kind.item->offered == OFFERED_NEVER));
        foes += is_inside && is_foe(spawn);
        props += is_inside && spawn->kind.creature != NULL && !is_foe(spawn);
        items += is_inside && spawn->kind.item != NULL;
    }
    assert_true(foes >= 3 && props >= 6 && items >= 1);
}

TEST(the_arena_holds_the_goal_a_prize_props_and_the_great_beast_with_its_band)
{
    check_floors(state, 1, FLOORS, check_arena);
}

/* A chain goes wherever the hero can. */
static void check_beast_is_penned(const Layout *layout)
{
    const Spawn *beast = find_great_beast(layout);
    const Walker body = walker_of(beast->kind.creature);
    Survey *range = survey_from(layout, body, &beast->at, 1);
    FOR_EACH_CELL (cell, terrain_bounds(&layout->terrain)) {
        assert_true(steps_to(range, cell) == NO_WAY || rect_contains(layout->arena, cell) ||
                    shape_count(body.shape) == 1);
    }
    free(range);
}

TEST(a_great_beast_does_not_fit_through_the_way_in)
{
    check_floors(state, 1, FLOORS, check_beast_is_penned);
}

static void check_pace(const Layout *layout)
{
    assert_true(layout->terrain.width <= 56 && layout->terrain.height <= 38);
    int bands = 0;
    int giants = 0;
    int last_band = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        bands += spawn->band > last_band;
        last_band = int_max(last_band, spawn->band);
        giants += is_giant(spawn);
    }
    assert_in_range(bands, 3, 5);
    assert_in_range(giants, 2, 8);
    Survey *survey = survey_for_hero(layout);
    assert_in_range(survey->farthest, 30, 80);
    free(survey);
}

TEST(a_floor_is_three_to_five_encounters_and_a_short_walk)
{
    check_floors(state, 1, FLOORS, check_pace);
}

static void check_first_giant(const Layout *layout)
{
    Survey *survey = survey_for_hero(layout);
    int tricks = 0;
    FOR_EACH (const Spawn, giant, &layout->spawns) {
        if (!is_giant(giant) || !giant->is_asleep || steps_to(survey, giant->at) > 20) {
            continue;
        }
        FOR_EACH (const Spawn, prop, &layout->spawns) {
            const Rect body = shape_bounds(giant->kind.creature->size.shape, giant->at);
            tricks += prop->kind.creature != NULL && text_same(prop->kind.creature->label.id, "pillar") &&
                      rect_distance(body, prop->at) <= 3;
        }
    }
    assert_true(tricks > 0);
    free(survey);
}

TEST(a_newcomer_soon_finds_a_giant_asleep_by_a_pillar)
{
    check_floors(state, 1, 1, check_first_giant);
}

static void check_last_floor(const Layout *layout)
{
    const Content *content = layout->terrain.content;
    assert_int_equal(count_terrain(layout, content->chasm) + count_terrain(layout, content->bridge), 0);
    assert_int_equal(count_spawns(layout, "amulet_of_yala"), 1);
    const Spawn *guardian = find_great_beast(layout);
    assert_string_equal(guardian->kind.creature->label.id, "colossus");
    const Point amulet = find_goal(layout);
    assert_true(shape_has(guardian->kind.creature->size.shape, point_sub(amulet, guardian->at)));
    assert_false(rect_contains(rect_grow(layout->arena, -1), amulet));
}

TEST(the_colossus_stands_on_the_amulet_with_its_back_to_the_wall)
{
    check_floors(state, FLOORS, FLOORS, check_last_floor);
}

TEST(only_side_rooms_keep_items_out_of_reach)
{
    const Content *content = ((const Sample *)*state)->content;
    Walker hero = walker_of(content->hero);
    hero.avoids_props = true;
    for (int i = 0; i < FLOORS * SEEDS / 4; i++) {
        FloorDef floor = *content_floor(content, i % FLOORS + 1);
        floor.vaults.count = 0;
        Layout layout = layout_generate(content, &floor, (uint64_t)i);
        Survey *survey = survey_from(&layout, hero, &layout.start, 1);
        FOR_EACH (const Spawn, spawn, &layout.spawns) {
            assert_true(spawn->kind.item == NULL || steps_to(survey, spawn->at) != NO_WAY);
        }
        free(survey);
        layout_free(&layout);
    }
}

TEST(every_great_beast_gets_its_share_of_the_seeds)
{
    static const struct {
        int depth;
        const char *id;
    } BEASTS[] = {{1, "ogre"},    {2, "ettin"},  {2, "troll"}, {3, "behemoth"}, {4, "worm"},
                  {4, "mammoth"}, {5, "kraken"}, {6, "hydra"}, {7, "drake"}};
    const Sample *sample = *state;
    for (int i = 0; i < COUNT_OF(BEASTS); i++) {
        int count = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            const Spawn *beast = find_great_beast(&sample->layouts[BEASTS[i].depth - 1][seed]);
            count += text_same(beast->kind.creature->label.id, BEASTS[i].id);
        }
        assert_in_range(count, SEEDS / 4, SEEDS);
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
        cmocka_unit_test(the_goal_is_farthest_and_needs_no_swim_bridge_or_shove),
        cmocka_unit_test(every_spawn_fits_and_nothing_is_shut_in),
        cmocka_unit_test(the_arena_holds_the_goal_a_prize_props_and_the_great_beast_with_its_band),
        cmocka_unit_test(a_great_beast_does_not_fit_through_the_way_in),
        cmocka_unit_test(a_floor_is_three_to_five_encounters_and_a_short_walk),
        cmocka_unit_test(a_newcomer_soon_finds_a_giant_asleep_by_a_pillar),
        cmocka_unit_test(the_colossus_stands_on_the_amulet_with_its_back_to_the_wall),
        cmocka_unit_test(only_side_rooms_keep_items_out_of_reach),
        cmocka_unit_test(every_great_beast_gets_its_share_of_the_seeds),
        cmocka_unit_test(a_floor_depends_on_its_seed_alone),
    };
    return cmocka_run_group_tests(tests, generate_sample, free_sample);
}
