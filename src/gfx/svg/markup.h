/* The tags, attributes and style rules of an SVG file, as slices of its text. Nothing is copied or checked.
 */
#ifndef UNDERFOOT_GFX_SVG_MARKUP_H
#define UNDERFOOT_GFX_SVG_MARKUP_H

#include <stdbool.h>

/* Each function that takes a pointer to one reads from its start, and moves that on. */
typedef struct Slice {
    const char *start;
    const char *end;
} Slice;

typedef struct SvgTag {
    Slice name;
    Slice attributes;
    bool opens; /* both are true of <path/> */
    bool closes;
} SvgTag;

/* An attribute, a declaration in a style, or a rule's selectors with its declarations. */
typedef struct SvgPair {
    Slice name;
    Slice value;
} SvgPair;

static inline int slice_length(Slice slice)
{
    return (int)(slice.end - slice.start);
}

bool slice_is(Slice slice, const char *text);
bool slice_equals(Slice a, Slice b);
bool slice_starts_with(Slice slice, const char *text);

/* `words` ends with NULL. */
bool slice_is_any(Slice slice, const char *const *words);

/* What comes before the character, or else all that is left, without the blanks round it. */
Slice slice_take_until(Slice *rest, char character);

/* Each returns false when there are no more. */
bool svg_next_tag(Slice *rest, SvgTag *tag);
bool svg_next_attribute(Slice *rest, SvgPair *attribute);
bool svg_next_declaration(Slice *rest, SvgPair *declaration);
bool svg_next_rule(Slice *rest, SvgPair *rule);

/* Passes over blanks and commas, and stops at anything else. */
bool svg_next_number(Slice *rest, double *number);

/* Empty if the tag has none of that name. */
Slice svg_attribute(const SvgTag *tag, const char *name);

/* The rules that follow a <style> tag. */
Slice svg_style_sheet(Slice rest);

#endif
