#include "svg/geometry.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 7
};

static const double RADIANS_PER_DEGREE = 3.14159265358979 / 180;

static SvgMatrix multiply(SvgMatrix m, SvgMatrix n)
{
    const SvgPoint origin = svg_apply(m, (SvgPoint){n.e, n.f});
    return (SvgMatrix){m.a * n.a + m.c * n.b,
                       m.b * n.a + m.d * n.b,
                       m.a * n.c + m.c * n.d,
                       m.b * n.c + m.d * n.d,
                       origin.x,
                       origin.y};
}

static SvgMatrix read_step(Slice name, Slice arguments)
{
    double n[MOST_ARGUMENTS] = {0};
    int count = 0;
    while (count < MOST_ARGUMENTS && svg_next_number(&arguments, &n[count])) {
        count++;
    }
    const double angle = n[0] * RADIANS_PER_DEGREE;
    if (slice_is(name, "matrix")) {
        return (SvgMatrix){n[0], n[1], n[2], n[3], n[4], n[5]};
    }
    if (slice_is(name, "translate")) {
        return (SvgMatrix){1, 0, 0, 1, n[0], n[1]};
    }
    if (slice_is(name, "scale")) {
        return (SvgMatrix){n[0], 0, 0, count > 1 ? n[1] : n[0], 0, 0};
    }
    if (slice_is(name, "rotate")) {
        return multiply((SvgMatrix){cos(angle), sin(angle), -sin(angle), cos(angle), n[1], n[2]},
                        (SvgMatrix){1, 0, 0, 1, -n[1], -n[2]});
    }
    return (SvgMatrix){
        1, slice_is(name, "skewY") ? tan(angle) : 0, slice_is(name, "skewX") ? tan(angle) : 0, 1, 0, 0};
}

SvgMatrix svg_transform(SvgMatrix matrix, Slice steps)
{
    while (steps.start != steps.end) {
        Slice name = slice_take_until(&steps, '(');
        while (name.start != name.end && !isalpha((unsigned char)*name.start)) {
            name.start++;
        }
        matrix = multiply(matrix, read_step(name, slice_take_until(&steps, ')')));
    }
    return matrix;
}

SvgPoint svg_apply(SvgMatrix matrix, SvgPoint point)
{
    return (SvgPoint){matrix.a * point.x + matrix.c * point.y + matrix.e,
                      matrix.b * point.x + matrix.d * point.y + matrix.f};
}

double svg_length(Slice value, double whole)
{
    double number = 0;
    svg_next_number(&value, &number);
    return slice_starts_with(value, "%") ? number * whole / 100 : number;
}

typedef struct Tracer {
    SvgLineVisitor *visit;
    void *context;
    SvgPoint at;
    SvgPoint first; /* of the present subpath */
} Tracer;

static void line_to(Tracer *tracer, SvgPoint to, bool is_curved)
{
    tracer->visit(tracer->context, (SvgLine){tracer->at, to, is_curved});
    tracer->at = to;
}

static void move_to(Tracer *tracer, SvgPoint to)
{
    tracer->at = to;
    tracer->first = to;
}

static void trace_box(Tracer *tracer, SvgPoint low, SvgPoint high, bool is_curved)
{
    tracer->at = low;
    line_to(tracer, (SvgPoint){high.x, low.y}, is_curved);
    line_to(tracer, high, is_curved);
    line_to(tracer, (SvgPoint){low.x, high.y}, is_curved);
    line_to(tracer, low, is_curved);
}

static void trace_ellipse(Tracer *tracer, SvgPoint center, SvgPoint radius)
{
    trace_box(tracer, (SvgPoint){center.x - radius.x, center.y - radius.y},
              (SvgPoint){center.x + radius.x, center.y + radius.y}, true);
}

static int count_arguments(char command)
{
    static const char COMMANDS[] = "hvmltsqca";
    static const int COUNTS[] = {1, 1, 2, 2, 2, 4, 4, 6, MOST_ARGUMENTS};
    const char *found = strchr(COMMANDS, tolower((unsigned char)command));
    return found != NULL && *found != '\0' ? COUNTS[found - COMMANDS] : 0;
}

/* An arc's two flags are one digit each, and need nothing between them and the next number. */
static bool read_arguments(Slice *data, int count, double *n)
{
    for (int i = 0; i < count; i++) {
        Slice rest = *data;
        if (count == MOST_ARGUMENTS && (i == 3 || i == 4)) {
            while (rest.start != rest.end && !isalnum((unsigned char)*rest.start)) {
                rest.start++;
            }
            rest.end = rest.start + (rest.start != rest.end);
        }
        if (!svg_next_number(&rest, &n[i])) {
            return false;
        }
        data->start = rest.start;
    }
    return true;
}

static void trace_command(Tracer *tracer, char command, const double *n)
{
    const SvgPoint at = tracer->at;
    const SvgPoint base = islower((unsigned char)command) ? at : (SvgPoint){0, 0};
    const int kind = tolower((unsigned char)command);
    if (kind == 'h' || kind == 'v') {
        line_to(tracer, kind == 'h' ? (SvgPoint){base.x + n[0], at.y} : (SvgPoint){at.x, base.y + n[0]},
                false);
    } else if (kind == 'm') {
        move_to(tracer, (SvgPoint){base.x + n[0], base.y + n[1]});
    } else if (kind == 'a') {
        const bool is_large = n[3] != 0;
        if (is_large) {
            trace_ellipse(tracer, at, (SvgPoint){n[0], n[1]});
            tracer->at = at;
        }
        line_to(tracer, (SvgPoint){base.x + n[5], base.y + n[6]}, true);
    } else {
        for (int i = 0; i < count_arguments(command); i += 2) {
            line_to(tracer, (SvgPoint){base.x + n[i], base.y + n[i + 1]}, kind != 'l');
        }
    }
}

/* Numbers with no letter before them repeat the latest command, but draw lines after a move. */
static void trace_path(Tracer *tracer, Slice data, char command)
{
    while (data.start != data.end) {
        double n[MOST_ARGUMENTS] = {0};
        const int count = count_arguments(command);
        if (count > 0 && read_arguments(&data, count, n)) {
            trace_command(tracer, command, n);
            command = (char)(command == 'M' ? 'L' : command == 'm' ? 'l' : command);
            continue;
        }
        while (data.start != data.end && !isalpha((unsigned char)*data.start)) {
            data.start++;
        }
        command = (char)(data.start != data.end ? *data.start++ : '\0');
        if (command == 'z' || command == 'Z') {
            line_to(tracer, tracer->first, false);
        }
    }
}

static SvgPoint read_point(const SvgTag *tag, const char *x, const char *y, SvgPoint view)
{
    return (SvgPoint){svg_length(svg_attribute(tag, x), view.x), svg_length(svg_attribute(tag, y), view.y)};
}

void svg_trace(const SvgTag *tag, SvgPoint view, SvgLineVisitor *visit, void *context)
{
    Tracer tracer = {.visit = visit, .context = context};
    if (slice_is(tag->name, "path")) {
        trace_path(&tracer, svg_attribute(tag, "d"), '\0');
    } else if (slice_is(tag->name, "polygon") || slice_is(tag->name, "polyline")) {
        trace_path(&tracer, svg_attribute(tag, "points"), 'M');
    } else if (slice_is(tag->name, "rect")) {
        const SvgPoint low = read_point(tag, "x", "y", view);
        const SvgPoint size = read_point(tag, "width", "height", view);
        trace_box(&tracer, low, (SvgPoint){low.x + size.x, low.y + size.y}, false);
    } else if (slice_is(tag->name, "circle")) {
        trace_ellipse(&tracer, read_point(tag, "cx", "cy", view), read_point(tag, "r", "r", view));
    } else if (slice_is(tag->name, "ellipse")) {
        trace_ellipse(&tracer, read_point(tag, "cx", "cy", view), read_point(tag, "rx", "ry", view));
    } else if (slice_is(tag->name, "line")) {
        move_to(&tracer, read_point(tag, "x1", "y1", view));
        line_to(&tracer, read_point(tag, "x2", "y2", view), false);
    }
}
