#include "svg/unsupported.h"

#include "underfoot/base/array.h"
#include "underfoot/base/macros.h"
#include "underfoot/base/text.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 40
};

static const char *const IGNORED_TAGS[] = {"use", "text",    "image",         "foreignObject",    "symbol",
                                           "svg", "animate", "animateMotion", "animateTransform", "set",
                                           NULL};
static const char *const IGNORED_PROPERTIES[] = {"clip-path",    "mask",       "filter",     "marker",
                                                 "marker-start", "marker-mid", "marker-end", "mix-blend-mode",
                                                 "visibility",   NULL};
static const char *const IDLE_VALUES[] = {"none", "normal", "visible", "inherit", "", NULL};
static const char *const PAINT_PROPERTIES[] = {"fill", "stroke", "stop-color", NULL};
static const char *const COLOR_NAMES[] = {"none",    "red",   "green", "blue", "yellow", "cyan",
                                          "magenta", "black", "grey",  "gray", "white",  NULL};

typedef struct FeatureScan {
    SvgUnsupported found;
    ARRAY(Slice) gradients; /* the ids of those so far */
} FeatureScan;

static void note(FeatureScan *scan, const char *before, Slice quote, const char *after)
{
    SvgUnsupported *found = &scan->found;
    char item[sizeof found->list];
    text_print(item, sizeof item, "%s%.*s%s", before, int_min(slice_length(quote), LONGEST_QUOTE),
               quote.start, after);
    if (strstr(found->list, item) == NULL &&
        strlen(found->list) + strlen(item) + strlen(", ") < sizeof found->list) {
        text_append(found->list, sizeof found->list, "%s%s", found->first != NULL ? ", " : "", item);
        found->first = found->first != NULL ? found->first : quote.start;
    }
}

static bool is_known_gradient(const FeatureScan *scan, Slice url)
{
    slice_take_until(&url, '#');
    const Slice id = slice_take_until(&url, ')');
    FOR_EACH (const Slice, gradient, &scan->gradients) {
        if (slice_equals(*gradient, id)) {
            return true;
        }
    }
    return false;
}

static bool is_known_color(Slice color)
{
    if (slice_starts_with(color, "#")) {
        return slice_length(color) == (int)strlen("#rgb") || slice_length(color) == (int)strlen("#rrggbb");
    }
    return slice_starts_with(color, "rgb(") || slice_is_any(color, COLOR_NAMES);
}

/* A style sheet may name a gradient that comes after it, so long as that comes before the shape. */
static void check_property(FeatureScan *scan, SvgPair property, bool is_in_sheet)
{
    const Slice value = property.value;
    if (slice_is_any(property.name, IGNORED_PROPERTIES) && !slice_is_any(value, IDLE_VALUES)) {
        note(scan, "", property.name, "");
    } else if (!slice_is_any(property.name, PAINT_PROPERTIES)) {
        return;
    } else if (!slice_starts_with(value, "url(") && !is_known_color(value)) {
        note(scan, "the colour '", value, "'");
    } else if (slice_starts_with(value, "url(") && !is_in_sheet && !is_known_gradient(scan, value)) {
        note(scan, "", value, " with no such gradient above it");
    }
}

static void check_declarations(FeatureScan *scan, Slice declarations, bool is_in_sheet)
{
    for (SvgPair declaration; svg_next_declaration(&declarations, &declaration);) {
        check_property(scan, declaration, is_in_sheet);
    }
}

static void check_sheet(FeatureScan *scan, Slice rest)
{
    Slice rules = svg_style_sheet(rest);
    if (slice_starts_with((Slice){rules.end, rest.end}, "<![CDATA[")) {
        note(scan, "a <style> in ", (Slice){rules.end + strlen("<!["), rules.end + strlen("<![CDATA")}, "");
    }
    for (SvgPair rule; svg_next_rule(&rules, &rule);) {
        if (!slice_starts_with(rule.name, ".")) {
            note(scan, "the selector '", rule.name, "'");
        }
        check_declarations(scan, rule.value, true);
    }
}

static void check_attributes(FeatureScan *scan, const SvgTag *tag)
{
    SvgPair attribute;
    for (Slice rest = tag->attributes; svg_next_attribute(&rest, &attribute);) {
        if (slice_is(attribute.name, "style")) {
            check_declarations(scan, attribute.value, false);
        } else {
            check_property(scan, attribute, false);
        }
    }
}

SvgUnsupported svg_find_unsupported(Slice text)
{
    FeatureScan scan = {0};
    bool is_in_defs = false;
    bool is_root = true;
    for (SvgTag tag; svg_next_tag(&text, &tag); is_root = false) {
        if (slice_is(tag.name, "defs")) {
            is_in_defs = !tag.closes;
        } else if (!tag.opens) {
            continue;
        } else if (slice_is(tag.name, "linearGradient") || slice_is(tag.name, "radialGradient")) {
            array_push(&scan.gradients, svg_attribute(&tag, "id"));
        } else if (slice_is(tag.name, "style")) {
            check_sheet(&scan, text);
        } else if (!is_in_defs && !is_root && slice_is_any(tag.name, IGNORED_TAGS)) {
            note(&scan, "<", tag.name, ">");
        } else if (!is_in_defs || slice_is(tag.name, "stop")) {
            check_attributes(&scan, &tag);
        }
    }
    array_free(&scan.gradients);
    return scan.found;
}
