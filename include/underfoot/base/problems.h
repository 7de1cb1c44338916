/* What is wrong with a user's files, gathered so that all of it can be shown at once.
 * A zeroed list is empty and ready to use. */
#ifndef UNDERFOOT_BASE_PROBLEMS_H
#define UNDERFOOT_BASE_PROBLEMS_H

#include "underfoot/base/array.h"
#include "underfoot/base/macros.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    PROBLEMS_MAX = 1000
};

/* Each item reads "path:line: cause". */
typedef ARRAY(char *) Problems;

/* A `line` of 0 means the whole file. With NULL for a list, it does nothing. */
void problems_add(Problems *problems, const char *path, int line, const char *format, ...) PRINTF_LIKE(4);

/* A full list takes no more, so a reader may as well stop. */
bool problems_are_full(const Problems *problems);

void problems_print(const Problems *problems, FILE *stream);
void problems_free(Problems *problems);

#endif
