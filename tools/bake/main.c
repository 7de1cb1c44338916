/* Bakes the CP437 sheets of the shipped tile sets from DejaVu Sans Mono. */
#include "../lib/about.h"
#include "sheet/sheet.h"
#include "underfoot/base/file.h"

#include <string.h>

static const char USAGE[] = "usage: underfoot-bake\n"
                            "Rewrites the sheets of the square and terminal sets in assets/tilesets.\n";

static const struct {
    const char *font;
    const char *sheet;
    Extent cell;
} RECIPES[] = {
    {"fonts/DejaVuSansMono-Bold.ttf", "assets/tilesets/square/sheet.png", {48, 48}},
    {"fonts/DejaVuSansMono.ttf", "assets/tilesets/terminal/sheet.png", {36, 64}},
};

static void bake(int recipe, Problems *problems)
{
    char *font = path_beside_program(RECIPES[recipe].font);
    char *path = path_beside_program(RECIPES[recipe].sheet);
    Sheet sheet;
    if (sheet_load(&sheet, font, &(Options){.cell = RECIPES[recipe].cell}, problems)) {
        canvas_save_png(&sheet.picture, path, problems);
    }
    sheet_free(&sheet);
    free(path);
    free(font);
}

int main(int argc, char **argv)
{
    if (about_answer("underfoot-bake", USAGE, argc, argv)) {
        return 0;
    }
    if (argc > 1) {
        fputs(USAGE, stderr);
        return 2;
    }
    Problems problems = {0};
    for (int recipe = 0; recipe < COUNT_OF(RECIPES); recipe++) {
        bake(recipe, &problems);
    }
    problems_print(&problems, stderr);
    const bool failed = problems.count > 0;
    problems_free(&problems);
    return failed;
}
