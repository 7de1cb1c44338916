#include "draw/cache.h"
#include "draw/picture.h"
#include "studio.h"
#include "underfoot/base/rng.h"
#include "underfoot/gfx/draw.h"
#include "underfoot/gfx/tilemap.h"

enum {
    SIDE = 8,
    TILES = 3,
    WIDTH = 37,
    HEIGHT = 29,
};

static const Extent CELL = {6, 5};

typedef struct Board {
    Tile tiles[TILES];
    Stack stacks[SIDE * SIDE];
    Tilemap tilemap;
} Board;

static void fill_stack(const void *context, Point cell, Stack *stack)
{
    const Board *board = context;
    *stack = board->stacks[(cell.y + SIDE) % SIDE * SIDE + (cell.x + SIDE) % SIDE];
}

/* In place, as when a tile set is replaced and its memory is used again. */
static void repaint(Tile *tile, Rng *rng)
{
    const bool is_opaque = rng_percent(rng, 50);
    FOR_EACH_PIXEL (pixel, &tile->picture) {
        *pixel = pixel_from_color((Color)rng_below(rng, 1 << 24), is_opaque ? FULL : rng_below(rng, FULL));
    }
    *tile = picture_to_tile(tile->picture);
}

static Board *board_create(Rng *rng)
{
    Board *board = NEW(Board, 1);
    board->tilemap =
        (Tilemap){.cell = CELL, .background = 0x102030, .fill_stack = fill_stack, .context = board};
    for (int i = 0; i < TILES; i++) {
        board->tiles[i].picture = canvas_new(CELL.width, CELL.height);
        repaint(&board->tiles[i], rng);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        board->stacks[i] = (Stack){.paint = paint_plain(0), .count = 2, .layers[1].tile = board->tiles};
    }
    return board;
}

static void board_free(Board *board)
{
    for (int i = 0; i < TILES; i++) {
        canvas_free(&board->tiles[i].picture);
    }
    free(board);
}

static void change_something(Board *board, Rng *rng)
{
    Stack *stack = &board->stacks[rng_below(rng, SIDE * SIDE)];
    Layer *layer = &stack->layers[rng_below(rng, STACK_MAX_LAYERS)];
    Tile *tile = &board->tiles[rng_below(rng, TILES)];
    int *const amounts[] = {&stack->paint.grey, &stack->paint.flash, &stack->paint.opacity,
                            &stack->paint.light[rng_below(rng, CORNERS)].blue};
    switch (rng_below(rng, 8)) {
    case 0:
        stack->count = rng_below(rng, STACK_MAX_LAYERS + 1);
        break;
    case 1:
        layer->tint = (Color)rng_below(rng, 1 << 24);
        break;
    case 2:
        layer->tile = rng_percent(rng, 80) ? tile : NULL;
        break;
    case 3:
        repaint(tile, rng);
        break;
    case 4:
        tile->is_tintable = !tile->is_tintable;
        break;
    case 5:
        board->tilemap.origin.x = rng_between(rng, -9, 9);
        break;
    default:
        *amounts[rng_below(rng, COUNT_OF(amounts))] = rng_percent(rng, 50) ? FULL : rng_below(rng, FULL);
    }
}

static void draw_over(Canvas *canvas, const Tile *tile, Rng *rng)
{
    const int x = rng_between(rng, -4, WIDTH);
    const Point at = {x, rng_between(rng, -4, HEIGHT)};
    const Rect area = {at.x, at.y, 4, 4};
    const Paint paint = paint_plain(0xff00ff);
    switch (rng_below(rng, 5)) {
    case 0:
        draw_fill(canvas, area, paint.tint, FULL);
        break;
    case 1:
        draw_disc(canvas, at, 2, paint.tint, FULL);
        break;
    case 2:
        draw_hatch(canvas, area, (Hatch){at, 3, 1, false}, paint.tint, FULL);
        break;
    case 3:
        canvas_copy(canvas, at, &tile->picture);
        break;
    default:
        tile_draw(canvas, tile, at, &paint);
    }
}

/* Such a pair is drawn in one pass, which rounds differently. */
static bool is_ground_of_next(const Stack *stack, int index)
{
    const Paint *paint = &stack->paint;
    const Tile *next = index + 1 < stack->count ? stack->layers[index + 1].tile : NULL;
    return stack->layers[index].tile == NULL && next != NULL && !next->is_opaque && paint->opacity == FULL &&
           paint->grey == 0 && paint->flash == 0;
}

/* Every layer of every cell, over the background. */
static Canvas draw_plainly(const Board *board)
{
    Canvas canvas = canvas_new(WIDTH, HEIGHT);
    draw_fill(&canvas, canvas.clip, board->tilemap.background, FULL);
    FOR_EACH_CELL (cell, ((Rect){-2, 0, SIDE + 3, SIDE})) {
        Stack stack;
        fill_stack(board, cell, &stack);
        const Point at = {board->tilemap.origin.x + cell.x * CELL.width, cell.y * CELL.height};
        for (int i = 0; i < stack.count; i++) {
            stack.paint.tint = stack.layers[i].tint;
            if (is_ground_of_next(&stack, i)) {
                stack.paint.tint = stack.layers[++i].tint;
                tile_draw_on(&canvas, stack.layers[i].tile, at, &stack.paint, stack.layers[i - 1].tint);
            } else if (stack.layers[i].tile != NULL) {
                tile_draw(&canvas, stack.layers[i].tile, at, &stack.paint);
            } else {
                tile_draw_blank(&canvas, (Rect){at.x, at.y, CELL.width, CELL.height}, &stack.paint);
            }
        }
    }
    return canvas;
}

TEST(a_dirty_cells_never_changes_the_picture)
{
    Rng rng = rng_stream(1, "tilemap", 0);
    Board *board = board_create(&rng);
    Canvas canvas = canvas_new(WIDTH, HEIGHT);
    canvas.dirty_cells = dirty_cells_create();
    for (int frame = 0; frame < 2000; frame++) {
        change_something(board, &rng);
        tilemap_draw(&canvas, &board->tilemap);
        Canvas wanted = draw_plainly(board);
        assert_memory_equal(canvas.pixels, wanted.pixels, sizeof(Pixel) * WIDTH * HEIGHT);
        canvas_free(&wanted);
        draw_over(&canvas, board->tiles, &rng);
    }
    dirty_cells_free(canvas.dirty_cells);
    canvas_free(&canvas);
    board_free(board);
}

TEST(an_unchanged_cell_is_left_alone_until_forgotten)
{
    Rng rng = rng_stream(2, "tilemap", 0);
    Board *board = board_create(&rng);
    Canvas canvas = canvas_new(WIDTH, HEIGHT);
    canvas.dirty_cells = dirty_cells_create();
    tilemap_draw(&canvas, &board->tilemap);
    const Pixel drawn = canvas.pixels[0];
    canvas.pixels[0] = ~drawn;
    board->stacks[1].count = 0;
    tilemap_draw(&canvas, &board->tilemap);
    assert_int_equal(canvas.pixels[0], ~drawn);
    dirty_cells_forget(canvas.dirty_cells);
    tilemap_draw(&canvas, &board->tilemap);
    assert_int_equal(canvas.pixels[0], drawn);
    dirty_cells_free(canvas.dirty_cells);
    canvas_free(&canvas);
    board_free(board);
}

TEST(a_cropped_tile_draws_as_the_whole_one_does)
{
    Rng rng = rng_stream(1, "crops", 0);
    Cache cache = {0};
    Paint paint = paint_plain(0xffffff);
    paint.light[CORNER_BOTTOM_RIGHT] = (Light){40, 400, 90};
    for (int i = 0; i < 200; i++) {
        Canvas picture = canvas_new(14, 9);
        for (int dots = i % 4; dots > 0; dots--) {
            const int x = rng_below(&rng, picture.width);
            *canvas_at(&picture, x, rng_below(&rng, picture.height)) = 0xffc08040U;
        }
        const Tile whole = picture_to_tile(picture);
        const Tile cropped = cache_cropped(&cache, whole);
        Canvas expected = canvas_new(12, 12);
        Canvas drawn = canvas_new(12, 12);
        const Point at = {i % 7 - 3, i % 5 - 2};
        tile_draw(&expected, &whole, at, &paint);
        tile_draw(&drawn, &cropped, at, &paint);
        assert_memory_equal(drawn.pixels, expected.pixels, sizeof(Pixel) * 12 * 12);
        canvas_free(&drawn);
        canvas_free(&expected);
        canvas_free(&picture);
    }
    cache_clear(&cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dirty_cells_never_changes_the_picture),
        cmocka_unit_test(an_unchanged_cell_is_left_alone_until_forgotten),
        cmocka_unit_test(a_cropped_tile_draws_as_the_whole_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
