#include "sheet/cp437.h"

#include "draw/picture.h"
#include "draw/pixel.h"
#include "underfoot/gfx/draw.h"

#include <string.h>

enum {
    FIRST_SHADE = 0xb0,
    FIRST_BOX = 0xb3,
    FIRST_BLOCK = 0xdb,
    END_OF_BLOCKS = 0xe0,
};

typedef enum Arm {
    ARM_NONE = '0',
    ARM_SINGLE,
    ARM_DOUBLE,
} Arm;

/* The Arm of each box-drawing glyph to the north, east, south and west. */
static const char BOXES[FIRST_BLOCK - FIRST_BOX][STRAIGHT_DIRECTIONS + 1] = {
    "1010", "1011", "1012", "2021", "0021", "0012", "2022", "2020", "0022", "2002",
    "2001", "1002", "0011", "1100", "1101", "0111", "1110", "0101", "1111", "1210",
    "2120", "2200", "0220", "2202", "0222", "2220", "0202", "2222", "1202", "2101",
    "0212", "0121", "2100", "1200", "0210", "0120", "2121", "1212", "1001", "0110",
};

int cp437_alphanumeric(int index)
{
    return "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[index];
}

int cp437_to_tcod(int glyph)
{
    static const char ROWS[][33] = {
        " !\"#$%&'()*+,-./0123456789:;<=>?",
        "@[\\]^_`{|}~\xb0\xb1\xb2\xb3\xc4\xc5\xb4\xc1\xc3\xc2\xc0\xda\xbf\xd9",
        "\x18\x19\x1b\x1a\x1e\x1f\x11\x10\x12\x1d    \xba\xcd\xce\xb9\xca\xcc\xcb\xc8\xc9\xbb\xbc",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "abcdefghijklmnopqrstuvwxyz",
    };
    for (int row = 0; row < COUNT_OF(ROWS) && glyph != 0; row++) {
        const char *found = strchr(ROWS[row], glyph);
        if (found != NULL) {
            return row * 32 + (int)(found - ROWS[row]);
        }
    }
    return -1;
}

int cp437_line(Sides sides)
{
    char arms[STRAIGHT_DIRECTIONS];
    for (Direction side = NORTH; side <= WEST; side++) {
        arms[side] = sides_include(sides, side) ? ARM_SINGLE : ARM_NONE;
    }
    int box = 0;
    while (box < COUNT_OF(BOXES) - 1 && memcmp(BOXES[box], arms, sizeof arms) != 0) {
        box++;
    }
    return FIRST_BOX + box;
}

Canvas cp437_cell(const Canvas *atlas, int glyph)
{
    return picture_cell(atlas, (Extent){atlas->width / ATLAS_SIDE, atlas->height / ATLAS_SIDE},
                        (Point){glyph % ATLAS_SIDE, glyph / ATLAS_SIDE});
}

bool cp437_is_space(int glyph)
{
    return cp437_to_unicode(glyph) == ' ';
}

/* A band from one side of the cell to its centre. Lengths are in strokes: the band is `strokes` wide, and
 * passes the centre stroke by `beyond`. */
static void set_band(Canvas *cell, Direction side, int strokes, int beyond, Pixel value)
{
    const int stroke = int_max(1, cell->height / 8);
    const Rect center = {(cell->width - stroke) / 2, (cell->height - stroke) / 2, stroke, stroke};
    const Rect across = rect_grow(center, strokes / 2 * stroke);
    const Rect along = rect_grow(center, beyond * stroke);
    const Rect bands[] = {
        [NORTH] = {across.x, 0, across.width, along.y + along.height},
        [EAST] = {along.x, across.y, cell->width, across.height},
        [SOUTH] = {across.x, along.y, across.width, cell->height},
        [WEST] = {0, across.y, along.x + along.width, across.height},
    };
    canvas_fill(cell, bands[side], value);
}

static int double_arms_beside(const char *arms, Direction side)
{
    return (arms[side ^ 1U] == ARM_DOUBLE) + (arms[side ^ 3U] == ARM_DOUBLE);
}

/* A double arm is a wide band with its middle cleared. The single arms are drawn over those. */
static void draw_box_lines(Canvas *cell, const char *arms)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        if (arms[side] == ARM_DOUBLE) {
            set_band(cell, side, 3, double_arms_beside(arms, side) > 0, PIXEL_WHITE);
        }
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        if (arms[side] == ARM_DOUBLE) {
            set_band(cell, side, 1, 0, PIXEL_CLEAR);
        }
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        const int doubles = double_arms_beside(arms, side);
        const bool ends_on_a_wall = doubles == 2 && arms[direction_opposite(side)] == ARM_NONE;
        if (arms[side] == ARM_SINGLE) {
            set_band(cell, side, 1, ends_on_a_wall ? -1 : doubles > 0, PIXEL_WHITE);
        }
    }
}

bool cp437_draw_graphic(Canvas *cell, int glyph)
{
    if (glyph < FIRST_SHADE || glyph >= END_OF_BLOCKS) {
        return false;
    }
    const int width = cell->width;
    const int height = cell->height;
    const Rect blocks[] = {{0, 0, width, height},
                           {0, height / 2, width, height},
                           {0, 0, width / 2, height},
                           {width / 2, 0, width, height},
                           {0, 0, width, height / 2}};
    if (glyph < FIRST_BOX) {
        draw_fill(cell, canvas_bounds(cell), PIXEL_WHITE, (glyph - FIRST_SHADE + 1) * FULL / 4);
    } else if (glyph < FIRST_BLOCK) {
        draw_box_lines(cell, BOXES[glyph - FIRST_BOX]);
    } else {
        canvas_fill(cell, blocks[glyph - FIRST_BLOCK], PIXEL_WHITE);
    }
    return true;
}
