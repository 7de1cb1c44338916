#include "underfoot/game/area.h"

_Static_assert(AREA_SIDE == 32, "an Area's row is one 32-bit word");

Area area_around(Point at)
{
    return (Area){.origin = {at.x - EFFECT_MAX_REACH, at.y - EFFECT_MAX_REACH}};
}

static bool has_room_for(const Area *area, Point cell)
{
    return rect_contains((Rect){area->origin.x, area->origin.y, AREA_SIDE, AREA_SIDE}, cell);
}

void area_add(Area *area, Point cell)
{
    if (has_room_for(area, cell)) {
        area->rows[cell.y - area->origin.y] |= UINT32_C(1) << (cell.x - area->origin.x);
    }
}

Area area_of_cell(Point cell)
{
    Area area = area_around(cell);
    area_add(&area, cell);
    return area;
}

bool area_has(const Area *area, Point cell)
{
    return has_room_for(area, cell) &&
           (area->rows[cell.y - area->origin.y] >> (cell.x - area->origin.x) & 1U) != 0;
}

bool area_touches(const Area *area, Shape shape, Point at)
{
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (area_has(area, walk.cell)) {
            return true;
        }
    }
    return false;
}

bool area_is_empty(const Area *area)
{
    AreaWalk walk = area_walk(area);
    return !area_next(&walk);
}

Area area_known(const Area *area, const TerrainMap *map)
{
    Area known = {.origin = area->origin};
    for (AreaWalk walk = area_walk(area); area_next(&walk);) {
        if (terrain_is_known(map, walk.cell)) {
            area_add(&known, walk.cell);
        }
    }
    return known;
}

static int divide_rounding(int numerator, int denominator)
{
    return (2 * numerator + int_compare(numerator, 0) * denominator) / (2 * denominator);
}

Point line_cell(Point from, Point through, int step)
{
    const int length = int_max(1, point_distance(from, through));
    return (Point){from.x + divide_rounding((through.x - from.x) * step, length),
                   from.y + divide_rounding((through.y - from.y) * step, length)};
}

Point line_end(Point from, Point to, bool (*is_cover)(const void *context, Point cell), const void *context)
{
    for (int step = 1; step < point_distance(from, to); step++) {
        const Point cell = line_cell(from, to, step);
        if (is_cover(context, cell)) {
            return cell;
        }
    }
    return to;
}

AreaWalk area_walk(const Area *area)
{
    return (AreaWalk){.area = area, .rest = area->rows[0]};
}

bool area_next(AreaWalk *walk)
{
    while (walk->rest == 0) {
        if (walk->row == AREA_SIDE - 1) {
            return false;
        }
        walk->rest = walk->area->rows[++walk->row];
    }
    walk->cell = point_add(walk->area->origin, (Point){__builtin_ctz(walk->rest), walk->row});
    walk->rest &= walk->rest - 1;
    return true;
}
