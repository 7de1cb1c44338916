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
    Paint *paints; /* of each cell */
    Canvas canvas;
} Ours;

/* As from a lantern in the middle, so that no cell is evenly lit. */
static Light light_at(Point corner)
{
    const int level =
        LIGHT_PLAIN - point_distance_squared(corner, (Point){CONSOLE_WIDTH / 2, CONSOLE_HEIGHT / 2}) / 12;
    return (Light){level, level - corner.x % 2, level - corner.y};
}

static void light_console(Paint *paints)
{
    for (int i = 0; i < CONSOLE_CELLS; i++) {
        paints[i] = paint_plain(0);
        for (int corner = 0; corner < CORNERS; corner++) {
            paints[i].light[corner] =
                light_at((Point){i % CONSOLE_WIDTH + corner % 2, i / CONSOLE_WIDTH + corner / 2});
        }
    }
}

/* `pixel` is within the cell. */
static Color light_pixel(Color color, const Paint *paint, Point pixel)
{
    Light sum = {0};
    for (int corner = 0; corner < CORNERS; corner++) {
        const int across = 2 * (corner % 2 == 1 ? pixel.x : CELL_SIDE - 1 - pixel.x) + 1;
        const int down = 2 * (corner / 2 == 1 ? pixel.y : CELL_SIDE - 1 - pixel.y) + 1;
        sum.red += paint->light[corner].red * across * down;
        sum.green += paint->light[corner].green * across * down;
        sum.blue += paint->light[corner].blue * across * down;
    }
    const Color whole = 4 * CELL_SIDE * CELL_SIDE * LIGHT_PLAIN;
    return (color >> 16 & 0xffU) * (Color)sum.red / whole << 16 |
           (color >> 8 & 0xffU) * (Color)sum.green / whole << 8 | (color & 0xffU) * (Color)sum.blue / whole;
}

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
    const int index = cell.y * CONSOLE_WIDTH + cell.x;
    const ConsoleCell *shown = &ours->frame[index];
    stack->paint = ours->paints[index];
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

/* Runs the side, and compares what it leaves with the last frame, mixed a pixel at a time.
 * libtcod cannot light a cell, so it has no `paints`. */
static bool draws_right(const DrawJob *job, Side side, const Paint *paints, const Canvas *canvas)
{
    side.run(side.state);
    bool right = true;
    FOR_EACH_CELL (at, canvas->clip) {
        const int index = at.y / CELL_SIDE * CONSOLE_WIDTH + at.x / CELL_SIDE;
        const ConsoleCell cell = job->frames[FRAMES - 1][index];
        const Point pixel = {at.x % CELL_SIDE, at.y % CELL_SIDE};
        const Pixel source = *canvas_at(&job->tiles[cell.glyph]->picture, pixel.x, pixel.y);
        const Color plain = color_mix(cell.ground, cell.ink, (int)(source >> 24));
        const Color wanted = paints != NULL ? light_pixel(plain, &paints[index], pixel) : plain;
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
    Ours ours = {.job = job, .paints = NEW(Paint, CONSOLE_CELLS), .canvas = console_canvas()};
    light_console(ours.paints);
    ours.canvas.dirty_cells = dirty_cells_create();
    const Side our_side = {.state = &ours, .run = run_frames};
    const Extent cell = tileset_zoom(set, CELL_SIDE);
    Canvas theirs = console_canvas();
    if (bench_check(bench, cell.width == CELL_SIDE && cell.height == CELL_SIDE &&
                               draws_right(job, our_side, ours.paints, &ours.canvas))) {
        const Side peer = IF_LIBTCOD(libtcod_draw(job, &theirs));
        bench_check(bench, peer.run == NULL || draws_right(job, peer, NULL, &theirs));
        bench_compare(bench, (Workload){.map = "80x50"}, our_side, peer, FRAMES);
    }
    canvas_free(&theirs);
    dirty_cells_free(ours.canvas.dirty_cells);
    canvas_free(&ours.canvas);
    free(ours.paints);
    tileset_free(set);
    free(job);
}
