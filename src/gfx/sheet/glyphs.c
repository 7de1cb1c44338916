#include "sheet/glyphs.h"

#include "draw/pixel.h"
#include "underfoot/base/file.h"
#include "underfoot/gfx/draw.h"

void glyphs_choose_spare(Glyphs *glyphs, const char *shipped, Extent cell)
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
        const Options options = {.background.kind = BACKGROUND_ALPHA, .ink = PIXEL_WHITE, .tint = TINT_ALL};
        if (sheet_load(&glyphs->spare, glyphs->spare_path, &options, NULL)) {
            sheet_prepare_ink(&glyphs->spare, &options);
        }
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

static void scale_glyph(Canvas *target, const Canvas *source, const Sheet *sheet, int glyph)
{
    picture_resample(target, source, sheet->scaling);
    const bool is_letter = sheet->is_tintable[glyph] && glyph <= '~';
    if (is_letter && sheet->scaling == SCALING_SMOOTH && target->height > source->height) {
        sharpen(target, source->height);
    }
}

bool glyphs_draw(Glyphs *glyphs, Canvas *target, int glyph)
{
    const Sheet *sheet = sheet_with(glyphs, glyph);
    const Canvas source = sheet_glyph(sheet, glyph);
    if (source.pixels != NULL) {
        scale_glyph(target, &source, sheet, glyph);
    }
    return sheet->is_tintable[glyph];
}

/* A giant's letter loses the blank space around it, so that it fills the body. */
static bool draw_enlarged(Glyphs *glyphs, Canvas *target, int glyph)
{
    const Sheet *sheet = sheet_with(glyphs, glyph);
    const Canvas cell = sheet_glyph(sheet, glyph);
    const Rect ink = picture_ink(&cell, PIXEL_CLEAR, 0);
    if (!sheet->is_tintable[glyph] || ink.height * 3 < cell.height || ink.width == 0) {
        return glyphs_draw(glyphs, target, glyph);
    }
    /* A smooth letter keeps a clear pixel all round, for its edge to fade into. */
    const int rim = sheet->scaling == SCALING_SMOOTH;
    const Canvas letter = canvas_part(&cell, rect_intersection(rect_grow(ink, rim), canvas_bounds(&cell)));
    const Extent room = {target->width - rim * target->width / 12,
                         target->height - rim * target->height / 12};
    Canvas place = picture_middle(target, size_fit_scaled(picture_size(&letter), room, sheet->scaling));
    scale_glyph(&place, &letter, sheet, glyph);
    return true;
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
        if (sides_include(sides, side)) {
            draw_box(cell, arms[side], thickness, PIXEL_WHITE, FULL);
        }
    }
}

/* CP437 has no line to one side alone, so a tip is a straight line without its far third. */
static void draw_tip(Glyphs *glyphs, Canvas *cell, Direction side)
{
    const Extent third = {cell->width / 3, cell->height / 3};
    const Rect far_ends[] = {
        [NORTH] = {0, cell->height - third.height, cell->width, third.height},
        [EAST] = {0, 0, third.width, cell->height},
        [SOUTH] = {0, 0, cell->width, third.height},
        [WEST] = {cell->width - third.width, 0, third.width, cell->height},
    };
    glyphs_draw(glyphs, cell, cp437_line(1U << side | 1U << direction_opposite(side)));
    canvas_fill(cell, far_ends[side], PIXEL_CLEAR);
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

/* Where a block of that size is covered by the shape, nearest to its centre. Empty if it is nowhere. */
static Rect central_block(Shape shape, Extent size)
{
    const Rect places = {0, 0, shape.width - size.width + 1, shape.height - size.height + 1};
    Rect best = {0};
    int nearest = INT32_MAX;
    FOR_EACH_CELL (at, places) {
        const Rect block = {at.x, at.y, size.width, size.height};
        const int distance = point_distance_squared((Point){2 * at.x + size.width, 2 * at.y + size.height},
                                                    (Point){shape.width, shape.height});
        if (distance < nearest && shape_covers(shape, block)) {
            nearest = distance;
            best = block;
        }
    }
    return best;
}

/* The largest covered block that is square, or within a cell of it. No part of the letter is then lost. */
static Rect letter_block(Shape shape, LargeStyle style)
{
    for (int side = SHAPE_MAX_SIDE; side > 1 && style == LARGE_ENLARGED; side--) {
        const Extent sizes[] = {{side + 1, side}, {side, side + 1}, {side, side}};
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            const Rect block = central_block(shape, sizes[i]);
            if (block.width > 0) {
                return block;
            }
        }
    }
    return central_block(shape, (Extent){1, 1});
}

Shape glyphs_draw_subject(Glyphs *glyphs, Canvas *target, Extent cell, const Subject *subject)
{
    if (subject->is_limb) {
        draw_limb(glyphs, target, subject->sides);
        return subject->shape;
    }
    const Rect block = letter_block(subject->shape, glyphs->large);
    Canvas place = canvas_part(target, (Rect){block.x * cell.width, block.y * cell.height,
                                              block.width * cell.width, block.height * cell.height});
    const bool is_letter_tintable =
        (block.width > 1 ? draw_enlarged : glyphs_draw)(glyphs, &place, subject->glyph);
    const int filler = glyphs->large == LARGE_REPEATED ? subject->glyph : '+';
    Shape tintable = {0};
    for (ShapeWalk walk = shape_walk(subject->shape, (Point){0, 0}); shape_next(&walk);) {
        Canvas part = picture_cell(target, cell, walk.cell);
        if (rect_contains(block, walk.cell) ? is_letter_tintable : glyphs_draw(glyphs, &part, filler)) {
            shape_add(&tintable, walk.cell);
        }
    }
    return tintable;
}
