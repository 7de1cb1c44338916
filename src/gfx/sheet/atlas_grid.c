/* Within a picture, neighbouring pixels are often alike. Across the edge of a cell they seldom are: the ink
 * stops, or another picture starts. So the grid is the one whose lines cut the fewest such bonds. */
#include "sheet/atlas_grid.h"

#include "draw/pixel.h"

enum {
    LEAST_SIDE = 8,
    MOST_SIDE = 128,
    MOST_SPACING = 2,
    USUAL_UNIT = 8,  /* most cells are a multiple of it */
    LEAST_LINES = 2, /* inside the atlas, along one axis at least */
    ALIKE = 6,
    MOST_SCANS = 1024, /* along each axis */
    MOST_CUT = 70,     /* per cent of what any line cuts */
};

/* For each place along an axis, the bonds between it and the place before. */
typedef struct Bonds {
    int *counts;
    int length;
    int64_t total;
} Bonds;

typedef struct Candidate {
    const Canvas *atlas;
    SheetGrid grid;
    int cut; /* per cent of what any line cuts */
} Candidate;

static Bonds count_bonds(const Canvas *atlas, bool is_across)
{
    const int scans = is_across ? atlas->height : atlas->width;
    const int step = scans / MOST_SCANS | 1;
    const Point stride = is_across ? (Point){1, step} : (Point){step, 1};
    const ptrdiff_t before = is_across ? 1 : atlas->stride;
    Bonds bonds = {.length = is_across ? atlas->width : atlas->height};
    bonds.counts = NEW(int, bonds.length);
    for (int y = !is_across; y < atlas->height; y += stride.y) {
        for (int x = is_across; x < atlas->width; x += stride.x) {
            const Pixel *pixel = canvas_at(atlas, x, y);
            const bool is_bond = *pixel != PIXEL_CLEAR && pixels_are_near(*pixel, *(pixel - before), ALIKE);
            bonds.counts[is_across ? x : y] += is_bond;
            bonds.total += is_bond;
        }
    }
    return bonds;
}

/* By the lines on both sides of the spacing. Negative where the cells do not fill the axis. */
static int cut_along(const Bonds *bonds, int side, const SheetGrid *grid)
{
    const int pitch = side + grid->spacing;
    const int spare = (bonds->length - 2 * grid->margin + grid->spacing) % pitch;
    const bool may_be_ragged = grid->cell.width == grid->cell.height && pitch % USUAL_UNIT == 0 &&
                               grid->spacing == 0 && bonds->length / pitch >= USUAL_UNIT;
    if (bonds->length < side || (spare != 0 && spare != grid->spacing && !may_be_ragged)) {
        return -1;
    }
    int64_t cut = 0;
    int lines = 0;
    for (int start = grid->margin + pitch; start + side <= bonds->length; start += pitch) {
        cut += bonds->counts[start] + bonds->counts[start - grid->spacing];
        lines += 2;
    }
    return lines == 0 ? 0 : (int)(cut * 100 * bonds->length / (lines * bonds->total + 1));
}

static bool is_flat(const Canvas *atlas, Rect area)
{
    const Canvas part = canvas_part(atlas, area);
    return picture_ink(&part, part.pixels[0], ALIKE).width == 0;
}

static bool has_bare_gutters(const Canvas *atlas, const SheetGrid *grid)
{
    bool are_bare = true;
    for (int i = 1; i < int_max(grid->columns, grid->rows) && grid->spacing > 0 && are_bare; i++) {
        const Rect cell = sheet_grid_area(grid, (Rect){i, i, 1, 1});
        are_bare = (i >= grid->columns ||
                    is_flat(atlas, (Rect){cell.x - grid->spacing, 0, grid->spacing, atlas->height})) &&
                   (i >= grid->rows ||
                    is_flat(atlas, (Rect){0, cell.y - grid->spacing, atlas->width, grid->spacing}));
    }
    return are_bare;
}

/* The pixels of one picture that was much enlarged make a perfect grid. */
static bool has_detail(const Canvas *atlas, const SheetGrid *grid)
{
    const Rect cells = {0, 0, grid->columns, grid->rows};
    FOR_EACH_CELL (at, cells) {
        if (!is_flat(atlas, sheet_grid_area(grid, (Rect){at.x, at.y, 1, 1}))) {
            return true;
        }
    }
    return false;
}

/* A finer grid wins unless it is clearly worse, since every second line of the right one cuts as little. */
static void consider(Candidate *best, const Bonds bonds[2], SheetGrid grid)
{
    const int across = cut_along(&bonds[0], grid.cell.width, &grid);
    const int down = cut_along(&bonds[1], grid.cell.height, &grid);
    sheet_grid_fill(&grid, (Extent){bonds[0].length, bonds[1].length});
    const int cut = int_max(across, down);
    const bool is_plainly_better = best->grid.cell.width == 0 || cut * 3 + 30 < best->cut * 2;
    if (int_min(across, down) >= 0 && int_max(grid.columns, grid.rows) > LEAST_LINES && cut <= MOST_CUT &&
        is_plainly_better && has_bare_gutters(best->atlas, &grid)) {
        *best = (Candidate){best->atlas, grid, cut};
    }
}

/* Cells of 30 with 2 between them are more likely cells of 32, whose pictures keep clear of the edge. */
static void consider_cell(Candidate *best, const Bonds bonds[2], Extent cell)
{
    for (int spacing = 0; spacing <= MOST_SPACING; spacing++) {
        const bool is_likely = spacing == 0 || (cell.width + spacing) % USUAL_UNIT != 0;
        for (int margin = 0; margin <= spacing && is_likely; margin++) {
            consider(best, bonds, (SheetGrid){cell, .margin = margin, .spacing = spacing});
        }
    }
}

SheetGrid atlas_grid_guess(const Canvas *atlas)
{
    const Bonds bonds[2] = {count_bonds(atlas, true), count_bonds(atlas, false)};
    Candidate best = {.atlas = atlas};
    for (int side = LEAST_SIDE; side <= MOST_SIDE && bonds[0].total > 0; side++) {
        consider_cell(&best, bonds, (Extent){side, side});
        for (int height = side + 1; height <= 2 * side; height++) {
            consider_cell(&best, bonds, (Extent){side, height});
        }
    }
    free(bonds[0].counts);
    free(bonds[1].counts);
    return has_detail(atlas, &best.grid) ? best.grid : (SheetGrid){0};
}
