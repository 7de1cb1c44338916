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
    STEP_BITS = 4,
    STEP_MASK = (1 << STEP_BITS) - 1,
    HALF_ROW = ALL_DIRECTIONS / 2, /* of onward arrivals; few cells need the rest */
    BATCH = 16,                    /* a fixed count of cells, which the compiler can treat as one vector */
};

/* cell << STEP_BITS | step */
typedef unsigned Arrival;

struct DijkstraMap {
    Rect bounds;
    int stride;
    int cells;
    uint8_t *fits; /* all ones or all zeros */
    Moves *allowed;
    unsigned *distances; /* UINT_MAX until reached */
    Arrival *flooded;
    int flooded_count;
    ARRAY(Arrival) wave;
    int wave_distance;

    int offsets[ALL_DIRECTIONS];
    Moves worth_trying[NO_ARRIVAL + 1]
                      [MOVE_SETS];             /* by the step that led to a cell, and those allowed from it */
    Arrival onward[MOVE_SETS][ALL_DIRECTIONS]; /* from cell 0 */
    uint8_t onward_count[MOVE_SETS];
    uint8_t bits_as_bytes[256][8];
};

static int index_of(const DijkstraMap *map, Point cell)
{
    return (cell.y + 1) * map->stride + cell.x + 1;
}

static void fill_tables(DijkstraMap *map)
{
    for (Direction step = NORTH; step <= NORTH_WEST; step++) {
        const Point offset = point_step((Point){0, 0}, step);
        map->offsets[step] = offset.y * map->stride + offset.x;
    }
    const Pruning pruning = pruning_create();
    for (int set = 0; set < MOVE_SETS; set++) {
        for (unsigned step = 0; step <= NO_ARRIVAL; step++) {
            map->worth_trying[step][set] = moves_worth_trying(&pruning, (Moves)set, step);
        }
        for (unsigned rest = (unsigned)set; rest != 0; rest &= rest - 1) {
            const Direction step = (Direction)__builtin_ctz(rest);
            map->onward[set][map->onward_count[set]++] = (Arrival)map->offsets[step] << STEP_BITS | step;
            map->bits_as_bytes[set][step] = UINT8_MAX;
        }
    }
}

static void forget_distances(DijkstraMap *map)
{
    memset(map->distances, UINT8_MAX, (size_t)map->cells * sizeof *map->distances);
    map->flooded_count = 0;
    map->wave.count = 0;
}

DijkstraMap *dijkstra_create(int width, int height)
{
    DijkstraMap *map = NEW(DijkstraMap, 1);
    map->bounds = (Rect){0, 0, width, height};
    map->stride = (width + 2) | 16; /* never near a large power of two, where columns share cache sets */
    map->cells = map->stride * (height + 2) + BATCH;
    map->fits = NEW(uint8_t, map->cells);
    map->allowed = NEW(Moves, map->cells);
    map->distances = NEW(unsigned, map->cells);
    map->flooded = NEW(Arrival, map->cells);
    fill_tables(map);
    forget_distances(map);
    return map;
}

void dijkstra_free(DijkstraMap *map)
{
    if (map != NULL) {
        free(map->fits);
        free(map->allowed);
        free(map->distances);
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

static void note_moves(Moves *restrict allowed, const uint8_t *restrict fits, int stride)
{
    const uint8_t *north = fits - stride;
    const uint8_t *south = fits + stride;
    for (int i = 0; i < BATCH; i++) {
        allowed[i] =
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
        note_moves(&map->allowed[cell], &map->fits[cell], map->stride);
    }
    forget_distances(map);
}

static void write_onward(Arrival *restrict next, const Arrival *restrict onward, unsigned cell)
{
    for (int i = 0; i < HALF_ROW; i++) {
        next[i] = onward[i] + (cell << STEP_BITS);
    }
}

/* Adds the wave's new cells to the flooded list. */
static void settle(DijkstraMap *map, unsigned distance)
{
    Arrival *tail = &map->flooded[map->flooded_count];
    for (const Arrival *arrival = map->wave.items, *end = arrival + map->wave.count; arrival != end;
         arrival++) {
        const Arrival here = *arrival;
        const unsigned before = map->distances[here >> STEP_BITS];
        map->distances[here >> STEP_BITS] = before > distance ? distance : before;
        *tail = here;
        tail += before >> 31; /* only UINT_MAX has that bit */
    }
    map->flooded_count = (int)(tail - map->flooded);
}

/* Makes the next wave, from the flooded cells from `first` on. */
static void set_out(DijkstraMap *map, int first)
{
    array_reserve(&map->wave, (map->flooded_count - first) * ALL_DIRECTIONS);
    const Moves *allowed = map->allowed;
    Arrival *tail = map->wave.items;
    for (const Arrival *arrival = &map->flooded[first], *end = &map->flooded[map->flooded_count];
         arrival != end; arrival++) {
        const unsigned cell = *arrival >> STEP_BITS;
        const size_t moves = map->worth_trying[*arrival & STEP_MASK][allowed[cell]];
        write_onward(tail, map->onward[moves], cell);
        const int count = map->onward_count[moves];
        if (count > HALF_ROW) {
            write_onward(tail + HALF_ROW, map->onward[moves] + HALF_ROW, cell);
        }
        tail += count;
    }
    map->wave.count = (int)(tail - map->wave.items);
}

bool dijkstra_spread(DijkstraMap *map)
{
    const int first = map->flooded_count;
    if (map->wave.count > 0) {
        settle(map, (unsigned)map->wave_distance++);
        set_out(map, first);
    }
    return map->flooded_count > first;
}

static void finish_flood(DijkstraMap *map)
{
    while (map->wave.count > 0) {
        dijkstra_spread(map);
    }
}

void dijkstra_start(DijkstraMap *map, const Point *goals, int count, int distance)
{
    finish_flood(map);
    map->flooded_count = 0;
    map->wave_distance = distance;
    for (int i = 0; i < count; i++) {
        if (rect_contains(map->bounds, goals[i]) && map->fits[index_of(map, goals[i])] != 0 &&
            dijkstra_distance(map, goals[i]) == UNREACHED) {
            array_push(&map->wave, (Arrival)index_of(map, goals[i]) << STEP_BITS | NO_ARRIVAL);
        }
    }
}

void dijkstra_flood(DijkstraMap *map, const Point *goals, int count)
{
    dijkstra_start(map, goals, count, 0);
    finish_flood(map);
}

int dijkstra_reach(DijkstraMap *map, Point cell)
{
    while (map->wave.count > 0 && map->wave_distance <= dijkstra_distance(map, cell)) {
        dijkstra_spread(map);
    }
    return dijkstra_distance(map, cell);
}

static int distance_at(const DijkstraMap *map, int cell)
{
    _Static_assert((UINT_MAX & INT_MAX) == UNREACHED, "the mask must give UNREACHED");
    return (int)(map->distances[cell] & INT_MAX);
}

int dijkstra_distance(const DijkstraMap *map, Point cell)
{
    return rect_contains(map->bounds, cell) ? distance_at(map, index_of(map, cell)) : UNREACHED;
}

Slope dijkstra_slope(const DijkstraMap *map, Point cell)
{
    assert(rect_contains(map->bounds, cell));
    const int index = index_of(map, cell);
    Slope slope = {.here = distance_at(map, index)};
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        slope.next[direction] = distance_at(map, index + map->offsets[direction]);
    }
    return slope;
}

int dijkstra_flooded_count(const DijkstraMap *map)
{
    return map->flooded_count;
}

Point dijkstra_flooded_cell(const DijkstraMap *map, int index)
{
    assert(index >= 0 && index < map->flooded_count);
    const int cell = (int)(map->flooded[index] >> STEP_BITS);
    return (Point){cell % map->stride - 1, cell / map->stride - 1};
}
