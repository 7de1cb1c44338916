#include "encode.h"
#include "image/format.h"
#include "studio.h"

#include <SDL_pixels.h>
#include <string.h>

#define MONO_FONT FONTS_DIR "/DejaVuSansMono.ttf"

static Bytes read_whole(Studio *studio, const char *path)
{
    Bytes bytes;
    assert_true(file_read(path, IMAGE_MAX_MIB, &bytes, &studio->problems));
    return bytes;
}

static void assert_bytes_refused(Studio *studio, const void *bytes, size_t size, const char *cause)
{
    assert_true(file_write(studio_path(studio, "bad"), bytes, size, &studio->problems));
    studio_assert_refused(studio, "bad", cause);
}

STUDIO_TEST(png_of_every_colour_type_and_depth_reads)
{
    static const struct {
        PngColor color;
        int least_depth;
        int most_depth;
    } TYPES[] = {
        {PNG_GREY, 1, 16}, {PNG_RGB, 8, 16}, {PNG_PALETTE, 1, 8}, {PNG_GREY_ALPHA, 8, 16}, {PNG_RGBA, 8, 16}};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        const bool has_alpha = TYPES[i].color >= PNG_GREY_ALPHA;
        for (int depth = TYPES[i].least_depth; depth <= TYPES[i].most_depth; depth *= 2) {
            for (int has_key = 0; has_key <= !has_alpha; has_key++) {
                encode_png(studio_path(studio, "a.png"), &studio->sheet, TYPES[i].color, depth, has_key);
                studio_assert_reads(studio, "a.png", "rows", has_alpha || has_key ? "alpha" : "black", 0);
            }
        }
    }
}

STUDIO_TEST(bmp_gif_and_jpeg_read_under_any_name)
{
    static const uint32_t BMP_FORMATS[] = {SDL_PIXELFORMAT_BGR24, SDL_PIXELFORMAT_ARGB8888};
    for (int i = 0; i < COUNT_OF(BMP_FORMATS); i++) {
        encode_bmp(studio_path(studio, "café 字.PNG"), &studio->sheet, BMP_FORMATS[i]);
        studio_assert_reads(studio, "café 字.PNG", "rows", "black", 0);
    }
    encode_gif(studio_path(studio, "8x8 %s"), &studio->sheet);
    studio_assert_reads(studio, "8x8 %s", "rows", "black", 0);
    encode_jpeg(studio_path(studio, "a.jpg"), &studio->sheet);
    studio_assert_reads(studio, "a.jpg", "rows", "black", 56);
}

STUDIO_TEST(a_bare_font_is_a_set_with_tall_cells)
{
    studio->set = tileset_load(MONO_FONT, SHIPPED, &studio->problems);
    const Extent cell = tileset_zoom(studio->set, 40);
    assert_int_equal(cell.height, 40);
    assert_in_range(cell.width, 20, 26);
    const Tile *capital = tileset_tile(studio->set, &(Subject){.glyph = 'H'});
    const Tile *small = tileset_tile(studio->set, &(Subject){.glyph = 'x'});
    assert_true(capital->is_glyph && capital->is_tintable);
    assert_true(capital->ink.y < small->ink.y);
    assert_int_equal(capital->ink.y + capital->ink.height, small->ink.y + small->ink.height);
}

STUDIO_TEST(a_half_written_image_is_refused)
{
    const char *const paths[] = {studio_path(studio, "png"), studio_path(studio, "bmp"),
                                 studio_path(studio, "gif"), studio_path(studio, "jpeg")};
    encode_png(paths[0], &studio->sheet, PNG_GREY, 1, false);
    encode_bmp(paths[1], &studio->sheet, SDL_PIXELFORMAT_BGR24);
    encode_gif(paths[2], &studio->sheet);
    encode_jpeg(paths[3], &studio->sheet);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const Bytes bytes = read_whole(studio, paths[i]);
        const size_t sizes[] = {5, 20, bytes.size / 2, bytes.size - 2};
        for (int cut = 0; cut < COUNT_OF(sizes); cut++) {
            assert_bytes_refused(studio, bytes.data, sizes[cut], "cut short");
        }
        free(bytes.data);
    }
}

STUDIO_TEST(a_half_written_font_is_refused)
{
    const Bytes bytes = read_whole(studio, MONO_FONT);
    assert_bytes_refused(studio, bytes.data, bytes.size / 2, "font");
    free(bytes.data);
}

STUDIO_TEST(a_damaged_image_is_refused)
{
    encode_png(studio_path(studio, "a.png"), &studio->sheet, PNG_GREY, 1, false);
    const Bytes bytes = read_whole(studio, studio_path(studio, "a.png"));
    memset(bytes.data + 100, 0x55, 200);
    assert_bytes_refused(studio, bytes.data, bytes.size, "damaged");
    free(bytes.data);
}

STUDIO_TEST(a_huge_image_is_refused_by_its_header)
{
    static const char PNG[] = "\x89PNG\r\n\x1a\n\0\0\0\15IHDR\0\0\x75\x30\0\0\x75\x30";
    static const char JPEG[] = "\xff\xd8\xff\xc0\0\13\10\x75\x30\x75\x30";
    static const char GIF[] = "GIF89a\1\0\1\0\0\0\0,\0\0\0\0\x30\x75\x30\x75";
    static const char BMP[] = "BM\0\0\0\0\0\0\0\0\0\0\0\0\50\0\0\0\x30\x75\0\0\xd0\x8a\xff\xff";
    const char *cause = "30000x30000, and the limit is 8192";
    assert_bytes_refused(studio, PNG, sizeof PNG, cause);
    assert_bytes_refused(studio, JPEG, sizeof JPEG, cause);
    assert_bytes_refused(studio, GIF, sizeof GIF, cause);
    assert_bytes_refused(studio, BMP, sizeof BMP, cause);
}

STUDIO_TEST(only_the_start_of_a_huge_image_is_read)
{
    const Canvas long_strip = studio_canvas(studio, IMAGE_MAX_SIDE + 1, 16);
    const char *path = studio_path(studio, "a.png");
    encode_png(path, &long_strip, PNG_RGBA, 8, false);
    Bytes bytes;
    assert_true(format_read(path, &bytes, &studio->problems));
    assert_true(bytes.size < (size_t)long_strip.width * 16 * sizeof(Pixel));
    free(bytes.data);
    studio_assert_refused(studio, "a.png", "8193x16");
}

STUDIO_TEST(a_wrong_file_is_refused)
{
    studio_write(studio, "empty.png", "");
    studio_assert_refused(studio, "empty.png", "empty");
    studio_write(studio, "page.png", "<!DOCTYPE html><html><svg width='9' height='9'></svg></html>");
    studio_assert_refused(studio, "page.png", "not a PNG");
    studio_assert_refused(studio, "absent.png", "cannot read");
    studio_write(studio, "notes/readme.txt", "Hello");
    studio_assert_refused(studio, "notes", "holds no sheet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_of_every_colour_type_and_depth_reads),
        cmocka_unit_test(bmp_gif_and_jpeg_read_under_any_name),
        cmocka_unit_test(a_bare_font_is_a_set_with_tall_cells),
        cmocka_unit_test(a_half_written_image_is_refused),
        cmocka_unit_test(a_half_written_font_is_refused),
        cmocka_unit_test(a_damaged_image_is_refused),
        cmocka_unit_test(a_huge_image_is_refused_by_its_header),
        cmocka_unit_test(only_the_start_of_a_huge_image_is_read),
        cmocka_unit_test(a_wrong_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
