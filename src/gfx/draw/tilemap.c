#include "underfoot/gfx/tilemap.h"

#include "draw/dirty_cells.h"
#include "underfoot/base/hash.h"
#include "underfoot/gfx/draw.h"

#include <string.h>

enum {
    PAINT_WORDS = 8, /* before its opacity */
    BARE = 1,        /* the hash of any stack with no layers, whatever its paint */
};

/* A sum of products, none of which waits for another: far cheaper than hash_u64, and enough for values that
 * are only compared whole. Once the loop is unrolled, the factors are constants. */
static uint64_t paint_print(const Paint *paint)
{
    _Static_assert(offsetof(Paint, opacity) == PAINT_WORDS * sizeof(uint64_t) &&
                       offsetof(Paint, opacity) + sizeof(int) == sizeof(Paint),
                   "all of a paint must be hashed");
    uint64_t print = (unsigned)paint->opacity;
#pragma GCC unroll 8
    for (size_t i = 0; i < PAINT_WORDS; i++) {
        uint64_t word = 0;
        memcpy(&word, (const char *)paint + i * sizeof word, sizeof word);
        print += word * (hash_u64(0, i) | 1U);
    }
    return print;
}

/* A tile is known by its pixels, since its address may be used again. */
static CellHash entry_for(const Stack *stack)
{
    if (stack->count == 0) {
        return BARE;
    }
    CellHash shown = paint_print(&stack->paint);
    for (int i = 0; i < stack->count; i++) {
        const Layer layer = stack->layers[i];
        const uint64_t tile = layer.tile == NULL ? 1 : layer.tile->print + layer.tile->is_tintable;
        shown = shown * UINT64_C(0x9e3779b97f4a7c15) + tile + ((uint64_t)layer.tint << 1);
    }
    return shown;
}

/* Returns whether that is a change. */
static bool enter(CellHash *shown, const Stack *stack)
{
    const CellHash before = *shown;
    *shown = entry_for(stack);
    return *shown != before;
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
    int first = int_max(0, highest_opaque(stack));
    const bool is_plain = paint.opacity >= FULL && paint.grey == 0 && paint.flash == 0;
    /* A glyph on its ground is the commonest stack. */
    if (is_plain && first + 1 < stack->count && stack->layers[first].tile == NULL) {
        paint.tint = stack->layers[first + 1].tint;
        tile_draw_on(canvas, stack->layers[first + 1].tile, (Point){cell.x, cell.y}, &paint,
                     stack->layers[first].tint);
        first += 2;
    }
    for (int i = first; i < stack->count; i++) {
        paint.tint = stack->layers[i].tint;
        if (stack->layers[i].tile == NULL) {
            tile_draw_blank(canvas, cell, &paint);
        } else {
            tile_draw(canvas, stack->layers[i].tile, (Point){cell.x, cell.y}, &paint);
        }
    }
}

static void draw_cell(Canvas *canvas, const CellGrid *grid, Point cell, const Stack *stack)
{
    const Extent size = grid->cell;
    const Rect area = {grid->origin.x + cell.x * size.width, grid->origin.y + cell.y * size.height,
                       size.width, size.height};
    if (highest_opaque(stack) < 0) {
        draw_fill(canvas, area, grid->background, FULL);
    }
    stack_draw(canvas, area, stack);
}

void tilemap_draw(Canvas *canvas, const Tilemap *tilemap)
{
    const CellGrid grid = {canvas->clip, tilemap->origin, tilemap->cell, tilemap->background};
    if (grid.area.width == 0 || grid.area.height == 0) {
        return;
    }
    CellHash *shown = canvas->dirty_cells != NULL ? dirty_cells_hashes(canvas->dirty_cells, &grid) : NULL;
    Canvas bare = *canvas;
    bare.dirty_cells = NULL;
    const Rect cells = grid_cells_under(&grid, grid.area);
    Stack stack = {0};
    FOR_EACH_CELL (cell, cells) {
        stack.count = 0;
        tilemap->fill_stack(tilemap->context, cell, &stack);
        if (shown == NULL || enter(shown++, &stack)) {
            draw_cell(&bare, &grid, cell, &stack);
        }
    }
}
