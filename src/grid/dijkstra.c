/* A breadth-first search with no branch inside a wave.
 *
 * Cells are numbered with a border around the map, and a reset notes the steps allowed from each. A wave is
 * a list of arrivals: a cell, and the step that led to it. One pass keeps those that reach a new cell.
 * A second copies, for each, a fixed length from a table of onward arrivals, and lets the next wave grow by
 * as many as are real. moves.h says why so few are needed. */
#include "underfoot/grid/dijkstra.h"

#include "moves.h"

#include <assert.h>
#include <string.h>

enum {
    STEP_SHIFT = ALL_DIRECTIONS, /* past a set of Moves */
    CELL_SHIFT = STEP_SHIFT + 3,
    APPROACHES = 1 << CELL_SHIFT,  /* a step that led to a cell, and those allowed from it */
    HALF_ROW = ALL_DIRECTIONS / 2, /* of onward arrivals; few cells need the rest */
    BATCH = 16,                    /* a fixed count of cells, which the compiler can treat as one vector */
    CACHED_CELLS = 1 << 17,        /* on a larger map, a wave would wait on memory */
    LOOKAHEAD = 48,                /* in arrivals */
};

/* cell << CELL_SHIFT | step << STEP_SHIFT. Settling it adds the Moves allowed from there. */
typedef unsigned Arrival;
_Static_assert(2 * GRID_MAX_SIDE * GRID_MAX_SIDE - 1 <= UINT_MAX >> CELL_SHIFT,
               "a cell must fit in an Arrival");

/* A cell's allowed Moves until it is reached, and then MOVE_SETS + its distance. */
typedef unsigned Mark;

struct DijkstraMap {
    Rect bounds;
    int stride;
    int cells;
    uint8_t *fits; /* all ones or all zeros */
    Mark *marks;
    Arrival *flooded;
    int flooded_count;
    ARRAY(Arrival) wave;
    int wave_distance;

    Moves worth_trying[APPROACHES];
    _Alignas(HALF_ROW * sizeof(Arrival)) Arrival onward[MOVE_SETS][ALL_DIRECTIONS]; /* from cell 0 */
    uint8_t onward_count[MOVE_SETS];
    uint8_t bits_as_bytes[256][8];
};

static int index_of(const DijkstraMap *map, Point cell)
{
    return (cell.y + 1) * map->stride + cell.x + 1;
}

static void fill_tables(DijkstraMap *map)
{
    int offsets[ALL_DIRECTIONS];
    for (Direction step = NORTH; step <= NORTH_WEST; step++) {
        const Point offset = point_step((Point){0, 0}, step);
        offsets[step] = offset.y * map->stride + offset.x;
    }
    const Pruning pruning = pruning_create();
    for (int set = 0; set < MOVE_SETS; set++) {
        for (unsigned step = 0; step < ALL_DIRECTIONS; step++) {
            map->worth_trying[step << STEP_SHIFT | (unsigned)set] =
                moves_worth_trying(&pruning, (Moves)set, step);
        }
        for (unsigned rest = (unsigned)set; rest != 0; rest &= rest - 1) {
            const Direction step = (Direction)__builtin_ctz(rest);
            map->onward[set][map->onward_count[set]++] =
                (Arrival)offsets[step] << CELL_SHIFT | step << STEP_SHIFT;
            map->bits_as_bytes[set][step] = UINT8_MAX;
        }
    }
}

DijkstraMap *dijkstra_create(int width, int height)
{
    DijkstraMap *map = NEW(DijkstraMap, 1);
    map->bounds = (Rect){0, 0, width, height};
    map->stride = (width + 2) | 16; /* never near a large power of two, where columns share cache sets */
    map->cells = map->stride * (height + 2) + BATCH;
    map->fits = NEW(uint8_t, map->cells);
    map->marks = NEW(Mark, map->cells);
    map->flooded = NEW(Arrival, map->cells);
    fill_tables(map);
    return map;
}

void dijkstra_free(DijkstraMap *map)
{
    if (map != NULL) {
        free(map->fits);
        free(map->marks);
        free(map->flooded);
        array_free(&map->wave);
        free(map);
    }
}

/* What runs past the row's end is zeros, which the border needs and the next row overwrites. */
static void unpack_row(const DijkstraMap *map, uint8_t *bytes, const uint64_t *words)
{
    for (unsigned x = 0, width = (unsigned)map->bounds.width; x < width; x += 8) {
        memcpy(&bytes[x], map->bits_as_bytes[words[x / 64] >> x % 64 & UINT8_MAX], 8);
    }
}

static void note_moves(Mark *restrict marks, const uint8_t *restrict fits, int stride)
{
    const uint8_t *north = fits - stride;
    const uint8_t *south = fits + stride;
    for (int i = 0; i < BATCH; i++) {
        marks[i] =
            moves_allowed((Moves)((north[i] & 1 << NORTH) | (fits[i + 1] & 1 << EAST) |
                                  (south[i] & 1 << SOUTH) | (fits[i - 1] & 1 << WEST) |
                                  (north[i + 1] & 1 << NORTH_EAST) | (south[i + 1] & 1 << SOUTH_EAST) |
                                  (south[i - 1] & 1 << SOUTH_WEST) | (north[i - 1] & 1 << NORTH_WEST)));
    }
}

void dijkstra_reset(DijkstraMap *map, const BitGrid *fits)
{
    assert(fits->width == map->bounds.width && fits->height == map->bounds.height);
    for (int y = 0; y < fits->height; y++) {
        unpack_row(map, &map->fits[index_of(map, (Point){0, y})], &fits->words[y * fits->stride]);
    }
    const int last = index_of(map, (Point){fits->width - 1, fits->height - 1});
    for (int cell = index_of(map, (Point){0, 0}); cell <= last; cell += BATCH) {
        note_moves(&map->marks[cell], &map->fits[cell], map->stride);
    }
    map->flooded_count = 0;
    map->wave.count = 0;
}

static void write_half_row(Arrival *restrict next, const Arrival *restrict onward, Arrival origin)
{
    for (int i = 0; i < HALF_ROW; i++) {
        next[i] = onward[i] + origin;
    }
}

/* Needs room for ALL_DIRECTIONS at `tail`. Returns how many are real. */
static inline int write_onward(const DijkstraMap *map, Arrival *tail, Arrival from, size_t moves)
{
    const Arrival origin = from - from % APPROACHES;
    const int count = map->onward_count[moves];
    write_half_row(tail, map->onward[moves], origin);
    if (count > HALF_ROW) {
        write_half_row(tail + HALF_ROW, map->onward[moves] + HALF_ROW, origin);
    }
    return count;
}

/* Writes the arrivals that reach a new cell to `settled`, and counts them. */
static size_t settle(DijkstraMap *map, Arrival *settled)
{
    const Mark reached = MOVE_SETS + (Mark)map->wave_distance++;
    const Arrival *wave = map->wave.items;
    const int length = map->wave.count;
    const int prefetched = map->cells > CACHED_CELLS ? length - LOOKAHEAD : 0;
    Mark *marks = map->marks;
    size_t count = 0;
    for (int i = 0; i < length; i++) {
        if (i < prefetched) {
            __builtin_prefetch(&marks[wave[i + LOOKAHEAD] >> CELL_SHIFT]);
        }
        const Arrival here = wave[i];
        const Mark before = marks[here >> CELL_SHIFT];
        const size_t is_new = before < MOVE_SETS;
        settled[count] = here | before;
        marks[here >> CELL_SHIFT] = is_new ? reached : before;
        count += is_new;
    }
    return count;
}

/* Makes the next wave. */
static void set_out(DijkstraMap *map, const Arrival *settled, int count)
{
    array_reserve(&map->wave, count * ALL_DIRECTIONS);
    Arrival *tail = map->wave.items;
    for (int i = 0; i < count; i++) {
        tail += write_onward(map, tail, settled[i], map->worth_trying[settled[i] % APPROACHES]);
    }
    map->wave.count = (int)(tail - map->wave.items);
}

/* Reaches the cells that are one step further, writes them after the flooded list, and counts them. Unless
 * the list grows to keep them, the next wave reuses that memory while it is in the cache. */
static int spread(DijkstraMap *map)
{
    Arrival *settled = &map->flooded[map->flooded_count];
    const int count = (int)settle(map, settled);
    set_out(map, settled, count);
    return count;
}

/* No step led to a goal, so every one from it is worth trying. */
static void reach_goal(DijkstraMap *map, int cell, int distance)
{
    const Arrival goal = (Arrival)cell << CELL_SHIFT;
    array_reserve(&map->wave, map->wave.count + ALL_DIRECTIONS);
    map->wave.count += write_onward(map, &map->wave.items[map->wave.count], goal, map->marks[cell]);
    map->marks[cell] = MOVE_SETS + (Mark)distance;
    map->flooded[map->flooded_count++] = goal;
}

void dijkstra_start(DijkstraMap *map, const Point *goals, int count, int distance)
{
    while (map->wave.count > 0) {
        spread(map);
    }
    map->flooded_count = 0;
    map->wave_distance = distance + 1;
    for (int i = 0; i < count; i++) {
        if (rect_contains(map->bounds, goals[i]) && map->fits[index_of(map, goals[i])] != 0 &&
            dijkstra_distance(map, goals[i]) == UNREACHED) {
            reach_goal(map, index_of(map, goals[i]), distance);
        }
    }
}

void dijkstra_flood(DijkstraMap *map, const Point *goals, int count)
{
    dijkstra_start(map, goals, count, 0);
    while (map->wave.count > 0) {
        map->flooded_count += spread(map);
    }
}

int dijkstra_reach(DijkstraMap *map, Point cell)
{
    while (map->wave.count > 0 && map->wave_distance <= dijkstra_distance(map, cell)) {
        spread(map);
    }
    return dijkstra_distance(map, cell);
}

static int distance_at(const DijkstraMap *map, int cell)
{
    const Mark mark = map->marks[cell];
    return mark < MOVE_SETS ? UNREACHED : (int)(mark - MOVE_SETS);
}

int dijkstra_distance(const DijkstraMap *map, Point cell)
{
    return rect_contains(map->bounds, cell) ? distance_at(map, index_of(map, cell)) : UNREACHED;
}

Slope dijkstra_slope(const DijkstraMap *map, Point cell)
{
    assert(rect_contains(map->bounds, cell));
    const int index = index_of(map, cell);
    const int north = index - map->stride;
    const int south = index + map->stride;
    return (Slope){distance_at(map, index),
                   {[NORTH] = distance_at(map, north),
                    [EAST] = distance_at(map, index + 1),
                    [SOUTH] = distance_at(map, south),
                    [WEST] = distance_at(map, index - 1),
                    [NORTH_EAST] = distance_at(map, north + 1),
                    [SOUTH_EAST] = distance_at(map, south + 1),
                    [SOUTH_WEST] = distance_at(map, south - 1),
                    [NORTH_WEST] = distance_at(map, north - 1)}};
}

void dijkstra_prefetch(const DijkstraMap *map, Point cell)
{
    assert(rect_contains(map->bounds, cell));
    const Mark *mark = &map->marks[index_of(map, cell)];
    __builtin_prefetch(mark - map->stride);
    __builtin_prefetch(mark);
    __builtin_prefetch(mark + map->stride);
    __asm__ volatile(""); /* or GCC drops the call, as one that does nothing */
}

int dijkstra_flooded_count(const DijkstraMap *map)
{
    return map->flooded_count;
}

Point dijkstra_flooded_cell(const DijkstraMap *map, int index)
{
    assert(index >= 0 && index < map->flooded_count);
    const int cell = (int)(map->flooded[index] >> CELL_SHIFT);
    return (Point){cell % map->stride - 1, cell / map->stride - 1};
}
