#include "yaml_source.h"

#include <string.h>

enum {
    NO_BREAK_SPACE = 0xa0
};

/* The byte, or the UTF-16 unit, at an offset. */
static unsigned unit_at(const Source *source, size_t at)
{
    const unsigned char *bytes = source->bytes;
    if (source->unit == 1) {
        return bytes[at];
    }
    const bool is_little_endian = bytes[0] == 0xff;
    return (unsigned)bytes[at + is_little_endian] << 8 | bytes[at + !is_little_endian];
}

Source source_tidy(const void *bytes, size_t size)
{
    const bool is_utf16 =
        size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
    const Source whole = {.bytes = mem_copy(bytes, size, 1), .unit = is_utf16 ? 2 : 1};
    size_t kept = 0;
    size_t inked = 0; /* what is kept, without the latest run of blanks */
    int directives = 0;
    unsigned previous = 0;
    for (size_t at = 0; at + whole.unit <= size; at += whole.unit) {
        const unsigned unit = unit_at(&whole, at);
        kept = unit == '\n' || unit == '\r' ? inked : kept;
        if (kept != at) {
            memcpy(whole.bytes + kept, whole.bytes + at, whole.unit);
        }
        kept += whole.unit;
        inked = unit == ' ' || unit == '\t' ? inked : kept;
        directives += previous == '%' && unit == 'T';
        previous = unit;
    }
    return (Source){.bytes = whole.bytes, .size = inked, .unit = whole.unit, .directives = directives};
}

static int line_at_offset(const Source *source, size_t offset)
{
    int line = 1;
    for (size_t at = 0; at < offset && at < source->size; at += source->unit) {
        line += unit_at(source, at) == '\n';
    }
    return line;
}

/* A slip that YAML notices only further on, or NULL. `last` holds the characters before `unit`. */
static const char *slip_at(const char last[2], unsigned unit, bool may_be_space)
{
    if (unit == '#' && (last[1] == '[' || (last[1] == ' ' && (last[0] == ':' || last[0] == ',')))) {
        return "a # starts a comment; a value that has one needs quotes, as in \"#\"";
    }
    if (unit == NO_BREAK_SPACE && may_be_space) {
        return "there is a no-break space here; type an ordinary one";
    }
    return NULL;
}

/* Looks through the lines from `*line` to `last_line`, and moves `*line` to any slip that it finds. */
static const char *find_slip(const Source *source, int *line, int last_line)
{
    char last[2] = "";
    int current = 1;
    for (size_t at = 0; at < source->size && current <= last_line; at += source->unit) {
        const unsigned unit = unit_at(source, at);
        const char *slip =
            current >= *line ? slip_at(last, unit, source->unit == 2 || last[1] == '\xc2') : NULL;
        if (slip != NULL) {
            *line = current;
            return slip;
        }
        current += unit == '\n';
        last[0] = last[1];
        last[1] = (char)unit;
    }
    return NULL;
}

/* libyaml gives these common slips one and the same message. */
static const char *advice_for(const yaml_parser_t *parser)
{
    switch (parser->error == YAML_SCANNER_ERROR ? *parser->buffer.pointer : '\0') {
    case '\t':
        return "a tab cannot indent YAML; use spaces";
    case '@':
    case '`':
    case '%':
        return "a value that starts with @, ` or % needs quotes, as in \"@\"";
    default:
        return NULL;
    }
}

void source_report(const Source *source, const yaml_parser_t *parser, const char *path, Problems *problems)
{
    static const char CHECK[] =
        "check the indents and brackets, leave a space after each colon, and put quotes round symbols";
    const char *cause = parser->problem != NULL ? parser->problem : "this is not YAML";
    const int line = (int)parser->problem_mark.line + 1;
    const int start = parser->context != NULL ? (int)parser->context_mark.line + 1 : line;
    /* A comment that swallows a bracket is missed at the next line with anything on it. */
    const bool is_in_brackets = parser->context != NULL && strstr(parser->context, "flow") != NULL;
    int slip_line = is_in_brackets ? start : line - 1;
    const char *slip = find_slip(source, &slip_line, line);
    if (parser->error == YAML_READER_ERROR) {
        problems_add(problems, path, line_at_offset(source, parser->problem_offset),
                     "%s; save the file as UTF-8 text", cause);
    } else if (advice_for(parser) != NULL) {
        problems_add(problems, path, line, "%s", advice_for(parser));
    } else if (slip != NULL) {
        problems_add(problems, path, slip_line, "%s", slip);
    } else if (parser->context != NULL) {
        problems_add(problems, path, line, "%s, %s from line %d; %s", cause, parser->context, start, CHECK);
    } else {
        problems_add(problems, path, line, "%s; %s", cause, CHECK);
    }
}
