#include "svg/markup.h"

#include "underfoot/base/macros.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

bool slice_equals(Slice a, Slice b)
{
    return slice_length(a) == slice_length(b) &&
           (a.start == a.end || memcmp(a.start, b.start, (size_t)slice_length(a)) == 0);
}

bool slice_starts_with(Slice slice, const char *text)
{
    for (; slice.start != slice.end && *slice.start == *text && *text != '\0'; text++) {
        slice.start++;
    }
    return *text == '\0';
}

bool slice_is(Slice slice, const char *text)
{
    return slice_starts_with(slice, text) && slice_length(slice) == (int)strlen(text);
}

bool slice_is_any(Slice slice, const char *const *words)
{
    while (*words != NULL && !slice_is(slice, *words)) {
        words++;
    }
    return *words != NULL;
}

static bool is_blank(char character)
{
    return (unsigned char)character <= ' ';
}

Slice slice_take_until(Slice *rest, char character)
{
    const char *found =
        rest->start == rest->end ? NULL : memchr(rest->start, character, (size_t)slice_length(*rest));
    Slice taken = {rest->start, found != NULL ? found : rest->end};
    rest->start = found != NULL ? found + 1 : rest->end;
    while (taken.start != taken.end && is_blank(*taken.start)) {
        taken.start++;
    }
    while (taken.start != taken.end && is_blank(taken.end[-1])) {
        taken.end--;
    }
    return taken;
}

/* As SDL_image does, this ends a comment at its first '>', and so finds any tags that follow within it. */
bool svg_next_tag(Slice *rest, SvgTag *tag)
{
    Slice inside;
    do {
        slice_take_until(rest, '<');
        if (rest->start == rest->end) {
            return false;
        }
        inside = slice_take_until(rest, '>');
    } while (inside.start == inside.end || *inside.start == '!' || *inside.start == '?');
    tag->opens = *inside.start != '/';
    tag->closes = !tag->opens || inside.end[-1] == '/';
    const char *name = inside.start + !tag->opens;
    const char *end = name;
    while (end != inside.end && !is_blank(*end) && *end != '/') {
        end++;
    }
    tag->name = (Slice){name, end};
    tag->attributes = (Slice){end, inside.end};
    return true;
}

bool svg_next_attribute(Slice *rest, SvgPair *attribute)
{
    attribute->name = slice_take_until(rest, '=');
    while (rest->start != rest->end && *rest->start != '"' && *rest->start != '\'') {
        rest->start++;
    }
    if (rest->start == rest->end) {
        return false;
    }
    const char quote = *rest->start++;
    attribute->value = slice_take_until(rest, quote);
    return true;
}

bool svg_next_declaration(Slice *rest, SvgPair *declaration)
{
    if (rest->start == rest->end) {
        return false;
    }
    Slice whole = slice_take_until(rest, ';');
    declaration->name = slice_take_until(&whole, ':');
    declaration->value = slice_take_until(&whole, ';');
    return true;
}

bool svg_next_rule(Slice *rest, SvgPair *rule)
{
    rule->name = slice_take_until(rest, '{');
    rule->value = slice_take_until(rest, '}');
    return rule->name.start != rule->name.end;
}

static bool take_if(Slice *rest, char character)
{
    const bool is_there = rest->start != rest->end && *rest->start == character;
    rest->start += is_there;
    return is_there;
}

static double take_sign(Slice *rest)
{
    return !take_if(rest, '+') && take_if(rest, '-') ? -1 : 1;
}

/* Adds digits to the end of `number`, and returns how many. */
static int take_digits(Slice *rest, double *number)
{
    const char *first = rest->start;
    for (; rest->start != rest->end && isdigit((unsigned char)*rest->start); rest->start++) {
        *number = *number * 10 + (*rest->start - '0');
    }
    return (int)(rest->start - first);
}

/* Not by strtod, which heeds the locale and reads past a slice. */
bool svg_next_number(Slice *rest, double *number)
{
    while (rest->start != rest->end && (is_blank(*rest->start) || *rest->start == ',')) {
        rest->start++;
    }
    if (rest->start == rest->end) {
        return false;
    }
    const double sign = take_sign(rest);
    double digits = 0;
    const int whole = take_digits(rest, &digits);
    const int decimals = take_if(rest, '.') ? take_digits(rest, &digits) : 0;
    if (whole + decimals == 0) {
        return false;
    }
    double exponent = 0;
    if (take_if(rest, 'e') || take_if(rest, 'E')) {
        const double exponent_sign = take_sign(rest);
        take_digits(rest, &exponent);
        exponent *= exponent_sign;
    }
    /* Nearly all have a few decimals at most, and pow is slow. */
    static const double TENS[] = {1, 10, 100, 1000};
    const bool is_short = exponent == 0 && decimals < COUNT_OF(TENS);
    *number = sign * (is_short ? digits / TENS[decimals] : digits * pow(10, exponent - decimals));
    return true;
}

Slice svg_attribute(const SvgTag *tag, const char *name)
{
    SvgPair attribute;
    for (Slice rest = tag->attributes; svg_next_attribute(&rest, &attribute);) {
        if (slice_is(attribute.name, name)) {
            return attribute.value;
        }
    }
    return (Slice){tag->attributes.end, tag->attributes.end};
}

Slice svg_style_sheet(Slice rest)
{
    return slice_take_until(&rest, '<');
}
