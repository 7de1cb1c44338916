/* Cells, rectangles and the eight directions. x grows eastward and y southward. */
#ifndef UNDERFOOT_GRID_POINT_H
#define UNDERFOOT_GRID_POINT_H

#include "underfoot/base/array.h"
#include "underfoot/base/macros.h"

#include <stdbool.h>

typedef struct Point {
    int x;
    int y;
} Point;

typedef ARRAY(Point) Points;

typedef struct Rect {
    int x;
    int y;
    int width;
    int height;
} Rect;

/* The straight ones come first, clockwise, so a search in this order prefers them. */
typedef enum Direction {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    NORTH_EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    NORTH_WEST,
} Direction;

enum {
    STRAIGHT_DIRECTIONS = 4,
    ALL_DIRECTIONS = 8,
    SIDES_ALL = (1 << STRAIGHT_DIRECTIONS) - 1,
};

/* Bit d is set for each straight Direction d in the set. */
typedef unsigned Sides;

/* Visits a rectangle's cells in row-major order. Evaluates `rect` many times. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is declared */
#define FOR_EACH_CELL(cell, rect)                                                                  \
    for (Point cell = {(rect).x, (rect).y}; (rect).width > 0 && cell.y < (rect).y + (rect).height; \
         cell = rect_next_cell(rect, cell))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

/* In steps, a diagonal counting as one. */
static inline int point_distance(Point a, Point b)
{
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

/* As the crow flies, squared. */
static inline int point_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline Point point_step(Point from, Direction direction)
{
    static const Point OFFSETS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return point_add(from, OFFSETS[direction]);
}

static inline bool direction_is_diagonal(Direction direction)
{
    return direction >= NORTH_EAST;
}

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 2U);
}

static inline bool sides_include(Sides sides, Direction side)
{
    return (sides >> side & 1U) != 0;
}

/* By the signs of the difference alone. NORTH where the two are the same cell. */
static inline Direction direction_toward(Point from, Point to)
{
    static const Direction BY_SIGN[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, NORTH, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return BY_SIGN[int_compare(to.y, from.y) + 1][int_compare(to.x, from.x) + 1];
}

static inline bool rect_contains(Rect rect, Point cell)
{
    return cell.x >= rect.x && cell.y >= rect.y && cell.x < rect.x + rect.width &&
           cell.y < rect.y + rect.height;
}

/* In steps, to its nearest cell. */
static inline int rect_distance(Rect rect, Point cell)
{
    const int dx = int_max(rect.x - cell.x, cell.x - (rect.x + rect.width - 1));
    const int dy = int_max(rect.y - cell.y, cell.y - (rect.y + rect.height - 1));
    return int_max(0, int_max(dx, dy));
}

/* Larger by `margin` on every side. */
static inline Rect rect_grow(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/* The square of cells within `radius` steps. */
static inline Rect rect_around(Point cell, int radius)
{
    return rect_grow((Rect){cell.x, cell.y, 1, 1}, radius);
}

static inline int rect_area(Rect rect)
{
    return rect.width * rect.height;
}

/* Has no width or no height where they do not meet. */
static inline Rect rect_intersection(Rect a, Rect b)
{
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                  int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

static inline bool rects_meet(Rect a, Rect b)
{
    const Rect shared = rect_intersection(a, b);
    return shared.width > 0 && shared.height > 0;
}

/* The smallest that holds both. An empty one counts for nothing. */
static inline Rect rect_union(Rect a, Rect b)
{
    if (rect_area(a) == 0 || rect_area(b) == 0) {
        return rect_area(a) == 0 ? b : a;
    }
    const Point low = {int_min(a.x, b.x), int_min(a.y, b.y)};
    const Point end = {int_max(a.x + a.width, b.x + b.width), int_max(a.y + a.height, b.y + b.height)};
    return (Rect){low.x, low.y, end.x - low.x, end.y - low.y};
}

static inline Point rect_center(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Point rect_next_cell(Rect rect, Point cell)
{
    return cell.x + 1 < rect.x + rect.width ? (Point){cell.x + 1, cell.y} : (Point){rect.x, cell.y + 1};
}

#endif
