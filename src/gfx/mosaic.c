#include "underfoot/gfx/mosaic.h"

#include "ledger.h"
#include "underfoot/gfx/draw.h"

#include <string.h>

/* Where a mosaic's cells lie. */
typedef struct Grid {
    Rect area;
    Point origin;
    Extent cell;
    Color backdrop;
} Grid;

/* A stack, with each tile known by its pixels, since an address may be used again. */
typedef struct Entry {
    bool is_intact;
    int count;
    Paint paint;
    Color tints[STACK_MAX_LAYERS];
    uint64_t prints[STACK_MAX_LAYERS];
} Entry;

struct Ledger {
    Grid grid; /* zeroed while nothing is known */
    Rect cells;
    ARRAY(Entry) entries; /* in row-major order */
};

Ledger *ledger_create(void)
{
    return NEW(Ledger, 1);
}

void ledger_free(Ledger *ledger)
{
    array_free(&ledger->entries);
    free(ledger);
}

void ledger_forget(Ledger *ledger)
{
    ledger->grid = (Grid){0};
}

/* `area` must not be empty. */
static Rect cells_under(const Grid *grid, Rect area)
{
    const Point from = point_sub((Point){area.x, area.y}, grid->origin);
    const Point first = {int_divide_down(from.x, grid->cell.width),
                         int_divide_down(from.y, grid->cell.height)};
    return (Rect){first.x, first.y, int_divide_down(from.x + area.width - 1, grid->cell.width) - first.x + 1,
                  int_divide_down(from.y + area.height - 1, grid->cell.height) - first.y + 1};
}

static Entry *entry_of(const Ledger *ledger, Point cell)
{
    return &ledger->entries
                .items[(cell.y - ledger->cells.y) * ledger->cells.width + cell.x - ledger->cells.x];
}

void ledger_note_overdraw(Ledger *ledger, Rect area)
{
    const Rect covered = rect_intersection(ledger->grid.area, area);
    if (covered.width > 0 && covered.height > 0) {
        const Rect cells = cells_under(&ledger->grid, covered);
        FOR_EACH_CELL (cell, cells) {
            entry_of(ledger, cell)->is_intact = false;
        }
    }
}

static void ledger_align(Ledger *ledger, const Grid *grid)
{
    if (memcmp(&ledger->grid, grid, sizeof *grid) != 0) {
        ledger->grid = *grid;
        ledger->cells = cells_under(grid, grid->area);
        array_reserve(&ledger->entries, ledger->cells.width * ledger->cells.height);
        ledger_note_overdraw(ledger, grid->area);
    }
}

static uint64_t print_of(Layer layer)
{
    return layer.tile == NULL ? 0 : layer.tile->print << 1 | layer.tile->is_tintable;
}

/* But for their tints. It has no branch, and is several times quicker here than memcmp. */
static bool paints_match(const Paint *a, const Paint *b)
{
    int difference = (a->grey ^ b->grey) | (a->flash ^ b->flash) | (a->opacity ^ b->opacity) |
                     (a->flash_color != b->flash_color);
#pragma GCC unroll 4
    for (Corner corner = 0; corner < CORNERS; corner++) {
        const Light first = a->light[corner];
        const Light second = b->light[corner];
        difference |= (first.red ^ second.red) | (first.green ^ second.green) | (first.blue ^ second.blue);
    }
    return difference == 0;
}

static bool entry_shows(const Entry *entry, const Stack *stack)
{
    bool is_same = entry->is_intact && entry->count == stack->count;
    for (int i = 0; is_same && i < stack->count; i++) {
        is_same = entry->prints[i] == print_of(stack->layers[i]) && entry->tints[i] == stack->layers[i].tint;
    }
    return is_same && (stack->count == 0 || paints_match(&entry->paint, &stack->paint));
}

static void entry_record(Entry *entry, const Stack *stack)
{
    entry->is_intact = true;
    entry->count = stack->count;
    entry->paint = stack->paint;
    for (int i = 0; i < stack->count; i++) {
        entry->prints[i] = print_of(stack->layers[i]);
        entry->tints[i] = stack->layers[i].tint;
    }
}

/* The highest layer that hides all under it, or -1. */
static int highest_opaque(const Stack *stack)
{
    int index = stack->count - 1;
    while (index >= 0 && (stack->paint.opacity < FULL ||
                          (stack->layers[index].tile != NULL && !stack->layers[index].tile->is_opaque))) {
        index--;
    }
    return index;
}

void stack_draw(Canvas *canvas, Rect cell, const Stack *stack)
{
    Paint paint = stack->paint;
    for (int i = int_max(0, highest_opaque(stack)); i < stack->count; i++) {
        paint.tint = stack->layers[i].tint;
        if (stack->layers[i].tile == NULL) {
            tile_draw_blank(canvas, cell, &paint);
        } else {
            tile_draw(canvas, stack->layers[i].tile, (Point){cell.x, cell.y}, &paint);
        }
    }
}

static void draw_cell(Canvas *canvas, const Grid *grid, Point cell, const Stack *stack)
{
    const Extent size = grid->cell;
    const Rect area = {grid->origin.x + cell.x * size.width, grid->origin.y + cell.y * size.height,
                       size.width, size.height};
    if (highest_opaque(stack) < 0) {
        draw_fill(canvas, area, grid->backdrop, FULL);
    }
    stack_draw(canvas, area, stack);
}

void mosaic_draw(Canvas *canvas, const Mosaic *mosaic)
{
    const Grid grid = {canvas->clip, mosaic->origin, mosaic->cell, mosaic->backdrop};
    if (grid.area.width == 0 || grid.area.height == 0) {
        return;
    }
    Ledger *ledger = canvas->ledger;
    if (ledger != NULL) {
        ledger_align(ledger, &grid);
    }
    Canvas bare = *canvas;
    bare.ledger = NULL;
    const Rect cells = cells_under(&grid, grid.area);
    Stack stack = {0};
    FOR_EACH_CELL (cell, cells) {
        stack.count = 0;
        mosaic->fill_stack(mosaic->context, cell, &stack);
        if (ledger == NULL) {
            draw_cell(&bare, &grid, cell, &stack);
        } else if (!entry_shows(entry_of(ledger, cell), &stack)) {
            entry_record(entry_of(ledger, cell), &stack);
            draw_cell(&bare, &grid, cell, &stack);
        }
    }
}
