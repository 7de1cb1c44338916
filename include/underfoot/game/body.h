/* The cells that one creature covers: a solid core, and any limbs that hang from it.
 * A serpent's tail, ivy's vines and a kraken's tentacles are all limbs. */
#ifndef UNDERFOOT_GAME_BODY_H
#define UNDERFOOT_GAME_BODY_H

#include "underfoot/content/creature.h"
#include "underfoot/grid/bitgrid.h"

typedef struct Segment {
    Point at;
    Point parent; /* a straight neighbour: a cell of the core, or an earlier segment */
} Segment;

typedef struct Body {
    Point at; /* the top-left of the core's bounding box */
    Size size;
    LIST(Segment) limbs;
} Body;

typedef struct Cells {
    Point items[SHAPE_MAX_CELLS + LIMBS_MAX_CELLS];
    int count;
} Cells;

static inline Body body_core(Body body)
{
    return (Body){.at = body.at, .size = body.size};
}

/* A place, for what measures between bodies. */
static inline Body body_of_cell(Point cell)
{
    return (Body){.at = cell, .size.shape = shape_rectangle(1, 1)};
}

/* The core in row-major order, then the limbs. */
Cells body_cells(const Body *body);

static inline bool body_is_large(const Body *body)
{
    return shape_count(body->size.shape) + body->limbs.count > 1;
}

/* Of the core and the limbs. */
Rect body_bounds(const Body *body);

bool body_covers(const Body *body, Point cell);

/* The body's cell that is nearest to `cell`, as the crow flies. */
Point body_nearest_cell(const Body *body, Point cell);

/* A pair of cells, one of each of two bodies. */
typedef struct Span {
    Point from;
    Point to;
    int steps;
    int squared;
} Span;

/* The nearest pair: by steps, then as the crow flies. */
Span body_span(const Body *from, const Body *to);

/* In steps, between their nearest cells: 1 where they touch. */
int body_distance(const Body *a, const Body *b);

/* Takes out of a fit mask every place at which the shape would overlap the body. */
void body_exclude(BitGrid *fits, Shape shape, const Body *body);

/* The sides on which a limb enters or leaves one of the body's cells. */
Sides body_joins(const Body *body, Point cell);

/* The nearest of the eight directions to the way from one core to another. */
Direction body_direction(const Body *from, const Body *to);

/* The part of a creature at its own size that covers one of its cells, or NULL. */
const PartDef *body_part_at(const Body *body, const CreatureDef *def, bool is_mirrored, Point cell);

#endif
