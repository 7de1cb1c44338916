/* Each shipped vault, alone on a floor. */
#include "promises.h"
#include "support/test.h"

enum {
    POSES = 6
};

static Content *load_shipped(void)
{
    Problems problems = {0};
    Content *content = content_load(ASSETS_DIR, &problems);
    assert_no_problems(&problems);
    return content;
}

static bool is_in_pool(VaultPool pool, const VaultDef *vault)
{
    FOR_EACH (const VaultRef, other, &pool) {
        if (*other == vault) {
            return true;
        }
    }
    return false;
}

static bool is_in_groups(VaultGroups groups, const VaultDef *vault)
{
    FOR_EACH (const VaultGroup, group, &groups) {
        if (is_in_pool(group->pick, vault)) {
            return true;
        }
    }
    return false;
}

static bool is_chained(const Content *content, const VaultDef *vault)
{
    for (int kind = 0; kind < content_count(content, SECTION_FLOORS); kind++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, kind);
        if (is_in_groups(floor->rooms, vault) || is_in_pool(floor->arena, vault)) {
            return true;
        }
    }
    return false;
}

/* With every pick that may be nothing present. A room of a chain is a chain by itself. */
static Layout generate_around(const Content *content, const VaultDef *drawn, int seed)
{
    Occupant occupants[VAULT_MAX_OCCUPANTS];
    for (int i = 0; i < drawn->occupants.count; i++) {
        occupants[i] = drawn->occupants.items[i];
        occupants[i].chance = 100;
    }
    VaultDef full = *drawn;
    full.occupants.items = occupants;
    const VaultDef *vault = &full;
    const bool is_room = is_chained(content, drawn);
    const Pick treasure = {.kind = {.item = content_find(content, SECTION_ITEMS, "heart_stone")},
                           .weight = 1};
    const VaultGroup group = {{&vault, 1}, {1, 1}};
    const FloorDef floor = {.label.id = "trial",
                            .depth = vault->holds_goal ? content->depths : 1,
                            .generator = is_room ? GENERATOR_ENCOUNTERS : GENERATOR_CAVES,
                            .width = 60,
                            .height = 36,
                            .arena = {&vault, is_room},
                            .vaults = {&group, !is_room},
                            .treasure = {&treasure, 1}};
    Layout layout = layout_generate(content, &floor, (uint64_t)seed);
    if (layout.spawns.count != vault->occupants.count + (vault->key.count > 0) + vault->holds_goal) {
        fail_msg("%s is not whole", vault->label.id);
    }
    return layout;
}

/* The hero walks at normal size to wherever is best, and becomes `walker` there. */
static int count_items_within_reach(const Layout *layout, Walker walker)
{
    const Rect bounds = terrain_bounds(&layout->terrain);
    Survey *walked = survey_for_hero(layout);
    Points origins = {0};
    FOR_EACH_CELL (cell, bounds) {
        if (steps_to(walked, cell) != NO_WAY) {
            array_push(&origins, cell);
        }
    }
    Survey *changed = survey_from(layout, walker, origins.items, origins.count);
    int count = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        bool is_reached = steps_to(walked, spawn->at) != NO_WAY;
        for (ShapeWalk walk = shape_walk(walker.shape, (Point){0, 0}); shape_next(&walk);) {
            const Point at = point_sub(spawn->at, walk.cell);
            is_reached |= rect_contains(bounds, at) && steps_to(changed, at) != NO_WAY;
        }
        count += spawn->kind.item != NULL && is_reached;
    }
    free(walked);
    free(changed);
    array_free(&origins);
    return count;
}

static int count_items(const Layout *layout)
{
    int count = 0;
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        count += spawn->kind.item != NULL;
    }
    return count;
}

static Walker hero_of_size(const Content *content, int side)
{
    const Size size = {shape_rectangle(int_max(side, 1), int_max(side, 1)), side == 0};
    return (Walker){.mover = creature_mover(content->hero, size), .shape = size.shape};
}

TEST(every_vault_is_placed_whole_however_it_is_turned)
{
    Content *content = load_shipped();
    assert_true(content_count(content, SECTION_VAULTS) >= 20);
    for (int i = 0; i < content_count(content, SECTION_VAULTS) * POSES; i++) {
        Layout layout = generate_around(content, content_at(content, SECTION_VAULTS, i / POSES), i);
        check_spawns_fit(&layout);
        check_goal_is_farthest(&layout);
        layout_free(&layout);
    }
    content_free(content);
}

TEST(every_vault_is_on_some_floor)
{
    Content *content = load_shipped();
    for (int i = 0; i < content_count(content, SECTION_VAULTS); i++) {
        const VaultDef *vault = content_at(content, SECTION_VAULTS, i);
        /* The hall is the end of a dug floor, and is there for mods that have one. */
        bool is_listed = is_chained(content, vault) || text_same(vault->label.id, "colossus_hall");
        for (int kind = 0; kind < content_count(content, SECTION_FLOORS); kind++) {
            const FloorDef *floor = content_at(content, SECTION_FLOORS, kind);
            is_listed |= is_in_groups(floor->vaults, vault);
        }
        assert_true(is_listed);
    }
    content_free(content);
}

TEST(puzzles_yield_to_the_right_size_alone)
{
    static const struct {
        const char *id;
        int side; /* 0 for tiny */
        int wrong_side;
    } PUZZLES[] = {{"mouse_hole", 0, 2},   {"rat_warren", 0, 2}, {"lattice", 0, 2},
                   {"murder_holes", 0, 2}, {"stride", 2, 0},     {"titans_leap", 3, 2}};
    Content *content = load_shipped();
    for (int i = 0; i < COUNT_OF(PUZZLES); i++) {
        Layout layout = generate_around(content, content_find(content, SECTION_VAULTS, PUZZLES[i].id), i);
        assert_int_equal(count_items_within_reach(&layout, hero_of_size(content, PUZZLES[i].side)),
                         count_items(&layout));
        /* Only the key, which lies outside. */
        assert_int_equal(count_items_within_reach(&layout, hero_of_size(content, PUZZLES[i].wrong_side)), 1);
        layout_free(&layout);
    }
    content_free(content);
}

TEST(no_treasure_is_beyond_one_who_can_dig_shrink_and_fly)
{
    Content *content = load_shipped();
    const Walker ghost = {.mover = {.gait = GAIT_FLY, .weight = WEIGHT_TINY, .digs = true},
                          .shape = shape_rectangle(1, 1)};
    for (int i = 0; i < content_count(content, SECTION_VAULTS); i++) {
        Layout layout = generate_around(content, content_at(content, SECTION_VAULTS, i), i);
        assert_int_equal(count_items_within_reach(&layout, ghost), count_items(&layout));
        layout_free(&layout);
    }
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vault_is_placed_whole_however_it_is_turned),
        cmocka_unit_test(every_vault_is_on_some_floor),
        cmocka_unit_test(puzzles_yield_to_the_right_size_alone),
        cmocka_unit_test(no_treasure_is_beyond_one_who_can_dig_shrink_and_fly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
