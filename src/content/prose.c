#include "prose.h"

#include <ctype.h>

void prose_add(Prose *prose, bool applies, const char *format, ...)
{
    if (!applies) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *words = text_vformat(format, arguments);
    va_end(arguments);
    char *text = prose->description.text;
    text_append(text, sizeof(Description), "%s%s", text[0] == '\0' ? "" : prose->separator, words);
    free(words);
}

Description capitalize(const char *text)
{
    Description capitalized;
    text_print(capitalized.text, sizeof capitalized.text, "%s", text);
    capitalized.text[0] = (char)toupper((unsigned char)text[0]);
    return capitalized;
}
