#include "underfoot/base/path.h"

#include "underfoot/base/platform.h"
#include "underfoot/base/text.h"

#include <stdlib.h>
#include <string.h>

char *path_join(const char *folder, const char *name)
{
    return text_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !platform_is_separator(name[-1])) {
        name--;
    }
    return name;
}

char *path_folder(const char *path)
{
    return text_format("%.*s", (int)(path_name(path) - path), path);
}

char *path_trim(const char *path)
{
    int length = (int)strlen(path);
    while (length > 1 && platform_is_separator(path[length - 1])) {
        length--;
    }
    return text_format("%.*s", length, path);
}

bool path_is_yaml(const char *path)
{
    return text_ends_with(path, ".yaml") || text_ends_with(path, ".yml");
}

bool path_is_any(const char *path)
{
    (void)path;
    return true;
}

char *path_beside_program(const char *name)
{
    char *program = platform_program_path();
    char *folder = path_folder(program != NULL ? program : "");
    char *path = text_format("%s%s", folder, name);
    free(folder);
    free(program);
    return path;
}
