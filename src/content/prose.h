/* A description in the making: rules one to a line, or the parts of one phrase. */
#ifndef UNDERFOOT_CONTENT_PROSE_H
#define UNDERFOOT_CONTENT_PROSE_H

#include "underfoot/base/text.h"
#include "underfoot/content/describe.h"

typedef struct Prose {
    const char *separator;
    Description description;
} Prose;

/* Adds the words if they apply. */
void prose_add(Prose *prose, bool applies, const char *format, ...) PRINTF_LIKE(3);

Description capitalize(const char *text);

#endif
