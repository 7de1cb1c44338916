#include "maps.h"

#include "grid/sample.h"
#include "underfoot/base/file.h"
#include "underfoot/mapgen/layout.h"

#include <string.h>

enum {
    FILE_LIMIT_MIB = 4,
    CAVE_WALL_PERCENT = 45,
    CAVE_SMOOTHINGS = 4,
};

typedef struct Row {
    const char *cells;
    int width;
} Row;

typedef ARRAY(Row) MapRows;

static int count_open(const BitGrid *open, Rect area)
{
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += bitgrid_get(open, cell);
    }
    return count;
}

/* Noise, smoothed by having each cell follow the majority around it. */
static BitGrid make_cave(Rng *rng, int width, int height)
{
    BitGrid open = sample_noise(rng, width, height, CAVE_WALL_PERCENT);
    BitGrid before = bitgrid_create(width, height);
    for (int i = 0; i < CAVE_SMOOTHINGS; i++) {
        bitgrid_copy(&before, &open);
        FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
            bitgrid_set(&open, cell, count_open(&before, (Rect){cell.x - 1, cell.y - 1, 3, 3}) >= 5);
        }
    }
    bitgrid_free(&before);
    return open;
}

/* On which only walls block sight. */
static Map map_of(const char *name, BitGrid open, bool is_outsized)
{
    Map map = {name, open, bitgrid_create(open.width, open.height), is_outsized};
    bitgrid_copy(&map.clear, &open);
    return map;
}

static Map make_floor(const Content *content, const FloorDef *floor)
{
    Layout layout = layout_generate(content, floor, 1);
    const TerrainMap *terrain = &layout.terrain;
    Map map = map_of(floor->label.id, bitgrid_create(terrain->width, terrain->height), false);
    terrain_fit_mask(terrain, PLAIN_HERO, shape_rectangle(1, 1), &map.open);
    FOR_EACH_CELL (cell, terrain_bounds(terrain)) {
        bitgrid_set(&map.clear, cell, !terrain_is_opaque(terrain_at(terrain, cell)));
    }
    layout_free(&layout);
    return map;
}

void maps_generate(Maps *maps, const Content *content)
{
    for (int depth = 1; content_floor(content, depth) != NULL; depth++) {
        array_push(maps, make_floor(content, content_floor(content, depth)));
    }
    Rng rng = rng_stream(1, "maps", 0);
    array_push(maps, map_of("cave-256x256", make_cave(&rng, 256, 256), true));
    array_push(maps, map_of("cave-1024x1024", make_cave(&rng, 1024, 1024), true));
}

/* Returns what is wrong with a row that is to follow `rows`, or NULL. */
static const char *row_fault(const MapRows *rows, Row row)
{
    if (row.width > GRID_MAX_SIDE || rows->count == GRID_MAX_SIDE) {
        return "a map is at most 1024x1024";
    }
    return rows->count > 0 && row.width != rows->items[0].width ? "this row is not as wide as the first"
                                                                : NULL;
}

/* Passes over a byte order mark, blank lines, and spaces around a row. */
static bool split_rows(Bytes file, MapRows *rows, const char *path, Problems *problems)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const char *text = (const char *)file.data;
    const char *end = text + file.size;
    text += strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
    for (int line = 1; text < end; line++, text++) {
        text += strspn(text, " \t");
        const Row row = {text, (int)strspn(text, "#.")};
        text += row.width + (int)strspn(text + row.width, " \t\r");
        const char *fault = text < end && *text != '\n' ? "a row holds only '#' and '.', as plain UTF-8 text"
                            : row.width > 0             ? row_fault(rows, row)
                                                        : NULL;
        if (fault != NULL) {
            problems_add(problems, path, line, "%s", fault);
            return false;
        }
        if (row.width > 0) {
            array_push(rows, row);
        }
    }
    if (rows->count == 0) {
        problems_add(problems, path, 0, "there are no rows of '#' and '.'");
    }
    return rows->count > 0;
}

bool maps_read(Maps *maps, const char *path, Problems *problems)
{
    Bytes file = {0};
    MapRows rows = {0};
    const bool valid =
        file_read(path, FILE_LIMIT_MIB, &file, problems) && split_rows(file, &rows, path, problems);
    if (valid) {
        BitGrid open = bitgrid_create(rows.items[0].width, rows.count);
        FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
            bitgrid_set(&open, cell, rows.items[cell.y].cells[cell.x] == '.');
        }
        array_push(maps, map_of(path_name(path), open, false));
    }
    array_free(&rows);
    free(file.data);
    return valid;
}

void maps_free(Maps *maps)
{
    FOR_EACH (Map, map, maps) {
        bitgrid_free(&map->open);
        bitgrid_free(&map->clear);
    }
    array_free(maps);
}
