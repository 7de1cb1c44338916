/* A layer is drawn from a copy of the text that lacks the shapes of the others, so its styles still apply. */
#include "svg/layers.h"

#include "image/image.h"
#include "svg/markup.h"
#include "underfoot/base/text.h"

#include <string.h>
#include <strings.h>

enum {
    DEPTH_MAX = 128, /* of groups, as in SDL_image */
    UNITS_MAX = 100000,
};

static Slice text_of(const Svg *svg)
{
    const char *start = (const char *)svg->text.data;
    return (Slice){start, start + strlen(start)};
}

static bool is_shape(const SvgTag *tag)
{
    static const char *const SHAPES[] = {"path", "rect",     "circle",  "ellipse",
                                         "line", "polyline", "polygon", NULL};
    return tag->opens && slice_is_any(tag->name, SHAPES);
}

static bool opens_group(const SvgTag *tag)
{
    return !tag->closes && slice_is(tag->name, "g");
}

static bool is_id(Slice found, const char *id)
{
    return slice_length(found) == (int)strlen(id) && strncasecmp(found.start, id, strlen(id)) == 0;
}

/* Moves on to what is within it. */
static SvgTag take_root(Slice *rest)
{
    SvgTag tag = {0};
    while (svg_next_tag(rest, &tag) && !slice_is(tag.name, "svg")) {
    }
    return tag;
}

Box svg_view_box(const Svg *svg)
{
    Slice rest = text_of(svg);
    const SvgTag root = take_root(&rest);
    Slice numbers = svg_attribute(&root, "viewBox");
    double values[4];
    for (int i = 0; i < COUNT_OF(values); i++) {
        if (!svg_next_number(&numbers, &values[i]) || !(fabs(values[i]) <= UNITS_MAX)) {
            return (Box){0};
        }
    }
    return fmin(values[2], values[3]) >= 1 ? (Box){{values[0], values[1]}, {values[2], values[3]}} : (Box){0};
}

int svg_find_id(const Svg *svg, const char *id)
{
    const Slice text = text_of(svg);
    SvgTag tag;
    for (Slice rest = text; svg_next_tag(&rest, &tag);) {
        if ((opens_group(&tag) || is_shape(&tag)) && is_id(svg_attribute(&tag, "id"), id)) {
            return (int)(tag.name.start - text.start);
        }
    }
    return -1;
}

static bool is_in_layer(const SvgTag *tag, SvgLayer layer, bool is_parent_in)
{
    const Slice found = svg_attribute(tag, "id");
    for (const char *const *id = layer.ids; *id != NULL && slice_length(found) > 0; id++) {
        if (is_id(found, *id)) {
            return text_same(*id, layer.id);
        }
    }
    return is_parent_in;
}

static void add_layer(TextBuffer *copy, Slice rest, SvgLayer layer)
{
    bool is_in[DEPTH_MAX] = {layer.id[0] == '\0'};
    int depth = 0;
    const char *uncopied = rest.start;
    for (SvgTag tag; svg_next_tag(&rest, &tag);) {
        const bool is_parent_in = is_in[int_min(depth, DEPTH_MAX - 1)];
        if (opens_group(&tag)) {
            is_in[int_min(++depth, DEPTH_MAX - 1)] = is_in_layer(&tag, layer, is_parent_in);
        } else if (!tag.opens && slice_is(tag.name, "g")) {
            depth = int_max(0, depth - 1);
        } else if (is_shape(&tag) && !is_in_layer(&tag, layer, is_parent_in)) {
            /* What is left of the tag is a declaration, which draws nothing. */
            text_add(copy, "%.*s!>", (int)(tag.name.start - uncopied), uncopied);
            uncopied = rest.start;
        }
    }
    text_add(copy, "%s", uncopied);
}

/* In millionths, since printing a fraction heeds the locale. */
static void add_number(TextBuffer *copy, double number)
{
    text_add(copy, " %.0fe-6", number * 1e6);
}

Canvas svg_rasterise_layer(SvgLayer layer, Vector corner, double density, Extent size)
{
    Slice rest = text_of(layer.svg);
    const SvgTag root = take_root(&rest);
    TextBuffer copy = {0};
    text_add(&copy, "<svg width='%d' height='%d'><g transform='matrix(", size.width, size.height);
    const double matrix[] = {density, 0, 0, density, -corner.x * density, -corner.y * density};
    for (int i = 0; i < COUNT_OF(matrix); i++) {
        add_number(&copy, matrix[i]);
    }
    text_add(&copy, ")'><g%.*s>", slice_length(root.attributes), root.attributes.start);
    add_layer(&copy, rest, layer);
    const Canvas picture =
        image_rasterise_svg((Bytes){(unsigned char *)copy.text, (size_t)copy.length}, size);
    free(copy.text);
    return picture;
}
