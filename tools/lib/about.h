/* What the programs in tools/ say of themselves. */
#ifndef UNDERFOOT_TOOLS_LIB_ABOUT_H
#define UNDERFOOT_TOOLS_LIB_ABOUT_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Answers --help or --version, and returns whether that was the one argument. */
static inline bool about_answer(const char *name, const char *usage, int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        printf("%s %s\n", name, UNDERFOOT_VERSION);
    } else if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(usage, stdout);
    } else {
        return false;
    }
    return true;
}

#endif
