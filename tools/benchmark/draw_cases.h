/* A console of glyphs on coloured cells, drawn as the game draws its ground. */
#ifndef UNDERFOOT_BENCHMARK_DRAW_CASES_H
#define UNDERFOOT_BENCHMARK_DRAW_CASES_H

#include "bench.h"

#include "underfoot/gfx/tile.h"

enum {
    CONSOLE_WIDTH = 80,
    CONSOLE_HEIGHT = 50,
    CONSOLE_CELLS = CONSOLE_WIDTH * CONSOLE_HEIGHT,
    CELL_SIDE = 16,
    GLYPHS = 128,
    FRAMES = 4,
};

/* `percent` of the cells change from each frame to the next. */
void bench_draw(Bench *bench, int percent);

typedef struct ConsoleCell {
    int glyph;
    Color ink;
    Color ground;
} ConsoleCell;

/* What both sides are given. One run is told every cell of each frame in turn, and draws it. */
typedef struct DrawJob {
    const Tile *tiles[GLYPHS];
    ConsoleCell frames[FRAMES][CONSOLE_CELLS];
} DrawJob;

/* Draws on the canvas. */
Side libtcod_draw(const DrawJob *job, const Canvas *canvas);

#endif
