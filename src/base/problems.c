#include "underfoot/base/problems.h"

#include "underfoot/base/text.h"

enum {
    LONGEST_CAUSE = 1000
};

bool problems_are_full(const Problems *problems)
{
    return problems->count >= PROBLEMS_MAX;
}

__attribute__((format(printf, 4, 0))) static char *compose(const char *path, int line, const char *kind,
                                                           const char *format, va_list arguments)
{
    char cause[LONGEST_CAUSE];
    text_vprint(cause, sizeof cause, format, arguments);
    char *problem = line > 0 ? text_format("%s:%d: %s%s", path, line, kind, cause)
                             : text_format("%s: %s%s", path, kind, cause);
    text_make_printable(problem);
    return problem;
}

void problems_add(Problems *problems, const char *path, int line, const char *format, ...)
{
    if (problems == NULL || problems_are_full(problems)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *problem = compose(path, line, "", format, arguments);
    va_end(arguments);
    array_push(problems, problem);
}

void problems_warn(Problems *problems, const char *path, int line, const char *format, ...)
{
    if (problems == NULL || problems->warnings.count >= PROBLEMS_MAX) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *warning = compose(path, line, "warning: ", format, arguments);
    va_end(arguments);
    array_push(&problems->warnings, warning);
}

void problems_copy(Problems *to, const Problems *from)
{
    for (int i = 0; i < from->count && !problems_are_full(to); i++) {
        char *copy = text_format("%s", from->items[i]);
        array_push(to, copy);
    }
    for (int i = 0; i < from->warnings.count && to->warnings.count < PROBLEMS_MAX; i++) {
        char *copy = text_format("%s", from->warnings.items[i]);
        array_push(&to->warnings, copy);
    }
}

void problems_take_warnings(Problems *to, Problems *from)
{
    for (int i = 0; i < from->warnings.count; i++) {
        array_push(&to->warnings, from->warnings.items[i]);
    }
    array_free(&from->warnings);
}

void problems_print(const Problems *problems, FILE *stream)
{
    for (int i = 0; i < problems->warnings.count; i++) {
        fprintf(stream, "%s\n", problems->warnings.items[i]);
    }
    for (int i = 0; i < problems->count; i++) {
        fprintf(stream, "%s\n", problems->items[i]);
    }
}

void problems_free(Problems *problems)
{
    for (int i = 0; i < problems->warnings.count; i++) {
        free(problems->warnings.items[i]);
    }
    for (int i = 0; i < problems->count; i++) {
        free(problems->items[i]);
    }
    array_free(&problems->warnings);
    array_free(problems);
}
