#include "draw/picture.h"
#include "studio.h"
#include "tileset/tileset_private.h"
#include "underfoot/base/text.h"
#include "underfoot/gfx/draw.h"

enum {
    CELL = 32,
    CRIMSON = 0xff0000,
    LIME = 0x00ff00,
    NAVY = 0x0000ff,
    YELLOW = 0xffff00,
    NOTHING = -1,
};

/* On 2x2 cells, with a unit to a pixel. The arm points east from the middle, and ends in the hand. */
static const char DOLL[] = "<svg viewBox='0 0 64 64' fill='#f00'>"
                           "<rect id='ground_shadow' y='60' width='64' height='4' fill='#000'/>"
                           "<rect x='24' y='24' width='16' height='36'/>"
                           "<g fill='#0f0'><g id='Arm'><rect x='32' y='28' width='24' height='8'/>"
                           "<rect id='hand' x='56' y='28' width='8' height='8' fill='#00f'/></g></g>"
                           "<g id='stump'><rect x='32' y='28' width='12' height='8' fill='#ff0'/></g>"
                           "<g id='hat'><rect x='24' y='-16' width='16' height='8' fill='#ff0'/></g></svg>";

static const char PIECES[] = "pieces:\r\n"
                             "  hand: {parent: ARM, pivot: [60, 32], holds: {size: 25}}\r\n"
                             "  arm: {pivot: [32, 32], if_whole: claw}\r\n"
                             "  stump: {if_broken: claw}\r\n"
                             "  hat: {hidden: true}\r\n";

static void write_rig(Studio *studio, const char *more)
{
    char *rig = text_format("%s%s", PIECES, more);
    studio_write(studio, "set/sprites/ogre.svg", DOLL);
    studio_write(studio, "set/sprites/ogre.rig.yaml", rig);
    free(rig);
}

static void load(Studio *studio)
{
    studio_write(studio, "set/tileset.yaml", "{cell: 32, scaling: smooth}");
    studio_load(studio, "set");
    tileset_zoom(studio->set, CELL);
}

static void load_doll(Studio *studio, const char *more)
{
    write_rig(studio, more);
    load(studio);
}

static Subject ogre(const Pose *pose)
{
    return (Subject){.sprite = "ogre", .glyph = 'O', .shape = shape_rectangle(2, 2), .pose = pose};
}

/* `at` is in pixels from the footprint's top-left. */
static int color_of(Studio *studio, Subject subject, Point at)
{
    const Figure *figure = tileset_figure(studio->set, &subject);
    const Point cell = {(at.x + 8 * CELL) / CELL - 8, (at.y + 8 * CELL) / CELL - 8};
    if (!rect_contains(figure->cells, cell)) {
        return NOTHING;
    }
    const Pixel pixel =
        *canvas_at(&figure_tile(figure, cell)->picture, at.x - cell.x * CELL, at.y - cell.y * CELL);
    return pixel == PIXEL_CLEAR ? NOTHING : (int)(pixel & 0xffffffU);
}

static int color_at(Studio *studio, Pose pose, int x, int y)
{
    return color_of(studio, ogre(&pose), (Point){x, y});
}

static Pose end_of(Clip clip)
{
    return (Pose){.clip = clip, .progress = FULL};
}

STUDIO_TEST(pieces_keep_their_styles_and_order_and_turn_with_their_parents)
{
    load_doll(studio, "clips: {windup: {100: {arm: -90}}}");
    assert_int_equal(color_at(studio, (Pose){0}, 28, 50), CRIMSON);
    assert_int_equal(color_at(studio, (Pose){0}, 36, 32), LIME);
    assert_int_equal(color_at(studio, (Pose){0}, 60, 32), NAVY);
    assert_int_equal(color_at(studio, end_of(CLIP_WINDUP), 60, 32), NOTHING);
    assert_int_equal(color_at(studio, end_of(CLIP_WINDUP), 32, 4), NAVY);
    assert_int_equal(color_at(studio, (Pose){.clip = CLIP_WINDUP, .progress = FULL / 2}, 52, 12), NAVY);
}

STUDIO_TEST(a_strike_goes_from_the_end_of_its_windup_to_rest)
{
    load_doll(studio, "clips: {windup: {50: {arm: -90}}, strike: {33: {arm: 180}}}");
    assert_int_equal(color_at(studio, (Pose){.clip = CLIP_STRIKE}, 32, 4), NAVY);
    assert_int_equal(color_at(studio, (Pose){.clip = CLIP_STRIKE, .progress = STRIKE_IMPACT}, 4, 32), NAVY);
    assert_int_equal(color_at(studio, end_of(CLIP_STRIKE), 60, 32), NAVY);
}

STUDIO_TEST(an_attack_takes_the_clip_of_its_id_then_of_its_kind_then_the_plain_one)
{
    studio_write(studio, "set/clips/mine.yaml",
                 "windup-sweep: {100: {arm: 180, wing: 5}}\nwindup: {100: {arm: 5}}");
    load_doll(studio, "borrows: [mine]\nclips: {windup: {100: {arm: -90}}, windup-kick: {100: {arm: 90}}}");
    Pose pose = {.clip = CLIP_WINDUP, .progress = FULL, .attack = "sweep", .attack_id = "kick"};
    assert_int_equal(color_at(studio, pose, 32, 58), NAVY);
    pose.attack_id = "gore";
    assert_int_equal(color_at(studio, pose, 4, 32), NAVY);
    pose.attack = "stomp";
    assert_int_equal(color_at(studio, pose, 32, 4), NAVY);
}

STUDIO_TEST(a_broken_part_takes_its_pieces_away_and_shows_its_stump)
{
    load_doll(studio, "");
    const Pose maimed = {.broken = {NULL, "claw"}};
    assert_int_equal(color_at(studio, maimed, 42, 32), YELLOW);
    assert_int_equal(color_at(studio, maimed, 60, 32), NOTHING);
    const Subject shown = ogre(&maimed);
    const Subject unshown = ogre(&(Pose){.broken = {"claw", "eye"}});
    assert_true(tileset_figure(studio->set, &shown)->shows_breaks);
    assert_false(tileset_figure(studio->set, &unshown)->shows_breaks);
}

STUDIO_TEST(a_piece_overhangs_where_a_keyframe_shows_it_and_an_icon_still_holds_it)
{
    load_doll(studio, "clips: {sleep: {0: {show: [hat], hide: [all]}}}");
    const Pose asleep = {.clip = CLIP_SLEEP};
    assert_int_equal(color_at(studio, (Pose){0}, 32, -12), NOTHING);
    assert_int_equal(color_at(studio, asleep, 32, -12), YELLOW);
    assert_int_equal(color_at(studio, asleep, 28, 50), NOTHING);
    const Subject subject = ogre(&asleep);
    const Tile *icon = tileset_icon(studio->set, &subject, (Extent){64, 64});
    assert_int_equal(*canvas_at(&icon->picture, 32, 3) & 0xffffffU, YELLOW);
}

STUDIO_TEST(forward_is_the_way_that_it_faces_and_its_shadow_stays_behind)
{
    load_doll(studio, "clips: {windup: {100: {all: {move: [100, -50]}}}}");
    const Pose leap = end_of(CLIP_WINDUP);
    Subject subject = ogre(&leap);
    assert_int_equal(color_of(studio, subject, (Point){124, 0}), NAVY);
    assert_int_equal(color_of(studio, subject, (Point){2, 62}), 0);
    subject.is_mirrored = true;
    assert_int_equal(color_of(studio, subject, (Point){-60, 0}), NAVY);
    subject.is_mirrored = false;
    subject.faces_west = true;
    assert_int_equal(color_of(studio, subject, (Point){-4, 0}), NAVY);
}

STUDIO_TEST(an_item_is_held_by_its_grip_in_place_of_a_piece)
{
    studio_save_flat(studio, "set/sprites/axe.png", (Extent){10, 10}, YELLOW);
    studio_write(studio, "set/sprites/axe.rig.yaml", "grip: [0, 10]");
    load_doll(studio, "");
    assert_int_equal(color_at(studio, (Pose){.held = "axe"}, 74, 18), YELLOW);
    assert_int_equal(color_at(studio, (Pose){.held = "axe"}, 58, 34), NOTHING);
    assert_int_equal(color_at(studio, (Pose){.held = "undrawn"}, 58, 34), NAVY);
}

STUDIO_TEST(a_painter_gives_a_file_for_each_piece)
{
    Canvas layer = studio_canvas(studio, 64, 64);
    studio_save(studio, "set/sprites/ogre.png", &layer);
    draw_fill(&layer, (Rect){48, 24, 16, 16}, LIME, FULL);
    studio_save(studio, "set/sprites/ogre.arm.png", &layer);
    studio_write(studio, "set/sprites/ogre.rig.yaml",
                 "pieces: {arm: {pivot: 32}}\nclips: {windup: {100: {arm: -90}}}");
    load(studio);
    assert_int_equal(studio->problems.warnings.count, 0);
    assert_int_equal(color_at(studio, (Pose){0}, 56, 32), LIME);
    assert_int_equal(color_at(studio, end_of(CLIP_WINDUP), 32, 8), LIME);
}

STUDIO_TEST(painted_frames_replace_a_clip_and_the_last_of_death_is_the_carcass)
{
    const Extent size = {64, 64};
    studio_save_flat(studio, "set/sprites/ogre.png", size, CRIMSON);
    studio_save_flat(studio, "set/sprites/ogre-death.1.png", size, LIME);
    studio_save_flat(studio, "set/sprites/ogre-death.2.png", size, NAVY);
    studio_save_flat(studio, "set/sprites/ogre-windup-stomp.png", size, YELLOW);
    load(studio);
    assert_int_equal(color_at(studio, (Pose){.clip = CLIP_DEATH, .progress = FULL / 3}, 1, 1), LIME);
    assert_int_equal(color_at(studio, end_of(CLIP_DEATH), 1, 1), NAVY);
    assert_int_equal(color_at(studio, end_of(CLIP_CARCASS), 1, 1), NAVY);
    assert_int_equal(color_at(studio, (Pose){.clip = CLIP_WINDUP, .attack = "stomp"}, 32, 32), YELLOW);
    assert_int_equal(color_at(studio, (Pose){.clip = CLIP_WINDUP, .attack = "sweep"}, 32, 32), CRIMSON);
}

static bool differs_from_its_tiles(Studio *studio, Pose pose)
{
    Subject subject = ogre(&pose);
    const Figure *figure = tileset_figure(studio->set, &subject);
    bool differs = false;
    for (ShapeWalk walk = shape_walk(subject.shape, (Point){0}); shape_next(&walk);) {
        subject.cell = walk.cell;
        const Tile posed = picture_to_tile(figure_tile(figure, walk.cell)->picture);
        differs = differs || posed.print != tileset_tile(studio->set, &subject)->print;
    }
    return differs;
}

STUDIO_TEST(a_still_picture_moves_in_every_clip_and_a_glyph_in_none)
{
    studio_save(studio, "set/sheet.png", &studio->sheet);
    studio_load(studio, "set");
    assert_false(differs_from_its_tiles(studio, end_of(CLIP_DEATH)));

    const Extent cell = tileset_zoom(studio->set, CELL);
    Canvas picture = studio_canvas(studio, 2 * cell.width, 2 * cell.height);
    draw_fill(&picture, rect_grow(picture.clip, -4), CRIMSON, FULL);
    studio_save(studio, "set/sprites/ogre.png", &picture);
    studio_load(studio, "set");
    assert_false(differs_from_its_tiles(studio, (Pose){0}));
    for (Clip clip = 0; clip < CLIPS; clip++) {
        assert_true(differs_from_its_tiles(studio, (Pose){.clip = clip, .progress = FULL * 2 / 5}));
    }
}

STUDIO_TEST(the_default_carcass_has_fallen_and_lost_its_colour)
{
    load_doll(studio, "");
    const int color = color_at(studio, end_of(CLIP_CARCASS), 50, 44);
    assert_in_range(pixel_get((Pixel)color, RED), 1, FULL / 2);
    assert_true(pixel_get((Pixel)color, BLUE) > 0);
}

STUDIO_TEST(wild_keyframes_stay_near_the_footprint_and_poses_take_bounded_memory)
{
    load_doll(studio,
              "clips: {walk: {25: {all: {scale: 400, move: 400, turn: 720}, arm: {scale: [-400, 400]}},"
              " 50: {all: {scale: 0}}, 75: {all: {scale: [400, 0.001]}, hand: {fade: 100}}}}");
    size_t most = 0;
    for (int i = 0; i < 4 * FULL; i++) {
        const Pose pose = {.clip = (Clip)(i % CLIPS), .progress = i / 3 - 20};
        const Subject subject = ogre(&pose);
        const Rect cells = tileset_figure(studio->set, &subject)->cells;
        assert_in_range(cells.width, 2, 10);
        assert_in_range(cells.height, 2, 10);
        most = studio->set->figures.pixels > most ? studio->set->figures.pixels : most;
    }
    assert_in_range(most, 1, 512 * CELL * CELL);
}

static Pixel middle_of_icon(Studio *studio, bool is_cameo, bool is_mirrored)
{
    Subject subject = ogre(NULL);
    subject.is_cameo = is_cameo;
    subject.is_mirrored = is_mirrored;
    return *canvas_at(&tileset_icon(studio->set, &subject, (Extent){CELL, CELL})->picture, CELL / 2,
                      CELL / 2);
}

STUDIO_TEST(a_cameo_is_the_part_of_the_picture_that_its_rig_names)
{
    load_doll(studio, "cameo: {corner: [52, 24], size: 16}");
    assert_int_equal(middle_of_icon(studio, true, false) & 0xffffffU, NAVY);
    assert_int_equal(middle_of_icon(studio, true, true) & 0xffffffU, NAVY);
    const Pixel whole = middle_of_icon(studio, false, false);
    assert_int_not_equal(whole & 0xffffffU, NAVY);
    load_doll(studio, "");
    assert_int_equal(middle_of_icon(studio, true, false), whole);
    load_doll(studio, "cameo: {corner: [-900, 900], size: 16}\nfootprint: {size: 1000}");
    assert_int_equal(middle_of_icon(studio, true, false), PIXEL_CLEAR);
}

STUDIO_TEST(a_bad_rig_is_refused_with_its_line_and_the_cause)
{
    static const char *const CASES[][2] = {
        {"  wing: {}", "yaml:6: ogre.svg has no group with the id 'wing'"},
        {"  wing: {parent: amr}", "yaml:6: unknown piece 'amr'"},
        {"  a: {parent: b}\n  b: {parent: a}", "yaml:7: parent: 'b' would hang from itself"},
        {"  all: {}", "yaml:6: all: this word has a meaning of its own"},
        {"  hat: {}", "yaml:6: hat: this key is repeated"},
        {"pivot: [1, 2, 3]", "yaml:6: pivot: expected two numbers"},
        {"borrows: [bipod]", "yaml:6: unknown set of clips 'bipod'; did you mean 'biped'?"},
        {"clips: {wolk: {50: {}}}", "yaml:6: unknown clip 'wolk'; did you mean 'walk'?"},
        {"clips: {walk: {}}", "yaml:6: walk: expected keyframes"},
        {"clips: {walk: {50: {}, 40: {}}}", "yaml:6: 40: a keyframe's key is a whole percentage"},
        {"clips: {walk: {50: {arm: 1e9}}}", "yaml:6: arm: expected a number from -720 to 720"},
        {"clips: {walk: {50: {show: [%s]}}}", "yaml:6"},
        {"clips: {walk: {50: {hand2: 5}}}", "yaml:6: unknown piece 'hand2'; did you mean 'hand'?"},
        {"footprint: {size: 2}", "the footprint must be at least half"},
        {"cameo: {size: 15}", "the cameo must be at least a quarter"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_rig(studio, CASES[i][0]);
        studio_assert_refused(studio, "set", CASES[i][1]);
    }
    write_rig(studio, "");
    studio_write(studio, "set/sprites/ogre.svg",
                 "<svg width='8' height='8'><rect width='8' height='8'/></svg>");
    studio_assert_refused(studio, "set", "needs a viewBox");
    studio_write(studio, "set/sprites/orge.rig.yaml", "");
    studio_assert_refused(studio, "set", "no picture named 'orge'");
}

STUDIO_TEST(a_rig_has_a_limit_on_its_pieces)
{
    TextBuffer more = {0};
    for (int i = 0; i < 1000; i++) {
        text_add(&more, "  piece%d: {}\n", i);
    }
    write_rig(studio, more.text);
    studio_assert_refused(studio, "set", "yaml:50: piece44: this is one more than the limit of 48");
    free(more.text);
}

STUDIO_TEST(only_a_puppet_that_has_never_been_shown_waits_for_its_budget)
{
    load_doll(studio, "");
    const Subject subject = ogre(NULL);
    const Point body = {28, 50};
    int frames = 0;
    do {
        studio->set->budget = (Budget){.is_limited = true, .left = 1};
        assert_true(++frames <= PIECES_MAX);
    } while (color_of(studio, subject, body) == NOTHING);
    assert_true(frames > 1);
    assert_int_equal(color_of(studio, subject, body), CRIMSON);

    studio->set->budget.left = 0;
    assert_int_equal(tileset_icon(studio->set, &subject, (Extent){40, 40})->ink.width, 0);
    tileset_zoom(studio->set, 2 * CELL);
    assert_false(tileset_figure(studio->set, &subject)->is_pending);
    tileset_budget(studio->set, false);
    assert_true(tileset_icon(studio->set, &subject, (Extent){40, 40})->ink.width > 0);
}

STUDIO_TEST(ground_on_the_screen_stays_as_it_was_once_the_budget_is_spent)
{
    load_doll(studio, "");
    Landscape *landscape = tileset_landscape(studio->set, &(Scenery){.name = ""}, (Extent){4, 4});
    const Plot plot = {{1, 1}, .decals = &(Decals){0}};
    const uint64_t rock = landscape_rock(landscape, plot.cell)->print;
    assert_null(landscape_find(landscape, plot.cell, 1));

    studio->set->budget = (Budget){.is_limited = true};
    assert_true(landscape_find(landscape, plot.cell, 1)->print == rock);
    const uint64_t ground = landscape_compose(landscape, &plot, 1)->print;
    assert_true(ground != rock && landscape_find(landscape, plot.cell, 2)->print == ground);
    assert_null(landscape_find(landscape, (Point){5, 1}, 1));
    tileset_budget(studio->set, true);
    assert_null(landscape_find(landscape, plot.cell, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_keep_their_styles_and_order_and_turn_with_their_parents),
        cmocka_unit_test(a_strike_goes_from_the_end_of_its_windup_to_rest),
        cmocka_unit_test(an_attack_takes_the_clip_of_its_id_then_of_its_kind_then_the_plain_one),
        cmocka_unit_test(a_broken_part_takes_its_pieces_away_and_shows_its_stump),
        cmocka_unit_test(a_piece_overhangs_where_a_keyframe_shows_it_and_an_icon_still_holds_it),
        cmocka_unit_test(forward_is_the_way_that_it_faces_and_its_shadow_stays_behind),
        cmocka_unit_test(an_item_is_held_by_its_grip_in_place_of_a_piece),
        cmocka_unit_test(a_painter_gives_a_file_for_each_piece),
        cmocka_unit_test(painted_frames_replace_a_clip_and_the_last_of_death_is_the_carcass),
        cmocka_unit_test(a_still_picture_moves_in_every_clip_and_a_glyph_in_none),
        cmocka_unit_test(the_default_carcass_has_fallen_and_lost_its_colour),
        cmocka_unit_test(wild_keyframes_stay_near_the_footprint_and_poses_take_bounded_memory),
        cmocka_unit_test(a_cameo_is_the_part_of_the_picture_that_its_rig_names),
        cmocka_unit_test(a_bad_rig_is_refused_with_its_line_and_the_cause),
        cmocka_unit_test(a_rig_has_a_limit_on_its_pieces),
        cmocka_unit_test(only_a_puppet_that_has_never_been_shown_waits_for_its_budget),
        cmocka_unit_test(ground_on_the_screen_stays_as_it_was_once_the_budget_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
