/* Choosing between two stairs. */
#include "rig.h"

#include "underfoot/game/inspect.h"

/* The second stair lies on the straight way to the first. */
static Rig *open_at_fork(void)
{
    Rig *rig = rig_open("fork");
    Content *content = rig->content;
    FloorDef *twin = ARENA_NEW(&content->arena, FloorDef, 1);
    *twin = *content_floor(content, 2);
    twin->label.id = "zzz";
    twin->first = false;
    array_push(&content->sections[SECTION_FLOORS], &twin->label);

    Layout layout = {.terrain = terrain_map_create(content, 8, 3), .start = {0, 1}, .second_stair = {2, 1}};
    FOR_EACH_CELL (cell, terrain_bounds(&layout.terrain)) {
        const bool is_stair = cell.y == 1 && (cell.x == 2 || cell.x == 5);
        terrain_set(&layout.terrain, cell, is_stair ? content->stairs : content->floor);
    }
    int misfit = 0;
    rig->game =
        game_stage(content, &(Stage){.layout = &layout, .seed = 1, .health = 10, .sight = 8}, &misfit);
    ui_join_run(rig->ui, rig->game);
    layout_free(&layout);
    rig_draw(rig);
    return rig;
}

TEST(the_key_for_stairs_offers_both_and_travel_takes_only_the_one_chosen)
{
    for (int way = 0; way < FORK_MAX_WAYS; way++) {
        Rig *rig = open_at_fork();
        const Stairs stairs = rig_view(rig)->stairs;
        assert_ptr_not_equal(stairs.items[0].to.floor, stairs.items[1].to.floor);
        rig_tap(rig, '>');
        assert_int_equal(screen_top(rig->ui)->id, SCREEN_FORK);
        rig_tap(rig, KEY_ESCAPE);
        assert_true(screen_top(rig->ui)->id == SCREEN_PLAY && rig_view(rig)->turn == 0);
        rig_tap(rig, '>');
        rig_tap(rig, way == 0 ? '1' : '2');
        assert_ptr_equal(rig_view(rig)->floor, stairs.items[way].to.floor);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_for_stairs_offers_both_and_travel_takes_only_the_one_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
