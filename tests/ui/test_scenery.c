/* The ground as it is drawn: its shape, its decoration, its scars, and sets that bring their own. */
#include "rig.h"

#include "shell/tiles.h"

static const char HALL[] = "###########\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#....@....#\n"
                           "#.........#\n"
                           "###########\n";

static Rig *open_hall(const char *map)
{
    Rig *rig = rig_open("scenery");
    rig_stage(rig, map, 100, NULL);
    return rig;
}

static int brightness(Light color)
{
    return (color.red + color.green + color.blue) / 3;
}

/* `place` is in hundredths of a cell. */
static Light color_at(const Rig *rig, Point cell, Point place)
{
    const Rect rect = camera_cell_rect(&rig->ui->camera, cell);
    const Pixel pixel =
        *canvas_at(&rig->canvas, rect.x + rect.width * place.x / 100, rect.y + rect.height * place.y / 100);
    return (Light){(int)(pixel >> 16 & 0xffU), (int)(pixel >> 8 & 0xffU), (int)(pixel & 0xffU)};
}

static bool is_only_green(Light color)
{
    return color.green > 20 && color.red <= 2 && color.blue <= 2;
}

static int count_only_green(const Rig *rig, Rect cells)
{
    int count = 0;
    FOR_EACH_CELL (cell, cells) {
        count += is_only_green(rig_cell_color(rig, cell));
    }
    return count;
}

/* Switches to a set of green squares with those names, and with bare rock. The list ends with NULL. */
static void use_green_set(Rig *rig, const char *const *names)
{
    Problems problems = {0};
    char *set = path_join(rig->user_tilesets, names[0]);
    char *sprites = path_join(set, "sprites");
    assert_true(folder_make(sprites, &problems));
    const char *speck = "<svg width='8' height='8'><rect width='1' height='1' fill='#302838'/></svg>";
    write_text_file(sprites, "wall-fossil.svg", speck);
    write_text_file(sprites, "wall-growth.svg", speck);
    for (; *names != NULL; names++) {
        write_text_file(
            sprites, words("%s.svg", *names).text,
            "<svg width='8' height='8'><rect x='-1' y='-1' width='10' height='10' fill='#00ff00'/></svg>");
    }
    assert_true(tiles_use(rig->ui, set, &problems));
    assert_int_equal(problems.warnings.count, 0);
    /* It would lie over the rock. */
    rig->ui->notice[0] = '\0';
    rig_draw(rig);
    free(sprites);
    free(set);
}

TEST(a_wall_shades_the_ground_at_its_foot_and_the_unknown_has_texture)
{
    Rig *rig = open_hall(HALL);
    use_green_set(rig, (const char *[]){"floor", NULL});
    const Point foot = {5, 1};
    assert_true(color_at(rig, foot, (Point){50, 8}).green <
                color_at(rig, foot, (Point){50, 92}).green * 2 / 3);
    int darkest = FULL;
    int lightest = 0;
    for (int y = 0; y < 100; y++) {
        const int level = brightness(color_at(rig, (Point){5, -2}, (Point){40, y}));
        darkest = int_min(darkest, level);
        lightest = int_max(lightest, level);
    }
    assert_in_range(darkest, 4, lightest - 4);
    rig_close(rig);
}

/* Of the cells above the hall, those that look otherwise in a set with bare rock. */
static int count_decorated_rock(bool high_contrast)
{
    Rig *rigs[] = {open_hall(HALL), open_hall(HALL)};
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        rigs[i]->settings.high_contrast = high_contrast;
        rig_draw(rigs[i]);
    }
    use_green_set(rigs[1], (const char *[]){"floor", NULL});
    const Rect above = {-4, -3, 15, 2};
    int count = 0;
    FOR_EACH_CELL (cell, above) {
        count +=
            abs(brightness(rig_cell_color(rigs[0], cell)) - brightness(rig_cell_color(rigs[1], cell))) > 1;
    }
    rig_close(rigs[1]);
    rig_close(rigs[0]);
    return count;
}

TEST(the_rock_holds_fossils_and_growth_except_in_high_contrast)
{
    assert_true(count_decorated_rock(false) >= 3);
    assert_int_equal(count_decorated_rock(true), 0);
}

static int count_greenish(const Rig *rig, Rect cells)
{
    int count = 0;
    FOR_EACH_CELL (cell, cells) {
        const Light color = rig_cell_color(rig, cell);
        count += color.green > color.red + 10 && color.green > color.blue;
    }
    return count;
}

TEST(no_fossil_is_cut_by_a_wall)
{
    Rig *rig = open_hall(HALL);
    rig->settings.zoom = 2;
    use_green_set(rig, (const char *[]){"wall-fossil", NULL});
    assert_true(count_greenish(rig, (Rect){-12, -8, 36, 20}) >= 20);
    assert_int_equal(count_greenish(rig, (Rect){0, 0, 11, 6}), 0);
    rig_close(rig);
}

TEST(ground_fades_into_the_unknown_with_no_step)
{
    Rig *rig = open_hall("###############\n#.............#\n#.............#\n#@............#\n#.............#"
                         "\n#.............#\n###############\n");
    use_green_set(rig, (const char *[]){"floor", NULL});
    rig->settings.zoom = 3;
    rig_draw(rig);
    const Point last = {9, 3};
    assert_true(view_sees(rig_view(rig), last));
    assert_false(terrain_is_known(rig_view(rig)->terrain, point_step(last, EAST)));
    int before = color_at(rig, last, (Point){0, 50}).green;
    assert_true(before > 100);
    for (int x = 0; x < 200; x++) {
        const int level = color_at(rig, last, (Point){x, 50}).green;
        assert_in_range(abs(level - before), 0, 20);
        before = level;
    }
    assert_in_range(before, 0, 32);
    rig_close(rig);
}

TEST(a_sets_own_floor_walls_and_water_are_not_decorated_or_cut)
{
    Rig *rig = open_hall("###########\n#.........#\n#~~.......#\n#~~..@....#\n#.........#\n###########\n");
    use_green_set(rig, (const char *[]){"floor", "wall", "water", NULL});
    const Rect all = terrain_bounds(rig_view(rig)->terrain);
    assert_int_equal(count_only_green(rig, all), rect_area(all) - 1);
    rig_close(rig);
}

TEST(one_piece_of_wall_is_used_only_where_it_fits)
{
    Rig *rig = open_hall(HALL);
    use_green_set(rig, (const char *[]){"wall-new", NULL});
    assert_true(is_only_green(rig_cell_color(rig, (Point){5, 0})));
    assert_true(terrain_is_known(rig_view(rig)->terrain, (Point){0, 0}));
    assert_false(is_only_green(rig_cell_color(rig, (Point){0, 0})));
    rig_close(rig);
}

TEST(a_sets_own_texture_wins_over_its_pieces_and_the_default_set)
{
    Rig *rig = open_hall(HALL);
    const Point cell = {4, 3};
    const int before = rig_cell_color(rig, cell).green;
    use_green_set(rig, (const char *[]){"floor-surface", NULL});
    assert_true(rig_cell_color(rig, cell).green > before + 50);
    use_green_set(rig, (const char *[]){"cave-floor-surface", NULL});
    assert_int_equal(rig_cell_color(rig, cell).green, before);
    rig_close(rig);
}

TEST(high_contrast_fades_decoration)
{
    Rig *rig = open_hall(HALL);
    use_green_set(rig, (const char *[]){"floor-patch", NULL});
    const Rect inside = {1, 1, 9, 4};
    assert_true(count_only_green(rig, inside) > 0);
    rig->settings.high_contrast = true;
    rig_draw(rig);
    assert_int_equal(count_only_green(rig, inside), 0);
    rig_close(rig);
}

TEST(kept_cells_look_as_new_ones_would_after_a_walk_and_a_fight)
{
    Rig *rig = open_hall("######################\n"
                         "#......~~~...#.......#\n"
                         "#@.g...~~..,.#..__...#\n"
                         "#............'...=...#\n"
                         "######################\n");
    const Point stops[] = {{3, 2}, {3, 2}, {3, 2}, {7, 3}, {12, 3}, {13, 3}, {15, 3}, {7, 3}};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        rig_click(rig, stops[i]);
    }
    rig_tap(rig, KEY_INSERT);
    assert_true(rig->ui->run.scars.count > 0);
    assert_true(terrain_is_known(rig_view(rig)->terrain, (Point){17, 2}));
    const uint64_t kept = rig_frame_hash(rig);
    /* Changing the option drops them all. */
    for (int i = 0; i < 2; i++) {
        rig->settings.high_contrast = !rig->settings.high_contrast;
        rig_draw(rig);
    }
    assert_true(rig_frame_hash(rig) == kept);
    rig_close(rig);
}

TEST(blood_shows_in_every_set)
{
    Rig *rig = open_hall(HALL);
    const Point cell = {3, 3};
    for (int set = 0; set < 3; set++) {
        const Light clean = rig_cell_color(rig, cell);
        scars_add(&rig->ui->run.scars, (Scar){SCAR_BLOOD, cell, 1, 0x8c1820, EAST});
        rig_draw(rig);
        const Light stained = rig_cell_color(rig, cell);
        assert_true(stained.red - stained.green > clean.red - clean.green + 4);
        rig->ui->run.scars.count = 0;
        rig_tap(rig, KEY_F1 + 1);
    }
    rig_close(rig);
}

TEST(a_pillar_stands_into_the_cell_above_unless_the_set_has_a_short_one)
{
    Rig *rig = open_hall(HALL);
    const Point above = {3, 2};
    const Point top = {50, 40};
    const int bare = brightness(color_at(rig, above, top));
    rig_stage(rig, "###########\n#.........#\n#.........#\n#..I.@....#\n#.........#\n###########\n", 100,
              NULL);
    assert_true(brightness(color_at(rig, above, top)) > bare + 40);
    use_green_set(rig, (const char *[]){"pillar", NULL});
    assert_int_equal(brightness(color_at(rig, above, top)), bare);
    rig_close(rig);
}

TEST(a_prop_with_a_light_colours_the_ground)
{
    Rig *rig = open_hall("###########\n#.........#\n#.........#\n#.k..@....#\n#.........#\n###########\n");
    const Point beside = {2, 4};
    const Light unlit = rig_cell_color(rig, beside);
    ((CreatureDef *)rig_view(rig)->props.items[0].def)->light = 0x0000ff;
    rig_draw(rig);
    assert_true(rig_cell_color(rig, beside).blue > unlit.blue + 20);
    assert_true(rig_cell_color(rig, beside).red <= unlit.red);
    rig_close(rig);
}

TEST(each_floor_has_its_own_scenery_and_what_burns_differently_its_own_glyph)
{
    Rig *rig = rig_open("scenery");
    const Content *content = rig->content;
    for (int depth = 2; content_floor(content, depth) != NULL; depth++) {
        for (int above = 1; above < depth; above++) {
            assert_string_not_equal(scenery_name(content_floor(content, depth)),
                                    scenery_name(content_floor(content, above)));
        }
    }
    const Label *fire = content_find(content, SECTION_TERRAIN, "fire");
    const Label *venom = content_find(content, SECTION_TERRAIN, "venom");
    assert_int_not_equal(fire->glyph, venom->glyph);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_shades_the_ground_at_its_foot_and_the_unknown_has_texture),
        cmocka_unit_test(the_rock_holds_fossils_and_growth_except_in_high_contrast),
        cmocka_unit_test(no_fossil_is_cut_by_a_wall),
        cmocka_unit_test(ground_fades_into_the_unknown_with_no_step),
        cmocka_unit_test(a_sets_own_floor_walls_and_water_are_not_decorated_or_cut),
        cmocka_unit_test(one_piece_of_wall_is_used_only_where_it_fits),
        cmocka_unit_test(a_sets_own_texture_wins_over_its_pieces_and_the_default_set),
        cmocka_unit_test(high_contrast_fades_decoration),
        cmocka_unit_test(kept_cells_look_as_new_ones_would_after_a_walk_and_a_fight),
        cmocka_unit_test(blood_shows_in_every_set),
        cmocka_unit_test(a_pillar_stands_into_the_cell_above_unless_the_set_has_a_short_one),
        cmocka_unit_test(a_prop_with_a_light_colours_the_ground),
        cmocka_unit_test(each_floor_has_its_own_scenery_and_what_burns_differently_its_own_glyph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
