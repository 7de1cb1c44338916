#include "maps.h"

#include "grid/sample.h"
#include "underfoot/base/file.h"

#include <string.h>

enum {
    FILE_LIMIT_MIB = 4,
    ROOM_TRIES = 200,
    CAVE_WALL_PERCENT = 45,
    CAVE_SMOOTHINGS = 4,
};

typedef struct Row {
    const char *cells;
    int width;
} Row;

typedef ARRAY(Row) Rows;

static void carve(BitGrid *open, Rect area)
{
    FOR_EACH_CELL (cell, area) {
        bitgrid_set(open, cell, true);
    }
}

static int count_open(const BitGrid *open, Rect area)
{
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += bitgrid_get(open, cell);
    }
    return count;
}

/* Rooms in a chain, joined by corridors from one to three cells wide. */
static BitGrid make_rooms(Rng *rng, int width, int height)
{
    BitGrid open = bitgrid_create(width, height);
    Points centres = {0};
    for (int i = 0; i < ROOM_TRIES; i++) {
        Rect room = {.width = rng_between(rng, 5, 13)};
        room.height = rng_between(rng, 5, 10);
        room.x = rng_between(rng, 1, width - room.width - 1);
        room.y = rng_between(rng, 1, height - room.height - 1);
        if (count_open(&open, rect_grow(room, 1)) == 0) {
            carve(&open, room);
            array_push(&centres, rect_center(room));
        }
    }
    for (int i = 1; i < centres.count; i++) {
        const Point a = centres.items[i - 1];
        const Point b = centres.items[i];
        const int bore = rng_percent(rng, 50) ? 1 : rng_between(rng, 2, 3);
        carve(&open, (Rect){int_min(a.x, b.x), a.y, abs(a.x - b.x) + bore, bore});
        carve(&open, (Rect){b.x, int_min(a.y, b.y), bore, abs(a.y - b.y) + bore});
    }
    array_free(&centres);
    return open;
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

void maps_generate(Maps *maps)
{
    Rng rng = rng_stream(1, "maps", 0);
    array_push(maps, (Map){"rooms-80x50", make_rooms(&rng, 80, 50)});
    array_push(maps, (Map){"cave-80x50", make_cave(&rng, 80, 50)});
    array_push(maps, (Map){"cave-256x256", make_cave(&rng, 256, 256)});
    array_push(maps, (Map){"cave-1024x1024", make_cave(&rng, 1024, 1024)});
}

/* Returns what is wrong with a row that is to follow `rows`, or NULL. */
static const char *row_fault(const Rows *rows, Row row)
{
    if (row.width > GRID_MAX_SIDE || rows->count == GRID_MAX_SIDE) {
        return "a map is at most 1024x1024";
    }
    return rows->count > 0 && row.width != rows->items[0].width ? "this row is not as wide as the first"
                                                                : NULL;
}

/* Passes over a byte order mark, blank lines, and spaces around a row. */
static bool split_rows(Bytes file, Rows *rows, const char *path, Problems *problems)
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
    Rows rows = {0};
    const bool valid =
        file_read(path, FILE_LIMIT_MIB, &file, problems) && split_rows(file, &rows, path, problems);
    if (valid) {
        BitGrid open = bitgrid_create(rows.items[0].width, rows.count);
        FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
            bitgrid_set(&open, cell, rows.items[cell.y].cells[cell.x] == '.');
        }
        array_push(maps, (Map){path_name(path), open});
    }
    array_free(&rows);
    free(file.data);
    return valid;
}

void maps_free(Maps *maps)
{
    FOR_EACH (Map, map, maps) {
        bitgrid_free(&map->open);
    }
    array_free(maps);
}
