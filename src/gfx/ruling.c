#include "ruling.h"

#include "cp437.h"
#include "pixel.h"

enum {
    CELL_MIN_SIDE = 3,
    TINY_SIDE = 8,     /* letters in cells up to this size may well fill them */
    INK_DISTANCE = 40, /* from the backdrop */

    WIDEST_MARGIN_TRIED = 16,
    WIDEST_SPACING_TRIED = 2,
};

/* A sheet whose backdrop has not been removed, and a ruling to try on it. */
typedef struct Trial {
    const Canvas *sheet;
    Pixel backdrop;
    Ruling ruling;
} Trial;

Canvas ruling_cell(const Ruling *ruling, const Canvas *sheet, int index)
{
    if (index < 0 || index >= ruling->columns * ruling->rows) {
        return (Canvas){0};
    }
    const Point cell = ruling->order == ORDER_COLUMNS
                           ? (Point){index / ruling->rows, index % ruling->rows}
                           : (Point){index % ruling->columns, index / ruling->columns};
    const Extent size = ruling->cell;
    return canvas_part(sheet, (Rect){ruling->margin + cell.x * (size.width + ruling->spacing),
                                     ruling->margin + cell.y * (size.height + ruling->spacing), size.width,
                                     size.height});
}

Canvas ruling_glyph(const Ruling *ruling, const Canvas *sheet, int glyph)
{
    switch (ruling->order) {
    case ORDER_TCOD:
        return ruling_cell(ruling, sheet, cp437_to_tcod(glyph));
    case ORDER_UNICODE:
        return ruling_cell(ruling, sheet, (int)cp437_to_unicode(glyph));
    default:
        return ruling_cell(ruling, sheet, glyph);
    }
}

/* How far the cell's strongest ink is from the backdrop. */
static int strongest_ink(const Canvas *cell, Pixel backdrop)
{
    int strongest = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        if (*pixel != backdrop) {
            strongest = int_max(strongest, pixel_distance(*pixel, backdrop));
        }
    }
    return strongest;
}

static bool has_ink(const Canvas *cell, Pixel backdrop)
{
    return strongest_ink(cell, backdrop) > INK_DISTANCE;
}

/* Faint ink is left out: it may be a wash behind the letter. */
static bool spans_both_ways(const Canvas *cell, Pixel backdrop)
{
    const Rect ink = picture_ink(cell, backdrop, strongest_ink(cell, backdrop) * 3 / 4);
    return ink.width == cell->width && ink.height == cell->height;
}

static bool is_nearly_flat(const Canvas *cell)
{
    const Pixel center = *canvas_at(cell, cell->width / 2, cell->height / 2);
    int unlike = 0;
    FOR_EACH_PIXEL (pixel, cell) {
        unlike += pixel_distance(*pixel, center) > INK_DISTANCE;
    }
    return unlike * 32 <= cell->width * cell->height;
}

/* The rows of letters end in six unused cells, which tells this order from others of the same shape. */
static bool has_tcod_gaps(const Trial *trial)
{
    int gaps = 0;
    for (int i = 1; i <= 6; i++) {
        const Canvas cell = ruling_cell(&trial->ruling, trial->sheet, cp437_to_tcod('Z') + i);
        gaps += !has_ink(&cell, trial->backdrop);
    }
    return gaps >= 2;
}

static bool looks_like_ascii(const Trial *trial)
{
    const Canvas space = ruling_glyph(&trial->ruling, trial->sheet, ' ');
    if (space.pixels == NULL || !is_nearly_flat(&space)) {
        return false;
    }
    int inked = 0;
    int spanning = 0;
    for (int i = 0; i < ALPHANUMERICS; i++) {
        const Canvas cell = ruling_glyph(&trial->ruling, trial->sheet, cp437_alphanumeric(i));
        const bool is_inked = has_ink(&cell, trial->backdrop) && has_ink(&cell, cell.pixels[0]);
        inked += is_inked;
        spanning += is_inked && i < DIGITS_AND_CAPITALS && spans_both_ways(&cell, trial->backdrop);
    }
    const bool is_tiny = int_max(space.width, space.height) < TINY_SIDE && !has_ink(&space, trial->backdrop);
    return inked >= LETTERS_NEEDED && (is_tiny || spanning * 2 < DIGITS_AND_CAPITALS) &&
           (trial->ruling.order != ORDER_TCOD || has_tcod_gaps(trial));
}

/* The length that cells and the spaces after them share, as if the last had one too. */
static int usable(int length, const Ruling *ruling)
{
    return length - 2 * ruling->margin + ruling->spacing;
}

/* Whether the sheet divides exactly into that many cells of a sane shape. */
static bool divide(Trial *trial, int columns, int rows, GlyphOrder order)
{
    Ruling *ruling = &trial->ruling;
    const Extent room = {usable(trial->sheet->width, ruling), usable(trial->sheet->height, ruling)};
    const Extent cell = {room.width / columns - ruling->spacing, room.height / rows - ruling->spacing};
    *ruling = (Ruling){cell, columns, rows, ruling->margin, ruling->spacing, order};
    return room.width % columns == 0 && room.height % rows == 0 &&
           int_min(cell.width, cell.height) >= CELL_MIN_SIDE && cell.height <= 3 * cell.width &&
           cell.width <= 2 * cell.height;
}

/* With the trial's margin and spacing. Where a ruling allows several counts of rows, the fewest come first.
 */
static bool try_usual_rulings(Trial *trial, const Options *options)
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
static bool rule_as_stated(Trial *trial, const Options *options)
{
    Ruling *ruling = &trial->ruling;
    const int columns = usable(trial->sheet->width, ruling) / (options->cell.width + ruling->spacing);
    ruling->cell = options->cell;
    ruling->columns = options->columns > 0 ? options->columns : columns;
    ruling->rows = usable(trial->sheet->height, ruling) / (options->cell.height + ruling->spacing);
    if (ruling->rows < 1 || columns < 1 || ruling->columns > columns) {
        return false;
    }
    static const GlyphOrder ORDERS[] = {ORDER_TCOD, ORDER_ROWS, ORDER_COLUMNS};
    for (int i = 0; i < COUNT_OF(ORDERS) && options->layout == ORDER_AUTO; i++) {
        ruling->order = ORDERS[i];
        if (looks_like_ascii(trial)) {
            return true;
        }
    }
    ruling->order = options->layout == ORDER_AUTO ? ORDER_ROWS : options->layout;
    return true;
}

bool ruling_find(Ruling *ruling, const Canvas *sheet, Pixel backdrop, const Options *options)
{
    Trial trial = {sheet, backdrop, {.margin = options->margin, .spacing = options->spacing}};
    bool found =
        options->cell.width > 0 ? rule_as_stated(&trial, options) : try_usual_rulings(&trial, options);
    if (!found && options->cell.width == 0 && options->margin == 0 && options->spacing == 0) {
        trial.ruling = (Ruling){.margin = 1, .spacing = 1};
        found = try_usual_rulings(&trial, options);
    }
    *ruling = trial.ruling;
    return found;
}

/* Too many of these pass by chance to be used unasked, but the first makes a good suggestion. */
static Ruling suggest_ruling(const Canvas *sheet, Pixel backdrop)
{
    for (int spacing = 0; spacing <= WIDEST_SPACING_TRIED; spacing++) {
        for (int margin = 0; margin <= WIDEST_MARGIN_TRIED; margin++) {
            Trial trial = {sheet, backdrop, {.margin = margin, .spacing = spacing}};
            if (try_usual_rulings(&trial, &(Options){0})) {
                return trial.ruling;
            }
        }
    }
    const int side = int_max(1, sheet->width / ATLAS_SIDE);
    return (Ruling){.cell = {side, side}, .columns = ATLAS_SIDE, .order = ORDER_ROWS};
}

void ruling_explain(const char *path, const Canvas *sheet, Pixel backdrop, const Options *options,
                    Problems *problems)
{
    if (options->cell.width > 0) {
        problems_add(problems, path, 0,
                     "the cells that tileset.yaml describes do not fit in this %dx%d image", sheet->width,
                     sheet->height);
        return;
    }
    const Ruling guess = suggest_ruling(sheet, backdrop);
    problems_add(
        problems, path, 0,
        "this %dx%d image is not a CP437 sheet of a usual layout: no grid puts the space, digits and "
        "letters in their places. If it is one, put it in a folder with a tileset.yaml such as "
        "{cell: %dx%d, columns: %d, margin: %d, spacing: %d, layout: %s}",
        sheet->width, sheet->height, guess.cell.width, guess.cell.height, guess.columns, guess.margin,
        guess.spacing, ORDER_NAMES[guess.order]);
}
