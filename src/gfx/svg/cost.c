/* The rasteriser cuts each shape into straight edges, and scans it row by row with a sorted list of those
 * that cross the row. So a shape costs its edges times the most that cross one row, besides its area. Work is
 * counted in about the nanoseconds that it takes. */
#include "svg/cost.h"

#include "svg/geometry.h"

#include "underfoot/base/array.h"
#include "underfoot/base/macros.h"

#include <math.h>

enum {
    ALLOWED_WORK = 400000000,
    WORK_PER_EDGE = 200,
    WORK_PER_PAIR_OF_EDGES = 16,
    WORK_PER_PIXEL = 10,
    WORK_PER_SHAPE = 4000,
    WORK_PER_TAG = 500,
    WORK_PER_LOOKUP = 40, /* of one gradient, stop or character of a style sheet, each time it is passed */
    MOST_EDGES_PER_CURVE = 1024,
    MOST_DEPTH = 128, /* below which SDL_image keeps no more styles either */
    ROWS = SVG_REFERENCE_SIDE,
};

/* A dash that is smaller than this, beside its place, is lost in rounding, and its line then never ends. */
static const double FLOAT_PRECISION = 1e-6;

/* What a shape inherits from its groups. */
typedef struct SvgStyle {
    SvgMatrix matrix; /* to pixels */
    bool has_fill;
    bool has_stroke;
    bool has_round_joins;
    bool has_round_caps;
    double stroke_width;
    double dash; /* the mean length of dashes and gaps; 0 for a solid line */
} SvgStyle;

typedef struct Estimate {
    double work;
    SvgPoint view;
    SvgStyle styles[MOST_DEPTH];
    int depth;
    ARRAY(Slice) sheets;
    int gradients; /* with their stops */
} Estimate;

/* The edges of one shape, in pixels. */
typedef struct EdgeCount {
    SvgStyle style;
    double edges;
    double changes[ROWS + 1]; /* how many more edges cross each row than the one above */
    SvgPoint low;
    SvgPoint high;
} EdgeCount;

static double clamp_to_picture(double pixel)
{
    return fmin(fmax(pixel, 0), ROWS - 1);
}

static void add_crossings(EdgeCount *count, SvgPoint from, SvgPoint to, double margin, double crossings)
{
    const SvgPoint low = {fmin(from.x, to.x) - margin, fmin(from.y, to.y) - margin};
    const SvgPoint high = {fmax(from.x, to.x) + margin, fmax(from.y, to.y) + margin};
    count->low = (SvgPoint){fmin(count->low.x, low.x), fmin(count->low.y, low.y)};
    count->high = (SvgPoint){fmax(count->high.x, high.x), fmax(count->high.y, high.y)};
    if (high.y >= 0 && low.y < ROWS) {
        count->changes[(int)clamp_to_picture(low.y)] += crossings;
        count->changes[(int)clamp_to_picture(high.y) + 1] -= crossings;
    }
}

static double count_dashes(double dash, SvgPoint from, double length)
{
    if (dash <= 0) {
        return 0;
    }
    return dash < (fabs(from.x) + fabs(from.y) + length) * FLOAT_PRECISION ? INFINITY : length / dash;
}

static void count_line(void *context, SvgLine line)
{
    EdgeCount *count = context;
    const SvgStyle *style = &count->style;
    const SvgMatrix matrix = style->matrix;
    const SvgPoint from = svg_apply(matrix, line.from);
    const SvgPoint to = svg_apply(matrix, line.to);
    const double rise = fabs(to.y - from.y);
    const double length = fabs(to.x - from.x) + rise;
    const double pieces = line.is_curved ? fmin(1 + sqrt(length) / 2, MOST_EDGES_PER_CURVE) : 1;
    if (style->has_fill) {
        count->edges += pieces;
        add_crossings(count, from, to, 0, 1);
    }
    if (style->has_stroke) {
        const double scale = (fabs(matrix.a) + fabs(matrix.b) + fabs(matrix.c) + fabs(matrix.d)) / 2;
        const double width = style->stroke_width * scale;
        const double dashes = count_dashes(style->dash * scale, from, length);
        const double per_end = style->has_round_joins || style->has_round_caps ? 2 + 2 * sqrt(width) : 2;
        count->edges += 2 * pieces + per_end * (1 + dashes);
        add_crossings(count, from, to, width / 2, 2 + 2 * dashes * (width + 1) / (rise + width + 1));
    }
}

static void add_shape(Estimate *estimate, const SvgTag *tag, SvgStyle style)
{
    EdgeCount count = {.style = style, .low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    svg_trace(tag, estimate->view, count_line, &count);
    if (count.edges == 0) {
        return;
    }
    double crossings = 0;
    double most = 0;
    for (int row = 0; row < ROWS; row++) {
        crossings += count.changes[row];
        most = crossings > most ? crossings : most;
    }
    const double area = (clamp_to_picture(count.high.x) - clamp_to_picture(count.low.x)) *
                        (clamp_to_picture(count.high.y) - clamp_to_picture(count.low.y));
    estimate->work += count.edges * (WORK_PER_EDGE + most * WORK_PER_PAIR_OF_EDGES) +
                      (WORK_PER_SHAPE + area * WORK_PER_PIXEL) * (style.has_fill + style.has_stroke);
}

static double mean_dash(Slice list, double whole)
{
    double sum = 0;
    int count = 0;
    while (list.start != list.end) {
        double number = 0;
        if (svg_next_number(&list, &number)) {
            sum += fabs(slice_starts_with(list, "%") ? number * whole / 100 : number);
            count++;
        } else if (list.start != list.end) {
            list.start++;
        }
    }
    return count > 0 ? sum / count : 0;
}

static void apply_property(Estimate *estimate, SvgStyle *style, SvgPair property)
{
    const Slice name = property.name;
    const Slice value = property.value;
    if (slice_is(name, "fill")) {
        style->has_fill = !slice_is(value, "none");
    } else if (slice_is(name, "stroke")) {
        style->has_stroke = !slice_is(value, "none");
    } else if (slice_is(name, "stroke-width")) {
        style->stroke_width = fabs(svg_length(value, estimate->view.y));
    } else if (slice_is(name, "stroke-dasharray")) {
        style->dash = mean_dash(value, estimate->view.y);
    } else if (slice_is(name, "stroke-linejoin")) {
        style->has_round_joins = slice_is(value, "round");
    } else if (slice_is(name, "stroke-linecap")) {
        style->has_round_caps = slice_is(value, "round");
    } else if (slice_is(name, "transform")) {
        style->matrix = svg_transform(style->matrix, value);
    }
}

static void apply_declarations(Estimate *estimate, SvgStyle *style, Slice declarations)
{
    for (SvgPair declaration; svg_next_declaration(&declarations, &declaration);) {
        /* SDL_image would follow a class that names itself for ever. */
        estimate->work += slice_is(declaration.name, "class") ? INFINITY : 0;
        apply_property(estimate, style, declaration);
    }
}

static bool selects_class(Slice selectors, Slice class)
{
    bool selects = false;
    while (selectors.start != selectors.end && !selects) {
        const Slice selector = slice_take_until(&selectors, ',');
        selects = slice_starts_with(selector, ".") &&
                  slice_equals((Slice){selector.start + 1, selector.end}, class);
    }
    return selects;
}

static void apply_class(Estimate *estimate, SvgStyle *style, Slice class)
{
    for (int i = 0; i < estimate->sheets.count && estimate->work <= ALLOWED_WORK; i++) {
        Slice rules = estimate->sheets.items[i];
        estimate->work += WORK_PER_LOOKUP + slice_length(rules);
        for (SvgPair rule; svg_next_rule(&rules, &rule);) {
            if (selects_class(rule.name, class)) {
                apply_declarations(estimate, style, rule.value);
            }
        }
    }
}

static SvgStyle style_of(Estimate *estimate, const SvgTag *tag)
{
    SvgStyle style = estimate->styles[estimate->depth];
    SvgPair attribute;
    for (Slice rest = tag->attributes; svg_next_attribute(&rest, &attribute);) {
        if (slice_is(attribute.name, "style")) {
            apply_declarations(estimate, &style, attribute.value);
        } else if (slice_is(attribute.name, "class")) {
            apply_class(estimate, &style, attribute.value);
        } else {
            apply_property(estimate, &style, attribute);
        }
    }
    return style;
}

/* Takes the picture as stretched over the whole square, which is the most that it can cover. */
static void set_view(Estimate *estimate, const SvgTag *root)
{
    const double height = svg_length(svg_attribute(root, "height"), ROWS);
    double box[] = {0, 0, svg_length(svg_attribute(root, "width"), ROWS), height};
    Slice numbers = svg_attribute(root, "viewBox");
    for (int i = 0; i < COUNT_OF(box) && svg_next_number(&numbers, &box[i]); i++) {
    }
    estimate->view = (SvgPoint){box[2] > 0 ? box[2] : ROWS, box[3] > 0 ? box[3] : ROWS};
    const SvgPoint scale = {ROWS / estimate->view.x, ROWS / estimate->view.y};
    estimate->styles[0] = (SvgStyle){.matrix = {scale.x, 0, 0, scale.y, -box[0] * scale.x, -box[1] * scale.y},
                                     .has_fill = true,
                                     .stroke_width = 1};
    estimate->styles[0] = style_of(estimate, root);
}

static void open_tag(Estimate *estimate, const SvgTag *tag, Slice rest)
{
    static const char *const GRADIENT_PARTS[] = {"linearGradient", "radialGradient", "stop", NULL};
    estimate->work += WORK_PER_TAG + (double)estimate->gradients * WORK_PER_LOOKUP;
    if (slice_is_any(tag->name, GRADIENT_PARTS)) {
        estimate->gradients++;
    } else if (slice_is(tag->name, "style")) {
        array_push(&estimate->sheets, svg_style_sheet(rest));
    } else if (slice_is(tag->name, "g")) {
        const SvgStyle style = style_of(estimate, tag);
        estimate->depth += estimate->depth < MOST_DEPTH - 1;
        estimate->styles[estimate->depth] = style;
    } else {
        add_shape(estimate, tag, style_of(estimate, tag));
    }
}

SvgCost svg_cost(Slice text)
{
    Estimate estimate = {0};
    SvgTag tag = {.name = text};
    if (svg_next_tag(&text, &tag)) {
        set_view(&estimate, &tag);
    }
    while (estimate.work <= ALLOWED_WORK && svg_next_tag(&text, &tag)) {
        if (tag.opens) {
            open_tag(&estimate, &tag, text);
        }
        estimate.depth -= tag.closes && slice_is(tag.name, "g") && estimate.depth > 0;
    }
    array_free(&estimate.sheets);
    return (SvgCost){isnan(estimate.work) ? INFINITY : estimate.work / ALLOWED_WORK, tag.name.start};
}
