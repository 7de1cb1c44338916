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
typedef struct Problems {
    char **items; /* mistakes, for which something was refused */
    int count;
    int capacity;
    ARRAY(char *) warnings; /* of what was let through, but cannot work as its author meant */
} Problems;

/* A `line` of 0 means the whole file. With NULL for a list, it does nothing. */
void problems_add(Problems *problems, const char *path, int line, const char *format, ...) PRINTF_LIKE(4);

/* The same for a warning, which `count` leaves out. */
void problems_warn(Problems *problems, const char *path, int line, const char *format, ...) PRINTF_LIKE(4);

/* Adds a copy of each mistake and warning. */
void problems_copy(Problems *to, const Problems *from);

/* Leaves `from` with its mistakes alone. */
void problems_take_warnings(Problems *to, Problems *from);

/* A full list takes no more, so a reader may as well stop. */
bool problems_are_full(const Problems *problems);

/* Warnings first, so that the mistakes are the last thing seen. */
void problems_print(const Problems *problems, FILE *stream);
void problems_free(Problems *problems);

#endif
