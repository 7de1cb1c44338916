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

/* A hash of the stack that a cell shows. */
typedef uint64_t Entry;

enum {
    OVERDRAWN = 0,
    PAINT_WORDS = 8, /* before its opacity */
};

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
            *entry_of(ledger, cell) = OVERDRAWN;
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

/* Far cheaper than hash_u64, and enough for values that are only compared whole. */
static Entry fold(Entry entry, uint64_t value)
{
    return (entry + value) * UINT64_C(0x9e3779b97f4a7c15);
}

/* A tile is known by its pixels, since its address may be used again. */
static Entry entry_for(const Stack *stack)
{
    const Paint *paint = &stack->paint;
    _Static_assert(offsetof(Paint, opacity) == PAINT_WORDS * sizeof(uint64_t) &&
                       offsetof(Paint, opacity) + sizeof(int) == sizeof(Paint),
                   "all of a paint must be hashed");
    Entry entry = fold(1, (unsigned)paint->opacity);
#pragma GCC unroll 8
    for (size_t i = 0; i < PAINT_WORDS; i++) {
        uint64_t word = 0;
        memcpy(&word, (const char *)paint + i * sizeof word, sizeof word);
        entry = fold(entry, word);
    }
    for (int i = 0; i < stack->count; i++) {
        const Tile *tile = stack->layers[i].tile;
        entry = fold(fold(entry, stack->layers[i].tint), tile == NULL ? 1 : tile->print + tile->is_tintable);
    }
    /* Stacks with no layers are alike, whatever their paint. */
    return stack->count == 0 ? 1 : entry;
}

/* Notes that the cell is to show the stack. Returns whether that is a change. */
static bool ledger_enter(Ledger *ledger, Point cell, const Stack *stack)
{
    const Entry before = *entry_of(ledger, cell);
    *entry_of(ledger, cell) = entry_for(stack);
    return *entry_of(ledger, cell) != before;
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
        if (ledger == NULL || ledger_enter(ledger, cell, &stack)) {
            draw_cell(&bare, &grid, cell, &stack);
        }
    }
}
