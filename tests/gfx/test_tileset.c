#include "draw/picture.h"
#include "sheet/cp437.h"
#include "studio.h"
#include "underfoot/base/text.h"
#include "underfoot/gfx/draw.h"

enum {
    N = 1U << NORTH,
    E = 1U << EAST,
    S = 1U << SOUTH,
    W = 1U << WEST,
};

static const Extent SMALL = {8, 8};

static Color middle_color(Studio *studio, Subject subject)
{
    const Canvas *picture = &tileset_tile(studio->set, &subject)->picture;
    return *canvas_at(picture, picture->width / 2, picture->height / 2) & 0xffffffU;
}

static Sides sides_touched(const Tile *tile)
{
    const Rect ink = tile->ink;
    return (ink.y == 0 ? N : 0U) | (ink.x + ink.width == tile->picture.width ? E : 0U) |
           (ink.y + ink.height == tile->picture.height ? S : 0U) | (ink.x == 0 ? W : 0U);
}

static void assert_limbs_join(Studio *studio)
{
    tileset_zoom(studio->set, 32);
    for (Sides sides = 1; sides <= (N | E | S | W); sides++) {
        const Subject limb = {.sprite = "worm-limb", .glyph = 'w', .is_limb = true, .sides = sides};
        assert_int_equal(sides_touched(tileset_tile(studio->set, &limb)), sides);
    }
}

static void load_sheet_with(Studio *studio, const char *options)
{
    studio_save(studio, "set/sheet.png", &studio->sheet);
    studio_write(studio, "set/tileset.yaml", options);
    studio_load(studio, "set");
    tileset_zoom(studio->set, CELL_HEIGHT);
}

static void assert_cell_shows(Studio *studio, Shape shape, Point cell, int glyph)
{
    const Canvas wanted = cp437_cell(&studio->sheet, glyph);
    const Subject giant = {.sprite = "ogre", .glyph = 'O', .shape = shape, .cell = cell};
    assert_pictures_near(&tileset_tile(studio->set, &giant)->picture, &wanted, 0);
}

STUDIO_TEST(the_most_particular_sprite_wins)
{
    studio_save_flat(studio, "set/sprites/cave-wall-ew.png", SMALL, 1);
    studio_save_flat(studio, "set/sprites/cave-wall.png", SMALL, 2);
    studio_save_flat(studio, "set/sprites/wall-nes.png", SMALL, 3);
    studio_save_flat(studio, "set/sprites/Wall.PNG", SMALL, 4);
    studio_load(studio, "set");
    assert_int_equal(middle_color(studio, (Subject){.sprite = "wall", .look = "cave", .sides = E | W}), 1);
    assert_int_equal(middle_color(studio, (Subject){.sprite = "wall", .look = "cave", .sides = N | E | S}),
                     2);
    assert_int_equal(middle_color(studio, (Subject){.sprite = "wall", .look = "cellar", .sides = N | E | S}),
                     3);
    assert_int_equal(middle_color(studio, (Subject){.sprite = "wall", .look = "cellar", .sides = E | W}), 4);
}

STUDIO_TEST(variants_are_picked_by_the_hash)
{
    studio_save_flat(studio, "set/sprites/floor.png", SMALL, 0);
    studio_save_flat(studio, "set/sprites/floor.2.png", SMALL, 1);
    studio_save_flat(studio, "set/sprites/floor.3.png", SMALL, 2);
    studio_load(studio, "set");
    for (uint64_t hash = 1; hash < 10; hash++) {
        assert_int_equal(middle_color(studio, (Subject){.sprite = "floor", .variant = hash}), hash % 3);
    }
}

STUDIO_TEST(only_a_set_with_no_sheet_borrows_sprites)
{
    const Subject goblin = {.sprite = "goblin", .glyph = 'g'};
    studio_save_flat(studio, "set/sprites/orc.png", SMALL, 1);
    studio_load(studio, "set");
    assert_false(tileset_tile(studio->set, &goblin)->is_glyph);
    assert_false(tileset_tile(studio->set, &goblin)->is_tintable);
    const Tile *unknown = tileset_tile(studio->set, &(Subject){.sprite = "no_such_thing", .glyph = 'n'});
    assert_true(unknown->is_glyph && unknown->is_tintable && unknown->ink.width > 0);
    load_sheet_with(studio, "");
    assert_true(tileset_tile(studio->set, &goblin)->is_glyph);
    assert_int_equal(middle_color(studio, (Subject){.sprite = "orc"}), 1);
}

STUDIO_TEST(a_sprite_of_any_size_is_cut_per_cell)
{
    Canvas picture = studio_canvas(studio, 1100, 1100);
    draw_fill(&picture, picture.clip, 0x0000ff, FULL);
    draw_fill(&picture, (Rect){550, 0, 550, 550}, 0xff0000, FULL);
    studio_save(studio, "set/sprites/bitmap.png", &picture);
    studio_write(
        studio, "set/sprites/vector.svg",
        "<?xml version='1.0'?><!-- <b> --><svg viewBox='0 0 2 2'><rect width='2' height='2' fill='#00f'/>"
        "<rect x='1' width='1' height='1' fill='#f00'/></svg>");
    studio_load(studio, "set");
    const Rect cells = {0, 0, 2, 2};
    FOR_EACH_CELL (cell, cells) {
        const Color wanted = cell.x == 1 && cell.y == 0 ? 0xff0000 : 0x0000ff;
        assert_int_equal(
            middle_color(studio, (Subject){.sprite = "bitmap", .shape = shape_rectangle(2, 2), .cell = cell}),
            wanted);
        assert_int_equal(
            middle_color(studio, (Subject){.sprite = "vector", .shape = shape_rectangle(2, 2), .cell = cell}),
            wanted);
    }
}

STUDIO_TEST(a_run_of_sheet_cells_is_one_sprite)
{
    load_sheet_with(studio, "sprites:\n  - {name: ogre, first: 78, size: 2x2}");
    const Rect cells = {0, 0, 2, 2};
    FOR_EACH_CELL (cell, cells) {
        assert_cell_shows(studio, shape_rectangle(2, 2), cell, 'N' + cell.y * 2 + cell.x);
    }
}

STUDIO_TEST(a_broken_sprite_refuses_the_set)
{
    studio_write(studio, "set/sprites/ogre.svg", "<svg width='8' height='8'><rect width='4'");
    studio_assert_refused(studio, "set", "ogre.svg: the image is cut short");
    studio_write(studio, "set/sprites/ogre.svg", "<svg></svg>");
    studio_assert_refused(studio, "set", "ogre.svg: the image states no width");
    studio_write(studio, "set/sprites/ogre.svg", "<html><svg width='8' height='8'></svg></html>");
    studio_assert_refused(studio, "set", "ogre.svg: it is not a PNG");
}

STUDIO_TEST(five_pieces_are_turned_to_make_every_joint)
{
    static const struct {
        const char *name;
        Rect ink;
    } PIECES[] = {{"n", {3, 0, 2, 5}},
                  {"ns", {3, 0, 2, 8}},
                  {"ne", {3, 0, 5, 5}},
                  {"nes", {3, 0, 5, 8}},
                  {"nesw", {0, 0, 8, 8}}};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        char name[64];
        text_print(name, sizeof name, "set/sprites/worm-limb-%s.png", PIECES[i].name);
        Canvas piece = studio_canvas(studio, 8, 8);
        draw_fill(&piece, PIECES[i].ink, 0x00ff00, FULL);
        studio_save(studio, name, &piece);
    }
    load_sheet_with(studio, "");
    assert_limbs_join(studio);
    assert_false(tileset_tile(studio->set, &(Subject){.sprite = "worm-limb"})->is_glyph);
}

STUDIO_TEST(glyph_limbs_join_whether_or_not_the_sheet_has_lines)
{
    const Subject bend = {.is_limb = true, .sides = N | E};
    Canvas line = cp437_cell(&studio->sheet, 0xc0);
    load_sheet_with(studio, "");
    assert_pictures_near(&tileset_tile(studio->set, &bend)->picture, &line, 0);
    assert_limbs_join(studio);
    draw_disc(&line, (Point){6, 8}, 6, 0xffffff, FULL);
    load_sheet_with(studio, "");
    assert_limbs_join(studio);
}

STUDIO_TEST(a_large_body_is_drawn_in_the_style_of_the_set)
{
    const Shape cross = {0x020702, 3, 3};
    load_sheet_with(studio, "large: repeated");
    assert_cell_shows(studio, cross, (Point){1, 0}, 'O');
    assert_cell_shows(studio, cross, (Point){2, 1}, 'O');
    load_sheet_with(studio, "large: plus");
    assert_cell_shows(studio, shape_rectangle(2, 2), (Point){0, 0}, 'O');
    assert_cell_shows(studio, shape_rectangle(2, 2), (Point){1, 1}, '+');
    assert_cell_shows(studio, cross, (Point){1, 1}, 'O');
    load_sheet_with(studio, "");
    assert_cell_shows(studio, cross, (Point){1, 1}, 'O');
    assert_cell_shows(studio, cross, (Point){0, 1}, '+');
    const Subject top_left = {.glyph = 'O', .shape = shape_rectangle(2, 2)};
    const Subject bottom_right = {.glyph = 'O', .shape = top_left.shape, .cell = {1, 1}};
    assert_int_equal(sides_touched(tileset_tile(studio->set, &top_left)) & (E | S), E | S);
    assert_int_equal(sides_touched(tileset_tile(studio->set, &bottom_right)) & (N | W), N | W);
}

STUDIO_TEST(pixel_art_is_exact_at_every_zoom)
{
    load_sheet_with(studio, "");
    const Canvas source = cp437_cell(&studio->sheet, '@');
    int steps = 0;
    for (int last = 0, height = CELL_MIN_HEIGHT; height <= CELL_MAX_HEIGHT; height++) {
        const Extent cell = tileset_zoom(studio->set, height);
        const int times = cell.height / CELL_HEIGHT;
        assert_int_equal(cell.height, times * CELL_HEIGHT);
        assert_int_equal(cell.width, times * CELL_WIDTH);
        const Canvas *picture = &tileset_tile(studio->set, &(Subject){.glyph = '@'})->picture;
        FOR_EACH_CELL (at, picture->clip) {
            assert_int_equal(*canvas_at(picture, at.x, at.y),
                             *canvas_at(&source, at.x / times, at.y / times));
        }
        steps += cell.height != last;
        last = cell.height;
    }
    assert_in_range(steps, 8, 16);
}

STUDIO_TEST(a_tripled_sheet_zooms_out_to_its_own_pixels)
{
    Canvas tripled = studio_canvas(studio, studio->sheet.width * 3, studio->sheet.height * 3);
    picture_resample(&tripled, &studio->sheet, SCALING_SHARP);
    studio_save(studio, "a.png", &tripled);
    studio_load(studio, "a.png");
    assert_int_equal(tileset_zoom(studio->set, 1).height, CELL_HEIGHT);
    assert_cell_shows(studio, (Shape){0}, (Point){0, 0}, 'O');
}

STUDIO_TEST(shrinking_loses_no_line)
{
    for (int y = 0; y < 48; y++) {
        Canvas large = studio_canvas(studio, 48, 48);
        Canvas small = studio_canvas(studio, 7, 7);
        draw_fill(&large, (Rect){0, y, 48, 1}, 0xffffff, FULL);
        picture_resample(&small, &large, SCALING_SHARP);
        assert_false(picture_is_blank(&small));
    }
}

STUDIO_TEST(an_icon_holds_the_whole_subject_in_its_own_shape)
{
    studio_write(studio, "set/sprites/ogre.svg",
                 "<svg viewBox='0 0 2 2'><circle cx='1' cy='1' r='1' fill='red'/></svg>");
    load_sheet_with(studio, "");
    const Tile *icon = tileset_icon(studio->set, &(Subject){.sprite = "ogre", .shape = shape_rectangle(2, 2)},
                                    (Extent){50, 30});
    assert_memory_equal(&icon->ink, &((Rect){10, 0, 30, 30}), sizeof(Rect));
    icon = tileset_icon(studio->set, &(Subject){.glyph = 0xdb}, (Extent){40, 40});
    assert_memory_equal(&icon->ink, &((Rect){8, 4, 24, 32}), sizeof(Rect));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_most_particular_sprite_wins),
        cmocka_unit_test(variants_are_picked_by_the_hash),
        cmocka_unit_test(only_a_set_with_no_sheet_borrows_sprites),
        cmocka_unit_test(a_sprite_of_any_size_is_cut_per_cell),
        cmocka_unit_test(a_run_of_sheet_cells_is_one_sprite),
        cmocka_unit_test(a_broken_sprite_refuses_the_set),
        cmocka_unit_test(five_pieces_are_turned_to_make_every_joint),
        cmocka_unit_test(glyph_limbs_join_whether_or_not_the_sheet_has_lines),
        cmocka_unit_test(a_large_body_is_drawn_in_the_style_of_the_set),
        cmocka_unit_test(pixel_art_is_exact_at_every_zoom),
        cmocka_unit_test(a_tripled_sheet_zooms_out_to_its_own_pixels),
        cmocka_unit_test(shrinking_loses_no_line),
        cmocka_unit_test(an_icon_holds_the_whole_subject_in_its_own_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
