#include "zip_names.h"

#include "underfoot/base/cp437.h"
#include "underfoot/base/text.h"

#include <ctype.h>

/* A zip can say that a name is UTF-8, but macOS does not, and a name in CP437 is never valid as UTF-8 in
 * practice. */
static char *to_utf8(const char *bytes, size_t size)
{
    char *name = text_format("%.*s", (int)size, bytes);
    if (text_is_printable(name)) {
        return name;
    }
    TextBuffer decoded = {0};
    for (const char *c = name; *c != '\0'; c++) {
        text_add_character(&decoded, cp437_to_unicode((unsigned char)*c));
    }
    free(name);
    return decoded.text;
}

static bool is_separator(char character)
{
    return character == '/' || character == '\\';
}

char *zip_name_decode(const char *bytes, size_t size)
{
    char *name = to_utf8(bytes, size);
    char *end = name;
    for (const char *c = name; *c != '\0'; c++) {
        const bool starts_part = end == name || end[-1] == '/';
        if (starts_part && c[0] == '.' && is_separator(c[1])) {
            c++;
        } else if (!starts_part || !is_separator(*c) || c == name) {
            *end++ = (char)(is_separator(*c) ? '/' : *c);
        }
    }
    *end = '\0';
    return name;
}

static int count_parts(const char *name)
{
    int parts = 1;
    for (; *name != '\0'; name++) {
        parts += *name == '/';
    }
    return parts;
}

/* Whether a folder or the file starts with `start`. A part is matched whole if that ends with a '/'. */
static bool has_part(const char *name, const char *start)
{
    char *padded = text_format("/%s/", name);
    char *wanted = text_format("/%s", start);
    const bool is_there = strstr(padded, wanted) != NULL;
    free(wanted);
    free(padded);
    return is_there;
}

static bool escapes(const char *name)
{
    return name[0] == '/' || (isalpha((unsigned char)name[0]) && name[1] == ':') || has_part(name, "../");
}

bool zip_name_check(const char *path, const char *name, Problems *problems)
{
    if (escapes(name)) {
        problems_add(problems, path, 0, "'%.100s' leads outside the zip", name);
    } else if (strlen(name) > ZIP_MAX_NAME_BYTES || count_parts(name) > ZIP_MAX_DEPTH) {
        problems_add(problems, path, 0, "'%.100s' is past the limit of %d bytes or %d levels in a name", name,
                     ZIP_MAX_NAME_BYTES, ZIP_MAX_DEPTH);
    } else {
        return true;
    }
    return false;
}

bool zip_name_is_of_use(const char *name)
{
    /* PhysicsFS takes no path with a colon, and Windows no file. */
    return name[0] != '\0' && !text_ends_with(name, "/") && strchr(name, ':') == NULL &&
           !has_part(name, ".") && !has_part(name, MACOS_LITTER "/");
}

int zip_name_count_new(const char *name, const char *before)
{
    size_t shared = 0;
    while (name[shared] != '\0' && name[shared] == before[shared]) {
        shared++;
    }
    return count_parts(name + shared);
}
