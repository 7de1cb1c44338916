#include "fill.h"

#include "ledger.h"
#include "pixel.h"

#include <string.h>

static void fill_row(Pixel *row, int count, Pixel pixel)
{
    const Pixel run[] = {pixel, pixel, pixel, pixel};
    int x = 0;
    for (; x + COUNT_OF(run) <= count; x += COUNT_OF(run)) {
        memcpy(row + x, run, sizeof run);
    }
    for (; x < count; x++) {
        row[x] = pixel;
    }
}

void fill_opaque(Canvas *canvas, Rect area, Color color)
{
    const Rect shown = canvas_claim(canvas, area);
    for (int y = shown.y; shown.width > 0 && y < shown.y + shown.height; y++) {
        fill_row(canvas_at(canvas, shown.x, y), shown.width, color | PIXEL_BLACK);
    }
}
