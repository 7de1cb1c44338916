#include "sheet/sheet.h"

#include "draw/pixel.h"
#include "image/image.h"
#include "sheet/background.h"
#include "sheet/font_atlas.h"
#include "sheet/hatching.h"
#include "sheet/lettering.h"

enum {
    PIXEL_ART_MAX_HEIGHT = 32, /* larger cells are pixel art only if their letters have hard edges */
    HARD_EDGE_LEVELS = 4,
    LINE_ALPHA = 96,
};

/* Whether the ink comes in more than a few opacities. */
static bool has_soft_edges(const Canvas *letter)
{
    uint32_t levels = 0;
    FOR_EACH_PIXEL (pixel, letter) {
        levels |= 1U << pixel_get(*pixel, ALPHA) / 16;
    }
    return __builtin_popcount(levels) > HARD_EDGE_LEVELS;
}

static Scaling guess_scaling(const Sheet *sheet)
{
    const Canvas letter = sheet_glyph(sheet, '8');
    return sheet->grid.cell.height > PIXEL_ART_MAX_HEIGHT && has_soft_edges(&letter) ? SCALING_SMOOTH
                                                                                     : SCALING_SHARP;
}

static bool find_cells(Sheet *sheet, const char *path, const Options *options, Problems *problems)
{
    Background guesses[BACKGROUND_GUESSES] = {options->background, options->background};
    if (options->background.kind == BACKGROUND_AUTO) {
        background_guess(&sheet->picture, guesses);
    }
    for (int i = 0; i < BACKGROUND_GUESSES; i++) {
        sheet->background = guesses[i];
        if (sheet_grid_find(&sheet->grid, &sheet->picture, guesses[i].pixel, options)) {
            return true;
        }
    }
    if (problems != NULL) {
        sheet_grid_explain(path, &sheet->picture, guesses[0].pixel, options, problems);
    }
    return false;
}

static void lift_hatching(Sheet *sheet)
{
    const Canvas lifted = hatching_lift(&sheet->grid, &sheet->picture, sheet->background.pixel);
    sheet->was_hatched = lifted.pixels != NULL;
    if (sheet->was_hatched) {
        canvas_free(&sheet->picture);
        sheet->picture = lifted;
    }
}

static bool from_image(Sheet *sheet, const char *path, Bytes bytes, const Options *options,
                       Problems *problems)
{
    sheet->picture = image_decode(path, bytes, problems);
    if (sheet->picture.pixels == NULL || !find_cells(sheet, path, options, problems)) {
        return false;
    }
    lift_hatching(sheet);
    background_remove(&sheet->picture, sheet->background, format_of(bytes) == FORMAT_JPEG);
    sheet->scaling = guess_scaling(sheet);
    return true;
}

static bool from_font(Sheet *sheet, const char *path, const Options *options, Problems *problems)
{
    const Canvas atlas = font_atlas_draw(path, options->cell, problems);
    const Extent cell = {atlas.width / ATLAS_SIDE, atlas.height / ATLAS_SIDE};
    *sheet = (Sheet){
        .picture = atlas,
        .grid = {.cell = cell, .columns = ATLAS_SIDE, .rows = ATLAS_SIDE, .order = ORDER_ROWS},
        .background = {BACKGROUND_ALPHA, PIXEL_CLEAR},
        .scaling = SCALING_SMOOTH,
    };
    return atlas.pixels != NULL;
}

bool sheet_load(Sheet *sheet, const char *path, const Options *options, Problems *problems)
{
    *sheet = (Sheet){0};
    Bytes bytes;
    if (!format_read(path, &bytes, problems)) {
        return false;
    }
    const Format format = format_of(bytes);
    bool loaded = false;
    if (format == FORMAT_FONT) {
        loaded = from_font(sheet, path, options, problems);
    } else if (format == FORMAT_SVG || (format == FORMAT_UNKNOWN && bytes.size > 0)) {
        problems_add(problems, path, 0, "it is not a PNG, BMP, JPEG or GIF sheet, nor a TTF or OTF font");
    } else {
        loaded = from_image(sheet, path, bytes, options, problems);
    }
    free(bytes.data);
    if (!loaded) {
        sheet_free(sheet);
    } else if (options->scaling != SCALING_AUTO) {
        sheet->scaling = options->scaling;
    }
    return loaded;
}

void sheet_free(Sheet *sheet)
{
    canvas_free(&sheet->picture);
    *sheet = (Sheet){0};
}

Canvas sheet_glyph(const Sheet *sheet, int glyph)
{
    return sheet_grid_glyph(&sheet->grid, &sheet->picture, glyph);
}

bool sheet_has(const Sheet *sheet, int glyph)
{
    const Canvas cell = sheet_glyph(sheet, glyph);
    return cell.pixels != NULL && (cp437_is_space(glyph) || !picture_is_blank(&cell));
}

bool sheet_has_letters(const Sheet *sheet)
{
    const Canvas space = sheet_glyph(sheet, ' ');
    return space.pixels != NULL && lettering_is_likely(&sheet->grid, &sheet->picture, space.pixels[0]);
}

static bool is_made_of_squares(const Sheet *sheet, int side)
{
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        const Canvas cell = sheet_glyph(sheet, glyph);
        FOR_EACH_CELL (at, cell.clip) {
            if (*canvas_at(&cell, at.x, at.y) != *canvas_at(&cell, at.x - at.x % side, at.y - at.y % side)) {
                return false;
            }
        }
    }
    return true;
}

Extent sheet_native_cell(const Sheet *sheet)
{
    const Extent cell = sheet->grid.cell;
    for (int side = cell.height / 4; side > 1 && sheet->scaling == SCALING_SHARP; side--) {
        if (cell.width % side == 0 && cell.height % side == 0 && is_made_of_squares(sheet, side)) {
            return (Extent){cell.width / side, cell.height / side};
        }
    }
    return cell;
}

/* The sides that the ink reaches; or none if it reaches a corner, as no line does. */
static Sides sides_reached(const Canvas *cell)
{
    const Rect ink = picture_ink(cell, PIXEL_CLEAR, LINE_ALPHA);
    for (Corner corner = 0; corner < CORNERS && ink.width > 0; corner++) {
        const Pixel pixel =
            *canvas_at(cell, corner % 2 == 0 ? 0 : cell->width - 1, corner < 2 ? 0 : cell->height - 1);
        if (pixel_get(pixel, ALPHA) > LINE_ALPHA) {
            return 0;
        }
    }
    return (Sides)(ink.y == 0) << NORTH | (Sides)(ink.x + ink.width == cell->width) << EAST |
           (Sides)(ink.y + ink.height == cell->height) << SOUTH | (Sides)(ink.x == 0) << WEST;
}

bool sheet_has_lines(const Sheet *sheet)
{
    for (Sides sides = 0; sides < 1U << STRAIGHT_DIRECTIONS; sides++) {
        if (__builtin_popcount(sides) >= 2) {
            const int glyph = cp437_line(sides);
            const Canvas cell = sheet_glyph(sheet, glyph);
            if (!sheet->is_tintable[glyph] || sides_reached(&cell) != sides) {
                return false;
            }
        }
    }
    return true;
}
