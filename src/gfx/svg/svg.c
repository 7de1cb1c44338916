#include "svg/svg.h"

#include "draw/picture.h"
#include "image/image.h"
#include "svg/cost.h"
#include "svg/unsupported.h"

#include <math.h>
#include <string.h>

enum {
    GLANCE_SIDE = 16
};

static int line_of(Slice text, const char *place)
{
    int line = 1;
    for (const char *c = text.start; c != place; c++) {
        line += *c == '\n';
    }
    return line;
}

Svg svg_open(const char *path, Bytes bytes, Problems *problems)
{
    const char *start = (const char *)bytes.data;
    const Slice text = {start, start + strlen(start)};
    const bool is_whole = format_check(path, bytes, problems);
    const SvgCost cost = is_whole ? svg_cost(text) : (SvgCost){0};
    if (cost.share > 1) {
        problems_add(
            problems, path, line_of(text, cost.tag),
            "the picture is too intricate to draw quickly; simplify its paths, dashes and layers, or "
            "save it as a PNG");
    }
    if (!is_whole || cost.share > 1) {
        free(bytes.data);
        return (Svg){0};
    }
    const SvgUnsupported unsupported = svg_find_unsupported(text);
    if (unsupported.first != NULL) {
        problems_warn(problems, path, line_of(text, unsupported.first),
                      "the game ignores %s; use plain shapes and #rrggbb colours, or save it as a PNG",
                      unsupported.list);
    }
    /* At worst the work grows with the area. */
    const double most_side = fmin(SVG_REFERENCE_SIDE / sqrt(cost.share), IMAGE_MAX_SIDE);
    return (Svg){{mem_resize(bytes.data, bytes.size + 1, 1), bytes.size}, (int)most_side};
}

Canvas svg_rasterise(const Svg *svg, Extent room)
{
    return image_rasterise_svg(
        svg->text, (Extent){int_min(room.width, svg->most_side), int_min(room.height, svg->most_side)});
}

static bool is_blank_at(const Svg *svg, int side)
{
    Canvas picture = svg_rasterise(svg, (Extent){side, side});
    const bool is_blank = picture.pixels == NULL || picture_is_blank(&picture);
    canvas_free(&picture);
    return is_blank;
}

bool svg_is_blank(const Svg *svg)
{
    return is_blank_at(svg, GLANCE_SIDE) && is_blank_at(svg, SVG_REFERENCE_SIDE);
}
