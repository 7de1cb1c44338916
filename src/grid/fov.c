/* Shadowcasting a word at a time.
 *
 * Sight spreads through four quadrants, line by line: rows to the north and south, columns to the east and
 * west. The map is kept both ways, so a line is always bits in a word. It is cut into strips 64 cells wide
 * that start every 8 cells, so that one strip holds all of a quadrant, with no shifting; past a radius of
 * about 37, one holds each half. What is seen is kept in the same form. */
#include "underfoot/grid/fov.h"

#include <assert.h>
#include <string.h>

enum {
    ROWS,
    COLUMNS,
    AXES,
};

enum {
    STRIP_WIDTH = 64,
    STRIP_STEP = 8,
    MARGIN = 64,                    /* opaque cells before each line */
    BIT_SLACK = FOV_MAX_RADIUS + 1, /* how far a beam may overhang its strip */
    MAX_QUADRANTS = 8,              /* counting halves */
    QUEUE_LENGTH = 1024,
};

/* A quadrant's beams are parted by shadows, none thinner than 1 / radius. */
_Static_assert(QUEUE_LENGTH > 4 * 2 * FOV_MAX_RADIUS + MAX_QUADRANTS, "the queue must hold every beam");

/* Slopes are fixed-point. A true product of slope and depth is a multiple of 1/2n for some n <= 64, and
 * ours is off by far less than NUDGE, so adding NUDGE settles every tie exactly. */
enum {
    FRACTION_BITS = 23,
    ONE = 1 << FRACTION_BITS,
    HALF = ONE / 2,
    NUDGE = ONE / 512,
};

typedef struct Plane {
    uint64_t *clear; /* strip by strip, with an opaque line at each end */
    int lines;
} Plane;

struct SightMap {
    Rect bounds;
    Plane planes[AXES];
    uint8_t spread[FOV_MAX_RADIUS + 1][FOV_MAX_RADIUS + 1]; /* [radius][depth]: cells in range each side */
    uint8_t widest[FOV_MAX_RADIUS + 1];
    uint64_t from_bit[BIT_SLACK + STRIP_WIDTH + BIT_SLACK]; /* the bits from each one up */
    int half_cell[FOV_MAX_RADIUS + 1];                      /* [depth]: the slope of half a cell */
};

/* The light between two slopes, as it meets one line. */
typedef struct Beam {
    int quadrant;
    int depth;
    int start;
    int end;
} Beam;

typedef struct Quadrant {
    const uint64_t *clear; /* both at the origin's line */
    uint64_t *seen;
    const uint64_t *from_column; /* [column]: its bit and all above */
    int origin;                  /* the bit of column 0 */
    int step;
} Quadrant;

static int strip_count(int length)
{
    return (MARGIN + length) / STRIP_STEP + 1;
}

static uint64_t *strip_at(const Plane *plane, int strip)
{
    return &plane->clear[strip * (plane->lines + 2) + 1];
}

/* Bits `first` to `last`, or none if last < first. Both are from 0 to 63. */
static uint64_t bit_span(int first, int last)
{
    return UINT64_MAX << first & UINT64_MAX >> (63 - last);
}

static Plane plane_create(int length, int lines)
{
    const Plane plane = {NEW(uint64_t, strip_count(length) * (lines + 2)), lines};
    for (int strip = 0; strip < strip_count(length); strip++) {
        const int first = MARGIN - strip * STRIP_STEP;
        const int last = first + length - 1;
        for (int line = 0; line < lines && first < STRIP_WIDTH && last >= 0; line++) {
            strip_at(&plane, strip)[line] = bit_span(int_max(first, 0), int_min(last, STRIP_WIDTH - 1));
        }
    }
    return plane;
}

static void plane_flip(Plane *plane, int cell, int line)
{
    int strip = (MARGIN + cell) / STRIP_STEP;
    for (int bit = cell % STRIP_STEP; bit < STRIP_WIDTH; bit += STRIP_STEP) {
        strip_at(plane, strip--)[line] ^= (uint64_t)1 << bit;
    }
}

static void fill_tables(SightMap *map)
{
    for (int bit = -BIT_SLACK; bit < STRIP_WIDTH; bit++) {
        map->from_bit[BIT_SLACK + bit] = UINT64_MAX << int_max(bit, 0);
    }
    for (int radius = 1; radius <= FOV_MAX_RADIUS; radius++) {
        map->half_cell[radius] = HALF / radius;
        int side = radius;
        for (int depth = 1; depth <= radius; depth++) {
            while (side * side + depth * depth > radius * radius + radius) {
                side--;
            }
            map->spread[radius][depth] = (uint8_t)int_min(side, depth);
            map->widest[radius] = (uint8_t)int_max(map->widest[radius], map->spread[radius][depth]);
        }
    }
}

SightMap *sight_map_create(int width, int height)
{
    SightMap *map = NEW(SightMap, 1);
    map->bounds = (Rect){0, 0, width, height};
    map->planes[ROWS] = plane_create(width, height);
    map->planes[COLUMNS] = plane_create(height, width);
    fill_tables(map);
    return map;
}

static Plane plane_copy(const Plane *plane, int length)
{
    const size_t words = (size_t)strip_count(length) * (size_t)(plane->lines + 2);
    return (Plane){mem_copy(plane->clear, words, sizeof(uint64_t)), plane->lines};
}

SightMap *sight_map_copy(const SightMap *map)
{
    SightMap *copy = mem_copy(map, 1, sizeof *map);
    copy->planes[ROWS] = plane_copy(&map->planes[ROWS], map->bounds.width);
    copy->planes[COLUMNS] = plane_copy(&map->planes[COLUMNS], map->bounds.height);
    return copy;
}

void sight_map_free(SightMap *map)
{
    if (map != NULL) {
        free(map->planes[ROWS].clear);
        free(map->planes[COLUMNS].clear);
        free(map);
    }
}

void sight_map_set_opaque(SightMap *map, Point cell, bool opaque)
{
    assert(rect_contains(map->bounds, cell));
    const uint64_t word = strip_at(&map->planes[ROWS], (MARGIN + cell.x) / STRIP_STEP)[cell.y];
    if ((word >> cell.x % STRIP_STEP & 1U) == opaque) {
        plane_flip(&map->planes[ROWS], cell.x, cell.y);
        plane_flip(&map->planes[COLUMNS], cell.y, cell.x);
    }
}

/* 63 if there is none. */
static int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits | (uint64_t)1 << 63);
}

static int floor_of(int fixed)
{
    return fixed >> FRACTION_BITS;
}

/* Marks what a beam shows in its line, and returns the clear cells that it touches there. */
static inline uint64_t reveal(const Quadrant *quadrant, Beam beam, int spread)
{
    const uint64_t *from = quadrant->from_column;
    const int start = beam.start * beam.depth;
    const int end = beam.end * beam.depth;
    const uint64_t in_range = from[-spread] ^ from[spread + 1];
    const uint64_t touched =
        in_range & (from[floor_of(start + HALF + NUDGE)] ^ from[floor_of(end + HALF - NUDGE) + 1]);
    const uint64_t centred = from[floor_of(start + ONE - NUDGE)] ^ from[floor_of(end + NUDGE) + 1];
    const uint64_t clear = quadrant->clear[beam.depth * quadrant->step];
    quadrant->seen[beam.depth * quadrant->step] |= touched & (centred | ~clear);
    return touched & clear;
}

/* One queue serves all quadrants, so that the processor always has several beams to work on. Most beams
 * meet one gap or none, and which it is cannot be predicted, so the next is written either way. */
static void cast(const SightMap *map, const Quadrant *quadrants, Beam *queue, unsigned tail, int radius)
{
    for (unsigned head = 0; head != tail; head++) {
        const Beam beam = queue[head % QUEUE_LENGTH];
        const Quadrant *quadrant = &quadrants[beam.quadrant];
        const int half_cell = map->half_cell[beam.depth];
        uint64_t gaps =
            reveal(quadrant, beam, map->spread[radius][beam.depth]) & -(uint64_t)(beam.depth < radius);
        do {
            const uint64_t carried = gaps + (gaps & -gaps); /* the first gap's bits become one just past it */
            const int from = lowest_bit(gaps) - quadrant->origin;
            const int to = lowest_bit(carried) - quadrant->origin;
            queue[tail % QUEUE_LENGTH] =
                (Beam){beam.quadrant, beam.depth + 1, int_max(beam.start, (2 * from - 1) * half_cell),
                       int_min(beam.end, (2 * to - 1) * half_cell)};
            tail += gaps != 0;
            gaps &= carried;
        } while (gaps != 0);
    }
}

static Point along(int axis, Point cell)
{
    return axis == ROWS ? cell : (Point){cell.y, cell.x};
}

/* Places the strips around a body, with a spare cell on each side, and clears them. */
static void lay_out(Fov *fov, const SightMap *map, Rect body, int radius)
{
    const int widest = map->widest[radius];
    const int side = int_max(body.width, body.height);
    const int lines = side + 2 * radius;
    fov->bounds = rect_intersection(rect_grow(body, radius), map->bounds);
    fov->halves = 2 * widest + side + STRIP_STEP < STRIP_WIDTH ? 1 : 2;
    fov->words.count = 0;
    for (int axis = ROWS; axis < AXES; axis++) {
        const Point at = along(axis, (Point){body.x, body.y});
        for (int half = 0; half < fov->halves; half++) {
            const int first = at.x - 1 - (half == 0 ? widest : 0);
            fov->strips[axis][half] = (FovStrip){first & -STRIP_STEP, fov->words.count + radius - at.y};
            fov->words.count += lines;
        }
    }
    array_reserve(&fov->words, fov->words.count);
    memset(fov->words.items, 0, (size_t)fov->words.count * sizeof(uint64_t));
}

static void look_from(Fov *fov, const SightMap *map, Point cell, int radius)
{
    Quadrant quadrants[MAX_QUADRANTS];
    Beam queue[QUEUE_LENGTH];
    int count = 0;
    for (int axis = ROWS; axis < AXES; axis++) {
        const Point at = along(axis, cell);
        for (int half = 0; half < fov->halves; half++) {
            const FovStrip strip = fov->strips[axis][half];
            const uint64_t *clear = strip_at(&map->planes[axis], (MARGIN + strip.first_cell) / STRIP_STEP);
            uint64_t *seen = &fov->words.items[strip.line_zero + at.y];
            const int origin = at.x - strip.first_cell;
            *seen |= (uint64_t)1 << origin;
            for (int step = -1; step <= 1; step += 2, count++) {
                quadrants[count] =
                    (Quadrant){clear + at.y, seen, &map->from_bit[BIT_SLACK + origin], origin, step};
                queue[count] = (Beam){count, 1, half == 0 ? -ONE : 0, half == fov->halves - 1 ? ONE : 0};
            }
        }
    }
    cast(map, quadrants, queue, radius > 0 ? (unsigned)count : 0, radius);
}

void fov_compute(Fov *fov, SightMap *map, Shape shape, Point at, int radius)
{
    assert(radius >= 0 && radius <= FOV_MAX_RADIUS);
    lay_out(fov, map, shape_bounds(shape, at), radius);
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (rect_contains(map->bounds, walk.cell)) {
            look_from(fov, map, walk.cell, radius);
        }
    }
}

bool fov_sees(const Fov *fov, Point cell)
{
    if (!rect_contains(fov->bounds, cell)) {
        return false;
    }
    uint64_t seen = 0;
    for (int axis = ROWS; axis < AXES; axis++) {
        const Point at = along(axis, cell);
        for (int half = 0; half < fov->halves; half++) {
            const FovStrip strip = fov->strips[axis][half];
            const unsigned bit = (unsigned)(at.x - strip.first_cell);
            seen |= bit < STRIP_WIDTH ? fov->words.items[strip.line_zero + at.y] >> bit : 0;
        }
    }
    return (seen & 1U) != 0;
}

Fov fov_copy(const Fov *fov)
{
    Fov copy = *fov;
    copy.words.items =
        fov->words.count > 0 ? mem_copy(fov->words.items, (size_t)fov->words.count, sizeof(uint64_t)) : NULL;
    copy.words.capacity = fov->words.count;
    return copy;
}

void fov_free(Fov *fov)
{
    array_free(&fov->words);
    *fov = (Fov){0};
}
