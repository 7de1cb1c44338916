/* The input is checked as an image file, then read as the recipe for a picture whose cells are to be found.
 * Mutating a real file would spend the time in the decoders, which are not the project's. */
#include "image/format.h"
#include "sheet/sheet.h"

#include "fuzz.h"

#include <SDL.h>
#include <string.h>

typedef struct Recipe {
    Pixel palette[4]; /* the first is also the margin's, and the last the grid lines' */
    uint8_t cell_width, cell_height, columns, rows, margin, spacing, extra_width, extra_height;
    uint8_t options[8];
} Recipe;

/* Outside the cells, -1. */
static int place_in_cell(int at, int side, int spacing)
{
    return at >= 0 && at % (side + spacing) < side ? at % (side + spacing) : -1;
}

/* Each two bits of `ink`, which repeats, are a pixel of a cell. */
static void paint(const Recipe *recipe, const uint8_t *ink, size_t size, const char *path)
{
    const Extent cell = {1 + recipe->cell_width % 14, 1 + recipe->cell_height % 14};
    const int margin = recipe->margin % 4;
    const int spacing = recipe->spacing % 3;
    const int width = (1 + recipe->columns % 33) * (cell.width + spacing) + margin + recipe->extra_width % 4;
    const int height = (1 + recipe->rows % 17) * (cell.height + spacing) + margin + recipe->extra_height % 4;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    const Canvas canvas = canvas_wrap(surface->pixels, width, height, surface->pitch);
    FOR_EACH_CELL (at, canvas.clip) {
        const int x = place_in_cell(at.x - margin, cell.width, spacing);
        const int y = place_in_cell(at.y - margin, cell.height, spacing);
        const int glyph = at.x / (cell.width + spacing) + 16 * (at.y / (cell.height + spacing));
        const size_t index = (size_t)int_max(0, (glyph * cell.height + y) * cell.width + x);
        const int shade = int_min(x, y) < 0 ? 3 : ink[index / 4 % size] >> index % 4 * 2 & 3;
        *canvas_at(&canvas, at.x, at.y) = recipe->palette[int_min(at.x, at.y) < margin ? 0 : shade];
    }
    SDL_SaveBMP(surface, path);
    SDL_FreeSurface(surface);
}

/* What a tileset.yaml could say. Most of them stay at 0, for detection. */
static Options options_of(const uint8_t *bytes)
{
    Options options = {0};
    if (bytes[0] % 4 == 3) {
        options.cell = bytes[1] > 0 ? (Extent){bytes[1], 1 + bytes[2] % 32} : options.cell;
        options.columns = bytes[3];
        options.margin = bytes[4];
        options.spacing = bytes[5];
        options.layout = bytes[6] % 5;
        options.tint = bytes[7] % 3;
    }
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problems problems = {0};
    char *path = fuzz_file("input.bmp", data, size);
    Bytes bytes;
    if (format_read(path, &bytes, &problems)) {
        format_check(path, bytes, &problems);
    }
    free(bytes.data);

    Recipe recipe;
    Sheet sheet;
    if (size > sizeof recipe) {
        memcpy(&recipe, data, sizeof recipe);
        paint(&recipe, data + sizeof recipe, size - sizeof recipe, path);
        const Options options = options_of(recipe.options);
        if (sheet_load(&sheet, path, &options, &problems)) {
            sheet_prepare_ink(&sheet, &options);
            sheet_native_cell(&sheet);
            sheet_has_lines(&sheet);
            sheet_free(&sheet);
        }
    }
    problems_free(&problems);
    free(path);
    return 0;
}
