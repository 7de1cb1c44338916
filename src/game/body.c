#include "underfoot/game/body.h"

#include <limits.h>

Cells body_cells(const Body *body)
{
    Cells cells;
    cells.count = 0;
    for (ShapeWalk walk = shape_walk(body->size.shape, body->at); shape_next(&walk);) {
        cells.items[cells.count++] = walk.cell;
    }
    FOR_EACH (const Segment, segment, &body->limbs) {
        cells.items[cells.count++] = segment->at;
    }
    return cells;
}

Rect body_bounds(const Body *body)
{
    Point low = body->at;
    Point high = {low.x + body->size.shape.width - 1, low.y + body->size.shape.height - 1};
    FOR_EACH (const Segment, segment, &body->limbs) {
        low = (Point){int_min(low.x, segment->at.x), int_min(low.y, segment->at.y)};
        high = (Point){int_max(high.x, segment->at.x), int_max(high.y, segment->at.y)};
    }
    return (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

bool body_covers(const Body *body, Point cell)
{
    FOR_EACH (const Segment, segment, &body->limbs) {
        if (point_equal(segment->at, cell)) {
            return true;
        }
    }
    return shape_has(body->size.shape, point_sub(cell, body->at));
}

static void keep_nearer(Point own, Point cell, Point *nearest, int *least)
{
    if (point_distance_squared(own, cell) < *least) {
        *least = point_distance_squared(own, cell);
        *nearest = own;
    }
}

Point body_nearest_cell(const Body *body, Point cell)
{
    Point nearest = body->at;
    int least = INT_MAX;
    for (ShapeWalk walk = shape_walk(body->size.shape, body->at); shape_next(&walk);) {
        keep_nearer(walk.cell, cell, &nearest, &least);
    }
    FOR_EACH (const Segment, segment, &body->limbs) {
        keep_nearer(segment->at, cell, &nearest, &least);
    }
    return nearest;
}

Span body_span(const Body *from, const Body *to)
{
    const Cells starts = body_cells(from);
    const Cells ends = body_cells(to);
    Span best = {from->at, to->at, INT_MAX, INT_MAX};
    FOR_EACH (const Point, start, &starts) {
        FOR_EACH (const Point, end, &ends) {
            const Span span = {*start, *end, point_distance(*start, *end),
                               point_distance_squared(*start, *end)};
            if (span.steps < best.steps || (span.steps == best.steps && span.squared < best.squared)) {
                best = span;
            }
        }
    }
    return best;
}

int body_distance(const Body *a, const Body *b)
{
    return body_span(a, b).steps;
}

void body_exclude(BitGrid *fits, Shape shape, const Body *body)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        bitgrid_exclude(fits, shape, *cell);
    }
}

Sides body_joins(const Body *body, Point cell)
{
    Sides sides = 0;
    FOR_EACH (const Segment, segment, &body->limbs) {
        if (point_equal(segment->at, cell)) {
            sides |= 1U << direction_toward(cell, segment->parent);
        } else if (point_equal(segment->parent, cell)) {
            sides |= 1U << direction_toward(cell, segment->at);
        }
    }
    return sides;
}

Direction body_direction(const Body *from, const Body *to)
{
    const Body first = body_core(*from);
    const Body second = body_core(*to);
    const Span span = body_span(&first, &second);
    Point delta = point_sub(span.to, span.from);
    if (abs(delta.x) > 2 * abs(delta.y)) {
        delta.y = 0;
    } else if (abs(delta.y) > 2 * abs(delta.x)) {
        delta.x = 0;
    }
    return direction_toward((Point){0, 0}, delta);
}

const PartDef *body_part_at(const Body *body, const CreatureDef *def, bool is_mirrored, Point cell)
{
    const Point offset = point_sub(cell, body->at);
    const Point drawn = {is_mirrored ? body->size.shape.width - 1 - offset.x : offset.x, offset.y};
    const bool is_core = shape_has(body->size.shape, offset);
    /* From the last, so that a weak cell shows through any part that it lies in. */
    for (int i = def->parts.count - 1; i >= 0; i--) {
        const PartDef *part = &def->parts.items[i];
        if (is_core ? shape_has(part->cells, drawn) : part_has(part, PART_LIMBS)) {
            return part;
        }
    }
    return NULL;
}
