#include "studio.h"

#include "draw/picture.h"
#include "sheet/cp437.h"
#include "underfoot/base/file.h"
#include "underfoot/base/text.h"
#include "underfoot/gfx/draw.h"

#include <string.h>

/* Made once, as it takes longer than most tests. */
static Canvas small_sheet(void)
{
    static Pixel pixels[GLYPHS * CELL_WIDTH * CELL_HEIGHT];
    Canvas sheet = canvas_wrap(pixels, ATLAS_SIDE * CELL_WIDTH, ATLAS_SIDE * CELL_HEIGHT,
                               ATLAS_SIDE * CELL_WIDTH * (int)sizeof(Pixel));
    if (picture_is_blank(&sheet)) {
        Problems problems = {0};
        Inspection shipped;
        assert_true(authoring_inspect(SHIPPED "/square", SHIPPED, &shipped, &problems));
        picture_resample(&sheet, &shipped.atlas, SCALING_SHARP);
        canvas_free(&shipped.atlas);
        FOR_EACH_PIXEL (pixel, &sheet) {
            *pixel = pixel_get(*pixel, ALPHA) > FULL / 3 ? PIXEL_WHITE : PIXEL_CLEAR;
        }
    }
    return sheet;
}

Studio studio_open(const char *name)
{
    Studio studio = {.folder = scratch_folder(name)};
    const Canvas sheet = small_sheet();
    studio.sheet = studio_canvas(&studio, sheet.width, sheet.height);
    canvas_copy(&studio.sheet, (Point){0, 0}, &sheet);
    return studio;
}

void studio_close(Studio *studio)
{
    assert_no_problems(&studio->problems);
    problems_free(&studio->problems);
    tileset_free(studio->set);
    arena_free(&studio->arena);
    free(studio->folder);
}

const char *studio_path(Studio *studio, const char *name)
{
    char *path = path_join(studio->folder, name);
    folder_make(arena_text(&studio->arena, path, (size_t)(path_name(path) - path)), &studio->problems);
    const char *kept = arena_text(&studio->arena, path, strlen(path));
    free(path);
    return kept;
}

void studio_write(Studio *studio, const char *name, const char *text)
{
    assert_true(file_write(studio_path(studio, name), text, strlen(text), &studio->problems));
}

void studio_save(Studio *studio, const char *name, const Canvas *picture)
{
    assert_true(canvas_save_png(picture, studio_path(studio, name), &studio->problems));
}

void studio_save_flat(Studio *studio, const char *name, Extent size, Color color)
{
    Canvas picture = studio_canvas(studio, size.width, size.height);
    draw_fill(&picture, picture.clip, color, FULL);
    studio_save(studio, name, &picture);
}

Canvas studio_canvas(Studio *studio, int width, int height)
{
    return canvas_wrap(ARENA_NEW(&studio->arena, Pixel, width * height), width, height,
                       width * (int)sizeof(Pixel));
}

void studio_load(Studio *studio, const char *name)
{
    tileset_free(studio->set);
    studio->set = tileset_load(studio_path(studio, name), SHIPPED, &studio->problems);
    assert_no_problems(&studio->problems);
    assert_non_null(studio->set);
}

void studio_assert_refused(Studio *studio, const char *name, const char *cause)
{
    const char *path = studio_path(studio, name);
    assert_null(tileset_load(path, SHIPPED, &studio->problems));
    assert_problem(&studio->problems, path);
    assert_problem(&studio->problems, cause);
    problems_free(&studio->problems);
}

void studio_assert_reads(Studio *studio, const char *name, const char *layout, const char *background,
                         int tolerance)
{
    Inspection inspection = {0};
    authoring_inspect(studio_path(studio, name), SHIPPED, &inspection, &studio->problems);
    assert_no_problems(&studio->problems);
    assert_int_equal(inspection.cell.width, CELL_WIDTH);
    assert_int_equal(inspection.cell.height, CELL_HEIGHT);
    assert_string_equal(inspection.layout, layout);
    assert_string_equal(inspection.background, background);
    for (int glyph = ' '; glyph <= '~'; glyph++) {
        const Canvas found = cp437_cell(&inspection.atlas, glyph);
        const Canvas wanted = cp437_cell(&studio->sheet, glyph);
        assert_pictures_near(&found, &wanted, tolerance);
    }
    canvas_free(&inspection.atlas);
}

void assert_pictures_near(const Canvas *a, const Canvas *b, int tolerance)
{
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    const Rect bounds = canvas_bounds(a);
    FOR_EACH_CELL (at, bounds) {
        const Pixel first = *canvas_at(a, at.x, at.y);
        const Pixel second = *canvas_at(b, at.x, at.y);
        if (pixel_distance(first, second) > tolerance) {
            fail_msg("at %d, %d: %08x is not near %08x", at.x, at.y, first, second);
        }
    }
}
