#include "underfoot/grid/shape.h"

#include <assert.h>

static const uint64_t WEST_COLUMN = 0x0101010101010101;
static const uint64_t EAST_COLUMN = 0x8080808080808080;

Shape shape_rectangle(int width, int height)
{
    assert(width >= 1 && width <= SHAPE_MAX_SIDE && height >= 1 && height <= SHAPE_MAX_SIDE);
    const uint64_t column = WEST_COLUMN >> (SHAPE_MAX_SIDE - height) * SHAPE_MAX_SIDE;
    return (Shape){column * ((1U << width) - 1), width, height};
}

void shape_add(Shape *shape, Point offset)
{
    assert(rect_contains((Rect){0, 0, SHAPE_MAX_SIDE, SHAPE_MAX_SIDE}, offset));
    shape->bits |= (uint64_t)1 << (offset.y * SHAPE_MAX_SIDE + offset.x);
    shape->width = int_max(shape->width, offset.x + 1);
    shape->height = int_max(shape->height, offset.y + 1);
}

bool shape_is_connected(Shape shape)
{
    uint64_t reached = shape.bits & -shape.bits;
    for (uint64_t before = 0; reached != before;) {
        before = reached;
        reached |= (before & ~EAST_COLUMN) << 1 | (before & ~WEST_COLUMN) >> 1;
        reached |= before << SHAPE_MAX_SIDE | before >> SHAPE_MAX_SIDE;
        reached &= shape.bits;
    }
    return reached == shape.bits;
}

Shape shape_mirrored(Shape shape, int width)
{
    Shape mirrored = {0};
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
        shape_add(&mirrored, (Point){width - 1 - walk.cell.x, walk.cell.y});
    }
    return mirrored;
}
