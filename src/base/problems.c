#include "underfoot/base/problems.h"

#include "underfoot/base/text.h"

enum {
    LONGEST_CAUSE = 1000
};

bool problems_are_full(const Problems *problems)
{
    return problems->count >= PROBLEMS_MAX;
}

void problems_add(Problems *problems, const char *path, int line, const char *format, ...)
{
    if (problems == NULL || problems_are_full(problems)) {
        return;
    }
    char cause[LONGEST_CAUSE];
    va_list arguments;
    va_start(arguments, format);
    text_vprint(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char *problem =
        line > 0 ? text_format("%s:%d: %s", path, line, cause) : text_format("%s: %s", path, cause);
    text_make_printable(problem);
    array_push(problems, problem);
}

void problems_print(const Problems *problems, FILE *stream)
{
    for (int i = 0; i < problems->count; i++) {
        fprintf(stream, "%s\n", problems->items[i]);
    }
}

void problems_free(Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        free(problems->items[i]);
    }
    array_free(problems);
}
