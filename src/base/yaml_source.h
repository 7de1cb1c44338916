/* The text of a YAML file before libyaml sees it, and what to tell its author when libyaml gives up. */
#ifndef UNDERFOOT_BASE_YAML_SOURCE_H
#define UNDERFOOT_BASE_YAML_SOURCE_H

#include "underfoot/base/problems.h"

#include <yaml.h>

typedef struct Source {
    unsigned char *bytes; /* release with free() */
    size_t size;
    size_t unit;    /* 2 bytes in UTF-16, else 1 */
    int directives; /* at least as many as it has of %TAG, which libyaml reads in quadratic time */
} Source;

/* A copy with no blanks at the ends of its lines, where nobody can see them but YAML minds them. */
Source source_tidy(const void *bytes, size_t size);

/* Adds the problem that stopped the parser. */
void source_report(const Source *source, const yaml_parser_t *parser, const char *path, Problems *problems);

#endif
