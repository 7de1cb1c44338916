/* Roughly where the shapes of an SVG lie. A curve is taken as the lines between its control points. */
#ifndef UNDERFOOT_GFX_SVG_GEOMETRY_H
#define UNDERFOOT_GFX_SVG_GEOMETRY_H

#include "svg/markup.h"

typedef struct SvgPoint {
    double x;
    double y;
} SvgPoint;

/* As in SVG's matrix(a b c d e f). */
typedef struct SvgMatrix {
    double a, b, c, d, e, f;
} SvgMatrix;

typedef struct SvgLine {
    SvgPoint from;
    SvgPoint to;
    bool is_curved;
} SvgLine;

typedef void SvgLineVisitor(void *context, SvgLine line);

/* With the steps of a `transform` attribute done first. */
SvgMatrix svg_transform(SvgMatrix matrix, Slice steps);

SvgPoint svg_apply(SvgMatrix matrix, SvgPoint point);

/* Visits each line of the tag's outline, if it is a shape. `view` is the size that percentages refer to. */
void svg_trace(const SvgTag *tag, SvgPoint view, SvgLineVisitor *visit, void *context);

/* The first number of a value, in which 100% is `whole`. 0 if there is none. */
double svg_length(Slice value, double whole);

#endif
