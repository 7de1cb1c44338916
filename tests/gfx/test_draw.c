#include "draw/picture.h"
#include "studio.h"
#include "underfoot/base/rng.h"
#include "underfoot/gfx/draw.h"

static const Color GROUND = 0x204060;

static Canvas ground(int width, int height)
{
    Canvas canvas = canvas_new(width, height);
    draw_fill(&canvas, canvas.clip, GROUND, FULL);
    return canvas;
}

static double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

static double greyed(Pixel color, Channel channel, int grey)
{
    const double luma =
        0.3 * pixel_get(color, RED) + 0.587 * pixel_get(color, GREEN) + 0.113 * pixel_get(color, BLUE);
    return mix(pixel_get(color, channel), luma, grey / 255.0);
}

static double light_at(const Paint *paint, Channel channel, double across, double down)
{
    double levels[CORNERS];
    for (Corner corner = 0; corner < CORNERS; corner++) {
        const Light light = paint->light[corner];
        levels[corner] = (int[]){light.blue, light.green, light.red}[channel] / (double)LIGHT_PLAIN;
    }
    return mix(mix(levels[CORNER_TOP_LEFT], levels[CORNER_TOP_RIGHT], across),
               mix(levels[CORNER_BOTTOM_LEFT], levels[CORNER_BOTTOM_RIGHT], across), down);
}

/* What tile.h promises, one channel at a time. */
static Pixel reference(const Tile *tile, Point at, const Paint *paint, Pixel under)
{
    const Pixel source = *canvas_at(&tile->picture, at.x, at.y);
    const double alpha = pixel_get(source, ALPHA) / 255.0;
    const double opacity = paint->opacity / 255.0;
    Pixel result = PIXEL_BLACK;
    for (Channel channel = 0; channel < ALPHA; channel++) {
        const double tint = tile->is_tintable ? greyed(paint->tint, channel, paint->grey) / 255 : 1;
        const double light =
            light_at(paint, channel, (at.x + 0.5) / tile->picture.width, (at.y + 0.5) / tile->picture.height);
        const double color = mix(greyed(source, channel, paint->grey) * tint * light,
                                 pixel_get(paint->flash_color, channel) * alpha, paint->flash / 255.0);
        result |=
            pixel_of(channel, (int)(color * opacity + pixel_get(under, channel) * (1 - alpha * opacity)));
    }
    return result;
}

static int often(Rng *rng, int usual, int bound)
{
    return rng_percent(rng, 50) ? usual : rng_below(rng, bound);
}

static Paint random_paint(Rng *rng)
{
    Paint paint = paint_plain((Color)rng_below(rng, 1 << 24));
    paint.flash_color = (Color)rng_below(rng, 1 << 24);
    paint.grey = often(rng, 0, FULL + 1);
    paint.flash = often(rng, 0, FULL + 1);
    paint.opacity = often(rng, FULL, FULL + 1);
    for (int corner = often(rng, 0, CORNERS + 1); corner < CORNERS; corner++) {
        paint.light[corner].red = rng_below(rng, LIGHT_MAX + 1);
        paint.light[corner].green = rng_below(rng, LIGHT_MAX + 1);
        paint.light[corner].blue = rng_below(rng, LIGHT_MAX + 1);
    }
    return paint;
}

static Tile random_tile(Rng *rng)
{
    const int width = rng_between(rng, 1, 19);
    const Canvas picture = canvas_new(width, rng_between(rng, 1, 9));
    const int clear_percent = often(rng, 0, 100);
    FOR_EACH_PIXEL (pixel, &picture) {
        const int alpha = clear_percent == 0 ? FULL : rng_below(rng, FULL + 1);
        *pixel = rng_percent(rng, clear_percent) ? PIXEL_CLEAR
                                                 : pixel_from_color((Color)rng_below(rng, 1 << 24), alpha);
    }
    Tile tile = picture_to_tile(picture);
    tile.is_tintable = rng_percent(rng, 50);
    return tile;
}

TEST(tiles_match_the_plain_reference_and_keep_within_the_clip)
{
    Rng rng = rng_stream(1, "tiles", 0);
    for (int round = 0; round < 2000; round++) {
        Tile tile = random_tile(&rng);
        const Paint paint = random_paint(&rng);
        Canvas found = ground(21, 8);
        Canvas wanted = ground(21, 8);
        const int x = rng_between(&rng, -10, 20);
        const Point at = {x, rng_between(&rng, -5, 7)};
        canvas_narrow(&found, rect_grow(found.clip, -(round % 2)));
        tile_draw(&found, &tile, at, &paint);
        FOR_EACH_CELL (pixel, found.clip) {
            if (rect_contains(tile.picture.clip, point_sub(pixel, at))) {
                *canvas_at(&wanted, pixel.x, pixel.y) =
                    reference(&tile, point_sub(pixel, at), &paint, GROUND);
            }
        }
        assert_pictures_near(&found, &wanted, 4);
        assert_true(picture_is_opaque(&found));
        canvas_free(&tile.picture);
        canvas_free(&found);
        canvas_free(&wanted);
    }
}

/* Light is stepped from pixel to pixel, so errors would grow with the tile. */
TEST(the_largest_tiles_match_the_plain_reference_on_a_ground_or_not)
{
    Rng rng = rng_stream(3, "tiles", 0);
    for (int round = 0; round < 12; round++) {
        const int side = round < 4 ? CELL_MAX_HEIGHT : rng_between(&rng, CELL_MIN_HEIGHT, 100);
        Canvas picture = canvas_new(side, side);
        canvas_fill(&picture, picture.clip, pixel_from_color(0xffc080, rng_below(&rng, FULL + 1)));
        const Tile tile = {picture, picture.clip, .is_tintable = true};
        Paint paint = random_paint(&rng);
        paint.light[round % CORNERS] = (Light){0};
        paint.grey = paint.flash = 0;
        paint.opacity = FULL;
        Canvas found = ground(side, side);
        Canvas wanted = ground(side, side);
        const bool has_ground = round % 2 == 0;
        const Tile blank = {wanted, .is_opaque = true};
        FOR_EACH_CELL (pixel, wanted.clip) {
            const Pixel under = has_ground ? reference(&blank, pixel, &paint, 0) : GROUND;
            *canvas_at(&wanted, pixel.x, pixel.y) = reference(&tile, pixel, &paint, under);
        }
        if (has_ground) {
            tile_draw_on(&found, &tile, (Point){0, 0}, &paint, GROUND);
        } else {
            tile_draw(&found, &tile, (Point){0, 0}, &paint);
        }
        assert_pictures_near(&found, &wanted, 4);
        assert_true(picture_is_opaque(&found));
        canvas_free(&picture);
        canvas_free(&found);
        canvas_free(&wanted);
    }
}

TEST(plain_paint_changes_no_pixel)
{
    Rng rng = rng_stream(2, "tiles", 0);
    const Paint paint = paint_plain(0xffffff);
    for (int round = 0; round < 100; round++) {
        Tile tile = random_tile(&rng);
        Canvas copy = canvas_new(tile.picture.width, tile.picture.height);
        tile_draw(&copy, &tile, (Point){0, 0}, &paint);
        assert_pictures_near(&copy, &tile.picture, 0);
        canvas_free(&copy);
        canvas_free(&tile.picture);
    }
}

TEST(a_translucent_box_is_even_and_has_round_corners)
{
    Canvas canvas = ground(21, 15);
    draw_box(&canvas, canvas.clip, 6, 0xffffff, 128);
    assert_int_equal(canvas.pixels[0], GROUND | PIXEL_BLACK);
    const Pixel half = color_mix(GROUND, 0xffffff, 128) | PIXEL_BLACK;
    const Rect inside = rect_grow(canvas.clip, -2);
    FOR_EACH_CELL (at, inside) {
        assert_in_range(pixel_distance(*canvas_at(&canvas, at.x, at.y), half), 0, 2);
    }
    canvas_free(&canvas);
}

TEST(a_frame_covers_only_its_rim)
{
    Canvas canvas = canvas_new(12, 9);
    draw_frame(&canvas, canvas.clip, 0, 2, 0xffffff, FULL);
    FOR_EACH_CELL (at, canvas.clip) {
        assert_int_equal(*canvas_at(&canvas, at.x, at.y),
                         rect_contains((Rect){2, 2, 8, 5}, at) ? PIXEL_CLEAR : PIXEL_WHITE);
    }
    canvas_free(&canvas);
}

TEST(a_disc_has_the_area_of_a_circle)
{
    Canvas canvas = canvas_new(30, 30);
    draw_disc(&canvas, (Point){15, 15}, 10, 0xffffff, FULL);
    int coverage = 0;
    FOR_EACH_PIXEL (pixel, &canvas) {
        coverage += pixel_get(*pixel, ALPHA);
    }
    assert_in_range(coverage / FULL, 312, 316);
    canvas_free(&canvas);
}

static int area_inked(const Canvas *canvas)
{
    int coverage = 0;
    FOR_EACH_PIXEL (pixel, canvas) {
        coverage += pixel_get(*pixel, ALPHA);
    }
    return coverage / FULL;
}

TEST(lines_and_triangles_have_their_area_whichever_way_they_run)
{
    const Point corners[] = {{5, 5}, {35, 45}, {5, 45}, {35, 45}, {5, 5}};
    for (int way = 0; way < 2; way++) {
        Canvas line = canvas_new(50, 50);
        Canvas triangle = canvas_new(50, 50);
        draw_line(&line, corners[3 * way], corners[3 * way + 1], 4, 0xffffff, FULL);
        draw_triangle(&triangle, &corners[2 * way], 0xffffff, FULL);
        assert_in_range(area_inked(&line), 208, 216);
        assert_in_range(area_inked(&triangle), 595, 605);
        canvas_free(&line);
        canvas_free(&triangle);
    }
}

TEST(hatching_joins_up_across_areas)
{
    Canvas whole = ground(30, 20);
    Canvas parts = ground(30, 20);
    const Point origin = {47, -3};
    draw_hatch(&whole, rect_grow(whole.clip, 5), (Hatch){origin, 9, 3, true}, 0xff8000, 200);
    draw_hatch(&parts, (Rect){0, 0, 13, 20}, (Hatch){origin, 9, 3, true}, 0xff8000, 200);
    draw_hatch(&parts, (Rect){13, 0, 17, 20}, (Hatch){origin, 9, 3, true}, 0xff8000, 200);
    assert_pictures_near(&whole, &parts, 0);
    int bare = 0;
    FOR_EACH_PIXEL (pixel, &whole) {
        bare += *pixel == (GROUND | PIXEL_BLACK);
    }
    assert_in_range(bare, 320, 345);
    canvas_free(&whole);
    canvas_free(&parts);
}

TEST(a_picture_shows_through_its_holes_and_fades_beyond_them)
{
    Canvas canvas = canvas_new(40, 10);
    Canvas picture = canvas_new(30, 10);
    canvas_fill(&canvas, canvas.clip, 0xff000000);
    canvas_fill(&picture, picture.clip, 0xffffffff);
    draw_through(&canvas, (Point){5, 0}, &picture, (Holes){&(Rect){0, 0, 10, 10}, 1, 6}, FULL);
    assert_int_equal(*canvas_at(&canvas, 4, 5), 0xff000000);
    assert_int_equal(*canvas_at(&canvas, 9, 5), 0xffffffff);
    assert_in_range(*canvas_at(&canvas, 12, 5) & 0xffU, 40, 215);
    assert_int_equal(*canvas_at(&canvas, 15, 5), 0xff000000);
    canvas_free(&picture);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_match_the_plain_reference_and_keep_within_the_clip),
        cmocka_unit_test(the_largest_tiles_match_the_plain_reference_on_a_ground_or_not),
        cmocka_unit_test(plain_paint_changes_no_pixel),
        cmocka_unit_test(a_translucent_box_is_even_and_has_round_corners),
        cmocka_unit_test(a_frame_covers_only_its_rim),
        cmocka_unit_test(a_disc_has_the_area_of_a_circle),
        cmocka_unit_test(lines_and_triangles_have_their_area_whichever_way_they_run),
        cmocka_unit_test(hatching_joins_up_across_areas),
        cmocka_unit_test(a_picture_shows_through_its_holes_and_fades_beyond_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
