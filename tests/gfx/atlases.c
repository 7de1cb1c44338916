#include "atlases.h"

#include "underfoot/gfx/noise.h"

const SheetGrid SMALL_GRID = {{16, 16}, .columns = 12, .rows = 6};

Pixel color_of_cell(Point cell)
{
    return PIXEL_BLACK | pixel_of(RED, 20 + cell.x * 15) | pixel_of(GREEN, 60 + cell.y * 20) |
           pixel_of(BLUE, 90);
}

void studio_save_atlas(Studio *studio, const char *name, SheetGrid grid, Pixel background)
{
    const Rect cells = {0, 0, grid.columns, grid.rows};
    const Rect whole = rect_grow(sheet_grid_area(&grid, cells), grid.margin);
    Canvas atlas = studio_canvas(studio, whole.width, whole.height);
    canvas_fill(&atlas, whole, background);
    FOR_EACH_CELL (cell, cells) {
        const Rect area = sheet_grid_area(&grid, (Rect){cell.x, cell.y, 1, 1});
        const int radius = area.width / 2 - (int)(noise_hash(1, cell) % 3);
        FOR_EACH_CELL (at, area) {
            if (point_distance_squared(at, rect_center(area)) < radius * radius) {
                *canvas_at(&atlas, at.x, at.y) = color_of_cell(cell);
            }
        }
    }
    studio_save(studio, name, &atlas);
}

Pixel color_of_sprite(Tileset *set, const char *sprite, Extent size, Point cell)
{
    const Subject subject = {sprite, .shape = shape_rectangle(size.width, size.height), .cell = cell};
    const Canvas *picture = &tileset_tile(set, &subject)->picture;
    return *canvas_at(picture, picture->width / 2, picture->height / 2);
}

void assert_sprite_from(Tileset *set, const char *sprite, Point cell)
{
    assert_int_equal(color_of_sprite(set, sprite, (Extent){1, 1}, (Point){0, 0}), color_of_cell(cell));
}
