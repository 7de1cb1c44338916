#include "draw_cases.h"

#include "underfoot/base/file.h"
#include "underfoot/base/rng.h"
#include "underfoot/gfx/draw.h"
#include "underfoot/gfx/tilemap.h"
#include "underfoot/gfx/tileset.h"

enum {
    /* Of a channel. Each side rounds in its own way. */
    TOLERANCE = 4
};

typedef struct Ours {
    const DrawJob *job;
    const ConsoleCell *frame;
    Paint paint;
    Canvas canvas;
} Ours;

static ConsoleCell random_cell(Rng *rng)
{
    ConsoleCell cell = {.glyph = rng_between(rng, '!', '~')};
    cell.ink = (Color)rng_below(rng, 1 << 24);
    cell.ground = (Color)rng_below(rng, 1 << 24);
    return cell;
}

/* The same cells differ in every frame, so that the first follows the last as any other would. */
static void invent_frames(DrawJob *job, int percent)
{
    Rng rng = rng_stream(1, "console", 0);
    int left_to_change = CONSOLE_CELLS * percent / 100;
    for (int i = 0; i < CONSOLE_CELLS; i++) {
        const bool changes = rng_below(&rng, CONSOLE_CELLS - i) < left_to_change;
        left_to_change -= changes;
        for (int frame = 0; frame < FRAMES; frame++) {
            job->frames[frame][i] = frame == 0 || changes ? random_cell(&rng) : job->frames[0][i];
        }
    }
}

static void fill_stack(const void *context, Point cell, Stack *stack)
{
    const Ours *ours = context;
    const ConsoleCell *shown = &ours->frame[cell.y * CONSOLE_WIDTH + cell.x];
    stack->paint = ours->paint;
    stack->count = 2;
    stack->layers[0] = (Layer){NULL, shown->ground};
    stack->layers[1] = (Layer){ours->job->tiles[shown->glyph], shown->ink};
}

static void run_frames(void *state)
{
    Ours *ours = state;
    for (int frame = 0; frame < FRAMES; frame++) {
        ours->frame = ours->job->frames[frame];
        tilemap_draw(&ours->canvas,
                     &(Tilemap){.cell = {CELL_SIDE, CELL_SIDE}, .fill_stack = fill_stack, .context = ours});
    }
}

/* Runs the side, and compares what it leaves with the last frame, mixed a pixel at a time. */
static bool draws_right(const DrawJob *job, Side side, const Canvas *canvas)
{
    side.run(side.state);
    bool right = true;
    FOR_EACH_CELL (at, canvas->clip) {
        const ConsoleCell cell = job->frames[FRAMES - 1][at.y / CELL_SIDE * CONSOLE_WIDTH + at.x / CELL_SIDE];
        const Pixel source = *canvas_at(&job->tiles[cell.glyph]->picture, at.x % CELL_SIDE, at.y % CELL_SIDE);
        const Color wanted = color_mix(cell.ground, cell.ink, (int)(source >> 24));
        const Pixel found = *canvas_at(canvas, at.x, at.y);
        for (int shift = 0; shift < 24; shift += 8) {
            right &= abs((int)(found >> shift & 0xffU) - (int)(wanted >> shift & 0xffU)) <= TOLERANCE;
        }
    }
    return right;
}

static Tileset *load_glyphs(const Workbench *workbench, DrawJob *job)
{
    Problems problems = {0};
    char *path = path_join(workbench->tilesets, "square");
    Tileset *set = tileset_load(path, workbench->tilesets, &problems);
    insist(set != NULL, &problems);
    free(path);
    tileset_zoom(set, CELL_SIDE);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        job->tiles[glyph] = tileset_tile(set, &(Subject){.glyph = (unsigned char)glyph});
    }
    return set;
}

static Canvas console_canvas(void)
{
    return canvas_new(CONSOLE_WIDTH * CELL_SIDE, CONSOLE_HEIGHT * CELL_SIDE);
}

void bench_draw(Bench *bench, int percent)
{
    DrawJob *job = NEW(DrawJob, 1);
    Tileset *set = load_glyphs(bench_workbench(bench), job);
    invent_frames(job, percent);
    Ours ours = {.job = job, .paint = paint_plain(0), .canvas = console_canvas()};
    ours.canvas.dirty_cells = dirty_cells_create();
    const Side our_side = {.state = &ours, .run = run_frames};
    const Extent cell = tileset_zoom(set, CELL_SIDE);
    Canvas theirs = console_canvas();
    if (bench_check(bench, cell.width == CELL_SIDE && cell.height == CELL_SIDE &&
                               draws_right(job, our_side, &ours.canvas))) {
        const Side peer = IF_LIBTCOD(libtcod_draw(job, &theirs));
        bench_check(bench, peer.run == NULL || draws_right(job, peer, &theirs));
        bench_compare(bench, (Workload){.map = "80x50"}, our_side, peer, FRAMES);
    }
    canvas_free(&theirs);
    dirty_cells_free(ours.canvas.dirty_cells);
    canvas_free(&ours.canvas);
    tileset_free(set);
    free(job);
}
