/* Pixels of frames that are composed with no display. */
#include "rig.h"

#include "shell/replays.h"
#include "subjects.h"

static int brightness(Light color)
{
    return (color.red + color.green + color.blue) / 3;
}

static int saturation(Light color)
{
    return int_max(color.red, int_max(color.green, color.blue)) -
           int_min(color.red, int_min(color.green, color.blue));
}

TEST(an_ogres_cells_out_of_sight_are_drawn_but_dimmed)
{
    Rig *rig = rig_open("frames");
    const Point hidden = {6, 1};
    rig_stage(rig, "#########\n#.....O.#\n#@......#\n#########\n", 10, NULL);
    const int in_sight = brightness(rig_cell_color(rig, hidden));
    rig_stage(rig, "#########\n######..#\n#@......#\n#########\n", 10, NULL);
    const int empty = brightness(rig_cell_color(rig, hidden));
    rig_stage(rig, "#########\n######O.#\n#@......#\n#########\n", 10, NULL);
    assert_false(view_sees(rig_view(rig), hidden));
    assert_in_range(brightness(rig_cell_color(rig, hidden)), empty + 15, in_sight * 4 / 5);
    rig_close(rig);
}

TEST(sight_is_bright_memory_cool_and_dim_and_the_unknown_dark_in_every_set)
{
    Rig *rig = rig_open("frames");
    for (int set = 0; set < 3; set++) {
        rig_stage(rig, "#########\n#~@.#####\n###.#####\n###.#..##\n###.#####\n###.#####\n#########\n", 10,
                  NULL);
        const Point water = {1, 1};
        const Light seen = rig_cell_color(rig, water);
        assert_true(saturation(seen) > 40);
        rig_click(rig, (Point){3, 1});
        rig_click(rig, (Point){3, 3});
        rig_click(rig, (Point){3, 5});
        rig_tap(rig, KEY_INSERT);
        assert_false(view_sees(rig_view(rig), water));
        /* A mean, since one cell may hold a fossil. */
        const Rect rock = {5, 1, 7, 7};
        int unknown = 0;
        FOR_EACH_CELL (cell, rock) {
            unknown += brightness(rig_cell_color(rig, cell));
        }
        unknown /= rect_area(rock);
        const Light remembered = rig_cell_color(rig, water);
        assert_in_range(unknown, 16, 40);
        assert_in_range(brightness(remembered), unknown + 10, brightness(seen) * 2 / 3);
        assert_true(remembered.blue * seen.green > seen.blue * remembered.green);
        rig_tap(rig, KEY_F1 + 1);
    }
    rig_close(rig);
}

static uint64_t hash_all_views(Rig *rig, const char *map)
{
    rig_stage(rig, map, 10, NULL);
    uint64_t hash = rig_frame_hash(rig);
    rig_point(rig, (Point){6, 1});
    hash += rig_frame_hash(rig);
    rig_point(rig, (Point){1, 2});
    hash += rig_frame_hash(rig);
    rig_tap(rig, 'm');
    return hash + rig_frame_hash(rig);
}

TEST(nothing_unknown_reaches_the_frame)
{
    Rig *rig = rig_open("frames");
    const uint64_t solid = hash_all_views(rig, "##########\n#.@.######\n#g..######\n##########\n");
    assert_true(solid == hash_all_views(rig, "#######T##\n#.@.#\"O.!#\n#g..#~..>#\n##########\n"));
    assert_false(solid == hash_all_views(rig, "##########\n#.@.######\n#g.,######\n##########\n"));
    rig_close(rig);
}

TEST(a_torch_lights_its_own_side_of_a_wall)
{
    Rig *rig = rig_open("frames");
    const Point before = {2, 1};
    rig_stage(rig, "#######\n#..#..#\n#..#..#\n#..@..#\n#######\n", 10, NULL);
    const Point behind = {5, 2};
    const Light unlit[] = {rig_cell_color(rig, before), rig_cell_color(rig, behind)};
    rig_stage(rig, "#######\nT..#..#\n#..#..#\n#..@..#\n#######\n", 10, NULL);
    assert_true(rig_cell_color(rig, before).red > unlit[0].red + 10);
    assert_int_equal(rig_cell_color(rig, behind).red, unlit[1].red);
    rig_close(rig);
}

TEST(marks_stand_out_without_hue)
{
    Rig *rig = rig_open("frames");
    rig_stage(rig, "#######\n#.....#\n#.@O..#\n#.....#\n#.....#\n#######\n", 10, NULL);
    const Point beside = {2, 3};
    const int plain = brightness(rig_cell_color(rig, beside));
    for (int turn = 0; turn < 3 && rig_view(rig)->marks.count == 0; turn++) {
        rig_tap(rig, '.');
    }
    assert_true(area_has(&rig_view(rig)->marks.items[0].cells, beside));
    assert_true(brightness(rig_cell_color(rig, beside)) > plain + 12);
    rig_close(rig);
}

TEST(the_camera_centres_on_a_large_heros_whole_body)
{
    Rig *rig = rig_open("frames");
    rig_stage(rig, "######\n#....#\n#....#\n#..@.#\n#....#\n######\n", 10, "growth_draught");
    rig_tap(rig, '1');
    const Rect body = body_bounds(&rig_view(rig)->hero.body);
    assert_int_equal(body.width, 2);
    const Camera *camera = &rig->ui->camera;
    assert_true(point_equal(rect_center(camera_rect(camera, body)), rect_center(camera->clear)));
    rig_close(rig);
}

TEST(the_camera_leans_toward_the_ground_that_is_known)
{
    Rig *rig = rig_open("frames");
    rig_stage(rig, "#########\n#@......#\n#.......#\n#########\n", 10, NULL);
    const Camera *camera = &rig->ui->camera;
    assert_int_equal(camera_cell_at(camera, rect_center(camera->clear)).x, 4);
    rig_close(rig);
}

TEST(a_part_is_found_where_it_is_drawn)
{
    Rig *rig = rig_open("frames");
    rig_stage(rig, "@.O.\n....\n", 10, NULL);
    const Subject ogre = subject_of(&rig_view(rig)->creatures.items[0].def->label);
    Point head = {0};
    assert_true(tileset_find_part(rig->ui->tiles.set, &ogre, (Extent){128, 128}, "head", &head));
    assert_in_range(head.x, 56, 72);
    assert_in_range(head.y, 12, 44);
    assert_false(tileset_find_part(rig->ui->tiles.set, &ogre, (Extent){128, 128}, "wing", &head));
    rig_close(rig);
}

static void assert_every_pixel_is_painted(Rig *rig, Extent size)
{
    Canvas canvas = canvas_new(size.width, size.height);
    ui_draw(rig->ui, &canvas);
    Pixel shared = UINT32_MAX;
    FOR_EACH_CELL (at, canvas_bounds(&canvas)) {
        shared &= *canvas_at(&canvas, at.x, at.y);
    }
    assert_int_equal(shared >> 24, 0xff);
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        const Rect shown = rect_intersection(hotspot->area, canvas_bounds(&canvas));
        assert_memory_equal(&shown, &hotspot->area, sizeof shown);
    }
    canvas_free(&canvas);
}

TEST(every_screen_fills_the_frame_and_keeps_its_buttons_on_it)
{
    Rig *rig = rig_open("frames");
    rig_list_mods(rig);
    rig_stage(rig, "#######\n#G@.O.#\n#g....#\n#######\n", 10, "bomb");
    rig_tap(rig, KEY_LEFT);
    assert_true(rig_shows(rig, "Relics"));
    screen_reset(rig->ui, SCREEN_PLAY);
    rig->settings.scale = SCALE_MAX;
    rig->ui->maneuvers = (Maneuvers){{{.kind = COMMAND_SHOVE}}, 1};
    Rig *in_trial = rig_open("frames_in_trial");
    in_trial->settings.scale = SCALE_MAX;
    rig_tap(in_trial, '3');
    rig_tap(in_trial, KEY_ENTER);
    rig_drop_atlas(in_trial);
    screen_close(in_trial->ui, 0);
    for (int id = 0; id < SCREEN_COUNT; id++) {
        const bool needs_pack = id == SCREEN_PICTURE_GRID || id == SCREEN_PICTURES;
        Rig *host = id == SCREEN_TRIAL_PAUSE || id == SCREEN_VERDICT || needs_pack ? in_trial : rig;
        rig->ui->aimed = rig_view(rig)->pack.items[0].def;
        rig->ui->abridged = rig_view(rig)->creatures.items[0].id;
        if (id == SCREEN_REPLAY) {
            rig_replay(host, "walk.yaml", "map: '@..'\nsteps: [move e]\n");
        } else {
            screen_open(host->ui, id);
        }
        assert_every_pixel_is_painted(host, (Extent){800, 600});
        (id == SCREEN_REPLAY ? replays_end : screen_close)(host->ui, 0);
    }
    assert_every_pixel_is_painted(rig, (Extent){3840, 2160});
    rig_close(in_trial);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ogres_cells_out_of_sight_are_drawn_but_dimmed),
        cmocka_unit_test(sight_is_bright_memory_cool_and_dim_and_the_unknown_dark_in_every_set),
        cmocka_unit_test(nothing_unknown_reaches_the_frame),
        cmocka_unit_test(a_torch_lights_its_own_side_of_a_wall),
        cmocka_unit_test(marks_stand_out_without_hue),
        cmocka_unit_test(the_camera_leans_toward_the_ground_that_is_known),
        cmocka_unit_test(a_part_is_found_where_it_is_drawn),
        cmocka_unit_test(the_camera_centres_on_a_large_heros_whole_body),
        cmocka_unit_test(every_screen_fills_the_frame_and_keeps_its_buttons_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
