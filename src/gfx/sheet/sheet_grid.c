#include "sheet/sheet_grid.h"

#include "draw/pixel.h"
#include "sheet/cp437.h"
#include "sheet/hatching.h"
#include "sheet/lettering.h"

enum {
    CELL_MIN_SIDE = 3,
    TINY_SIDE = 8,     /* letters in cells up to this size may well fill them */
    INK_DISTANCE = 40, /* from the background */

    WIDEST_MARGIN_TRIED = 16,
    WIDEST_SPACING_TRIED = 2,
};

/* A sheet whose background has not been removed, and a grid to try on it. */
typedef struct GridTrial {
    const Canvas *sheet;
    Pixel background;
    SheetGrid grid;
    bool is_vouched_for; /* the options say that it holds glyphs, however odd their shapes */
} GridTrial;

/* How far the cell's strongest ink is from the background. */
static int strongest_ink(const Canvas *cell, Pixel background)
{
    int strongest = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        if (*pixel != background) {
            strongest = int_max(strongest, pixel_distance(*pixel, background));
        }
    }
    return strongest;
}

static bool has_ink(const Canvas *cell, Pixel background)
{
    return strongest_ink(cell, background) > INK_DISTANCE;
}

/* Faint ink is left out: it may be a wash behind the letter. */
static bool spans_both_ways(const Canvas *cell, Pixel background)
{
    const Rect ink = picture_ink(cell, background, strongest_ink(cell, background) * 3 / 4);
    return ink.width == cell->width && ink.height == cell->height;
}

static Pixel middle_of(const Canvas *cell)
{
    return *canvas_at(cell, cell->width / 2, cell->height / 2);
}

static bool is_nearly_flat(const Canvas *cell)
{
    const Pixel center = middle_of(cell);
    int unlike = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        unlike += pixel_distance(*pixel, center) > INK_DISTANCE;
    }
    return unlike * 32 <= cell->width * cell->height;
}

/* The rows of letters end in six unused cells, which tells this order from others of the same shape. */
static bool has_tcod_gaps(const GridTrial *trial)
{
    int gaps = 0;
    for (int i = 1; i <= 6; i++) {
        const Canvas cell = sheet_grid_cell(&trial->grid, trial->sheet, cp437_to_tcod('Z') + i);
        gaps += !has_ink(&cell, trial->background);
    }
    return gaps >= 2;
}

static bool has_plain_ascii(const GridTrial *trial)
{
    const Canvas space = sheet_grid_glyph(&trial->grid, trial->sheet, ' ');
    if (space.pixels == NULL || !is_nearly_flat(&space)) {
        return false;
    }
    int inked = 0;
    int spanning = 0;
    for (int i = 0; i < ALPHANUMERICS; i++) {
        const Canvas cell = sheet_grid_glyph(&trial->grid, trial->sheet, cp437_alphanumeric(i));
        const bool is_inked = has_ink(&cell, trial->background) && has_ink(&cell, cell.pixels[0]);
        inked += is_inked;
        spanning += is_inked && i < DIGITS_AND_CAPITALS && spans_both_ways(&cell, trial->background);
    }
    const bool is_tiny =
        int_max(space.width, space.height) < TINY_SIDE && !has_ink(&space, trial->background);
    const bool has_letters = inked >= LETTERS_NEEDED && (is_tiny || spanning * 2 < DIGITS_AND_CAPITALS);
    if (!has_letters || (trial->grid.order == ORDER_TCOD && !has_tcod_gaps(trial))) {
        return false;
    }
    return trial->is_vouched_for || lettering_is_likely(&trial->grid, trial->sheet, middle_of(&space));
}

static bool looks_like_ascii(const GridTrial *trial)
{
    if (has_plain_ascii(trial)) {
        return true;
    }
    Canvas lifted = hatching_lift(&trial->grid, trial->sheet, trial->background);
    GridTrial again = *trial;
    again.sheet = &lifted;
    const bool is_ascii = lifted.pixels != NULL && has_plain_ascii(&again);
    canvas_free(&lifted);
    return is_ascii;
}

/* The length that cells and the spaces after them share, as if the last had one too. */
static int usable(int length, const SheetGrid *grid)
{
    return length - 2 * grid->margin + grid->spacing;
}

/* Whether the sheet divides exactly into that many cells of a sane shape. */
static bool divide(GridTrial *trial, int columns, int rows, GlyphOrder order)
{
    SheetGrid *grid = &trial->grid;
    const Extent room = {usable(trial->sheet->width, grid), usable(trial->sheet->height, grid)};
    const Extent cell = {room.width / columns - grid->spacing, room.height / rows - grid->spacing};
    *grid = (SheetGrid){cell, columns, rows, grid->margin, grid->spacing, order};
    return room.width % columns == 0 && room.height % rows == 0 &&
           int_min(cell.width, cell.height) >= CELL_MIN_SIDE && cell.height <= 3 * cell.width &&
           cell.width <= 2 * cell.height;
}

/* With the trial's margin and spacing. Where a grid allows several counts of rows, the fewest come first.
 */
static bool try_usual_grids(GridTrial *trial, const Options *options)
{
    static const struct {
        GlyphOrder order;
        int columns;
        int fewest_rows;
        int most_rows;
    } USUAL[] = {
        {ORDER_TCOD, 32, 8, 8},     {ORDER_ROWS, 16, 16, 16},    {ORDER_COLUMNS, 16, 16, 16},
        {ORDER_ROWS, 16, 17, 1024}, {ORDER_UNICODE, 32, 64, 64}, {ORDER_ROWS, 32, 8, 8},
        {ORDER_ROWS, 16, 8, 8},
    };
    for (int i = 0; i < COUNT_OF(USUAL); i++) {
        const int columns = options->columns > 0 ? options->columns : USUAL[i].columns;
        if (options->layout != ORDER_AUTO && options->layout != USUAL[i].order) {
            continue;
        }
        for (int rows = USUAL[i].fewest_rows; rows <= USUAL[i].most_rows; rows++) {
            if (divide(trial, columns, rows, USUAL[i].order) && looks_like_ascii(trial)) {
                return true;
            }
        }
    }
    return false;
}

/* A stated cell size is trusted, so only the order may be left to guess. */
static bool rule_as_stated(GridTrial *trial, const Options *options)
{
    SheetGrid *grid = &trial->grid;
    grid->cell = options->cell;
    sheet_grid_fill(grid, picture_size(trial->sheet));
    const int columns = grid->columns;
    grid->columns = options->columns > 0 ? options->columns : columns;
    if (grid->rows < 1 || columns < 1 || grid->columns > columns) {
        return false;
    }
    static const GlyphOrder ORDERS[] = {ORDER_TCOD, ORDER_ROWS, ORDER_COLUMNS};
    for (int i = 0; i < COUNT_OF(ORDERS) && options->layout == ORDER_AUTO; i++) {
        grid->order = ORDERS[i];
        if (looks_like_ascii(trial)) {
            return true;
        }
    }
    grid->order = options->layout == ORDER_AUTO ? ORDER_ROWS : options->layout;
    return true;
}

bool sheet_grid_find(SheetGrid *grid, const Canvas *sheet, Pixel background, const Options *options)
{
    GridTrial trial = {sheet,
                       background,
                       {.margin = options->margin, .spacing = options->spacing},
                       .is_vouched_for =
                           options->layout != ORDER_AUTO || options->columns > 0 || options->cell.width > 0};
    bool found = options->cell.width > 0 ? rule_as_stated(&trial, options) : try_usual_grids(&trial, options);
    if (!found && options->cell.width == 0 && options->margin == 0 && options->spacing == 0) {
        trial.grid = (SheetGrid){.margin = 1, .spacing = 1};
        found = try_usual_grids(&trial, options);
    }
    *grid = trial.grid;
    return found;
}

/* Too many of these pass by chance to be used unasked, but the first makes a good suggestion. */
static bool suggest_grid(SheetGrid *grid, const Canvas *sheet, Pixel background)
{
    for (int spacing = 0; spacing <= WIDEST_SPACING_TRIED; spacing++) {
        for (int margin = 0; margin <= WIDEST_MARGIN_TRIED; margin++) {
            GridTrial trial = {sheet, background, {.margin = margin, .spacing = spacing}, false};
            if (try_usual_grids(&trial, &(Options){0})) {
                *grid = trial.grid;
                return true;
            }
        }
    }
    return false;
}

bool sheet_grid_may_hold_glyphs(const Canvas *sheet, Pixel background)
{
    SheetGrid grid;
    return suggest_grid(&grid, sheet, background);
}

void sheet_grid_explain(const char *path, const Canvas *sheet, Pixel background, const Options *options,
                        Problems *problems)
{
    if (options->cell.width > 0) {
        problems_add(problems, path, 0,
                     "the cells that tileset.yaml describes do not fit in this %dx%d image", sheet->width,
                     sheet->height);
        return;
    }
    const int side = int_max(1, sheet->width / ATLAS_SIDE);
    SheetGrid guess = {.cell = {side, side}, .columns = ATLAS_SIDE, .order = ORDER_ROWS};
    const bool has_letters = suggest_grid(&guess, sheet, background);
    problems_add(
        problems, path, 0,
        "this %dx%d image is not a CP437 sheet of a usual layout: no grid puts the space, digits and "
        "letters in their places. %sIf it holds glyphs, put it in a folder with a tileset.yaml such as "
        "{cell: %dx%d, columns: %d, margin: %d, "
        "spacing: %d, layout: %s}",
        sheet->width, sheet->height,
        has_letters ? "" : "To choose pictures from it, drop it on the game's window. ", guess.cell.width,
        guess.cell.height, guess.columns, guess.margin, guess.spacing, ORDER_NAMES[guess.order]);
}
