#include "underfoot/base/phrase.h"

#include "underfoot/base/text.h"

#include <assert.h>
#include <string.h>

static const PhraseGap *find_gap(const PhraseGap *gaps, const char *name, size_t length)
{
    while (gaps->name != NULL && (strlen(gaps->name) != length || strncmp(gaps->name, name, length) != 0)) {
        gaps++;
    }
    assert(gaps->name != NULL);
    return gaps;
}

void phrase_append(char *buffer, size_t size, const char *phrase, const PhraseGap *gaps)
{
    for (const char *open = strchr(phrase, '{'); open != NULL; open = strchr(phrase, '{')) {
        const size_t length = strcspn(open + 1, "}");
        const PhraseGap *gap = find_gap(gaps, open + 1, length);
        text_append(buffer, size, "%.*s", (int)(open - phrase), phrase);
        if (gap->text != NULL) {
            text_append(buffer, size, "%s", gap->text);
        } else {
            text_append(buffer, size, "%d", gap->number);
        }
        phrase = open + length + 2;
    }
    text_append(buffer, size, "%s", phrase);
}
