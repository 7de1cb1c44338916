/* Choosing between two stairs. */
#include "rig.h"

#include "map/signposts.h"
#include "underfoot/game/inspect.h"

/* The second stair lies on the straight way to the first. */
static Rig *open_at_fork(bool has_foe)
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
    if (has_foe) {
        array_push(&layout.spawns,
                   (Spawn){{.creature = content_find(content, SECTION_CREATURES, "goblin")}, .at = {7, 1}});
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
        Rig *rig = open_at_fork(false);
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

TEST(a_way_is_not_asked_for_again_while_a_foe_keeps_stopping_the_journey)
{
    Rig *rig = open_at_fork(true);
    const int far = rig_view(rig)->stairs.items[0].at.x == 5 ? 0 : 1;
    rig_tap(rig, '>');
    rig_tap(rig, far == 0 ? '1' : '2');
    assert_int_equal(rig_view(rig)->depth, 1);
    rig_tap(rig, '>');
    assert_int_equal(screen_top(rig->ui)->id, SCREEN_PLAY);
    rig_close(rig);
}

TEST(signs_are_larger_than_loot_and_keep_off_panels_and_each_other)
{
    Rig *rig = open_at_fork(true);
    const View *view = rig_view(rig);
    const Camera *camera = &rig->ui->camera;
    const Frame frame = {
        .canvas = &rig->canvas, .fonts = rig->fonts, .scale = 100, .settings = &rig->settings};
    Clutter clutter = {0};
    clutter_add_view(&clutter, view, camera);
    array_push(&clutter, (Sight){camera_rect(camera, (Rect){-4, -3, 8, 4}), SIGHT_PANEL});
    array_push(&clutter, (Sight){camera_cell_rect(camera, (Point){5, 0}), SIGHT_LOOT});
    const int others = clutter.count;
    const Signposts signposts = signposts_place(&frame, view, camera, &clutter);
    assert_int_equal(clutter.count, others + 2);
    for (int i = 0; i < 2; i++) {
        assert_true(signposts.boards[i].width >= 2 * camera->cell.width);
        assert_true(signposts.boards[i].height > camera->cell.height);
        const Clutter earlier = {.items = clutter.items, .count = others + i};
        assert_true(clutter_spares_loot(&earlier, clutter.items[others + i].area));
    }
    const Rect second_stair = camera_cell_rect(camera, view->stairs.items[1].at);
    const Rect tail = signpost_tail_span(clutter.items[others + 1].area, second_stair);
    assert_int_equal(rect_area(rect_intersection(tail, clutter.items[others].area)), 0);
    array_free(&clutter);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_for_stairs_offers_both_and_travel_takes_only_the_one_chosen),
        cmocka_unit_test(a_way_is_not_asked_for_again_while_a_foe_keeps_stopping_the_journey),
        cmocka_unit_test(signs_are_larger_than_loot_and_keep_off_panels_and_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
