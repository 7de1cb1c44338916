/* Sentences with named gaps, such as "{subject} takes {amount}.". */
#ifndef UNDERFOOT_BASE_PHRASE_H
#define UNDERFOOT_BASE_PHRASE_H

#include <stddef.h>

typedef struct PhraseGap {
    const char *name;
    const char *text; /* NULL to use `number` */
    int number;
} PhraseGap;

/* Appends the phrase with its gaps filled. `gaps` ends with {0}, and must hold each that the phrase names.
 * What fills a gap is never searched for more. */
void phrase_append(char *buffer, size_t size, const char *phrase, const PhraseGap *gaps);

/* "s", unless the count is 1. */
static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

#endif
