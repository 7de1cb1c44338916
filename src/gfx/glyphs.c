#include "glyphs.h"

#include "pixel.h"
#include "underfoot/base/file.h"
#include "underfoot/gfx/draw.h"

void glyphs_choose_spare(Glyphs *glyphs, const char *shipped, Size cell)
{
    const bool is_tall = cell.height * 2 >= cell.width * 3;
    glyphs->spare_path = path_join(shipped, is_tall ? "terminal/sheet.png" : "square/sheet.png");
}

void glyphs_free(Glyphs *glyphs)
{
    sheet_free(&glyphs->own);
    sheet_free(&glyphs->spare);
    free(glyphs->spare_path);
}

/* A spare sheet that cannot be read stays empty: the set is usable without it. */
static const Sheet *sheet_with(Glyphs *glyphs, int glyph)
{
    if (sheet_has(&glyphs->own, glyph) || cp437_is_space(glyph)) {
        return &glyphs->own;
    }
    if (glyphs->spare_path != NULL) {
        const Options options = {.background.kind = BACKDROP_ALPHA, .ink = PIXEL_WHITE, .tint = TINT_ALL};
        Problems ignored = {0};
        if (sheet_load(&glyphs->spare, glyphs->spare_path, &options, &ignored)) {
            sheet_prepare_ink(&glyphs->spare, &options);
        }
        problems_free(&ignored);
        free(glyphs->spare_path);
        glyphs->spare_path = NULL;
    }
    return &glyphs->spare;
}

/* Enlarging smears an edge over several pixels; raising the contrast as much narrows it to one again. */
static void sharpen(Canvas *picture, int old_height)
{
    FOR_EACH_PIXEL (pixel, picture) {
        Pixel sharp = 0;
        for (Channel channel = 0; channel < CHANNELS; channel++) {
            sharp |=
                pixel_of(channel, 128 + (pixel_get(*pixel, channel) - 128) * picture->height / old_height);
        }
        *pixel = sharp;
    }
}

bool glyphs_draw(Glyphs *glyphs, Canvas *target, int glyph)
{
    const Sheet *sheet = sheet_with(glyphs, glyph);
    const Canvas source = sheet_glyph(sheet, glyph);
    if (source.pixels == NULL) {
        return true;
    }
    picture_resample(target, &source, sheet->scaling);
    if (sheet->scaling == SCALING_SMOOTH && sheet->is_tintable[glyph] && glyph <= '~' &&
        target->height > source.height) {
        sharpen(target, source.height);
    }
    return sheet->is_tintable[glyph];
}

/* Each arm is a bar with a round end at the centre, and its other end out of sight. */
static void draw_own_limb(Canvas *cell, Sides sides)
{
    const int thickness = int_max(1, int_min(cell->width, cell->height) / 3);
    const Rect hub = {(cell->width - thickness) / 2, (cell->height - thickness) / 2, thickness, thickness};
    const Rect arms[] = {
        [NORTH] = {hub.x, hub.y - cell->height, thickness, cell->height + thickness},
        [EAST] = {hub.x, hub.y, cell->width + thickness, thickness},
        [SOUTH] = {hub.x, hub.y, thickness, cell->height + thickness},
        [WEST] = {hub.x - cell->width, hub.y, cell->width + thickness, thickness},
    };
    draw_box(cell, hub, thickness, PIXEL_WHITE, FULL);
    for (Direction side = NORTH; side <= WEST; side++) {
        if ((sides >> side & 1U) != 0) {
            draw_box(cell, arms[side], thickness, PIXEL_WHITE, FULL);
        }
    }
}

/* CP437 has no line to one side alone, so a tip is a straight line without its far third. */
static void draw_tip(Glyphs *glyphs, Canvas *cell, Direction side)
{
    const Size third = {cell->width / 3, cell->height / 3};
    const Rect far_ends[] = {
        [NORTH] = {0, cell->height - third.height, cell->width, third.height},
        [EAST] = {0, 0, third.width, cell->height},
        [SOUTH] = {0, 0, cell->width, third.height},
        [WEST] = {cell->width - third.width, 0, third.width, cell->height},
    };
    glyphs_draw(glyphs, cell, cp437_line(1U << side | 1U << direction_opposite(side)));
    const Canvas far_end = canvas_part(cell, far_ends[side]);
    FOR_EACH_PIXEL (pixel, &far_end) {
        *pixel = PIXEL_CLEAR;
    }
}

static void draw_limb(Glyphs *glyphs, Canvas *cell, Sides sides)
{
    if (sides == 0 || !sheet_has_lines(&glyphs->own)) {
        draw_own_limb(cell, sides);
    } else if (__builtin_popcount(sides) == 1) {
        draw_tip(glyphs, cell, (Direction)__builtin_ctz(sides));
    } else {
        glyphs_draw(glyphs, cell, cp437_line(sides));
    }
}

static bool shape_covers(Shape shape, Rect area)
{
    FOR_EACH_CELL (cell, area) {
        if (!shape_has(shape, cell)) {
            return false;
        }
    }
    return true;
}

/* The largest square, of up to `longest` a side, that the shape covers; of several, the most central. */
static Rect square_within(Shape shape, int longest)
{
    Rect best = {0};
    for (int side = longest; side > 0 && best.width == 0; side--) {
        const Rect places = {0, 0, shape.width - side + 1, shape.height - side + 1};
        int nearest = INT32_MAX;
        FOR_EACH_CELL (at, places) {
            const Rect square = {at.x, at.y, side, side};
            const int distance = point_distance_squared((Point){2 * at.x + side, 2 * at.y + side},
                                                        (Point){shape.width, shape.height});
            if (distance < nearest && shape_covers(shape, square)) {
                nearest = distance;
                best = square;
            }
        }
    }
    return best;
}

Shape glyphs_draw_subject(Glyphs *glyphs, Canvas *target, Size cell, const Subject *subject)
{
    const Shape shape = subject->shape;
    if (subject->is_limb) {
        draw_limb(glyphs, target, subject->sides);
        return shape;
    }
    const Rect letter = square_within(shape, glyphs->large == LARGE_ENLARGED ? SHAPE_MAX_SIDE : 1);
    Canvas large = canvas_part(target, (Rect){letter.x * cell.width, letter.y * cell.height,
                                              letter.width * cell.width, letter.height * cell.height});
    const bool is_letter_tintable = glyphs_draw(glyphs, &large, subject->glyph);
    const int filler = glyphs->large == LARGE_REPEATED ? subject->glyph : '+';
    Shape tintable = {0};
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
        Canvas part = picture_cell(target, cell, walk.cell);
        if (rect_contains(letter, walk.cell) ? is_letter_tintable : glyphs_draw(glyphs, &part, filler)) {
            shape_add(&tintable, walk.cell);
        }
    }
    return tintable;
}
