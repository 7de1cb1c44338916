/* Draws the named groups of an SVG apart from each other. Places are in the units of its viewBox. */
#ifndef UNDERFOOT_GFX_SVG_LAYERS_H
#define UNDERFOOT_GFX_SVG_LAYERS_H

#include "draw/affine.h"
#include "svg/svg.h"

/* A shape belongs to the innermost group round it whose id is among `ids`, or else to the layer "". */
typedef struct SvgLayer {
    const Svg *svg;
    const char *const *ids; /* ends with NULL */
    const char *id;
} SvgLayer;

/* Of no size if it has no viewBox. */
Box svg_view_box(const Svg *svg);

/* How far into the text the group or shape of that id is, in any letter case; -1 if there is none. */
int svg_find_id(const Svg *svg, const char *id);

/* A canvas to free, with `corner` at its top-left and `density` pixels to a unit. */
Canvas svg_rasterise_layer(SvgLayer layer, Vector corner, double density, Extent size);

#endif
