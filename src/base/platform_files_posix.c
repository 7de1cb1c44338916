/* The part of platform.h that a page has in common with Unix. */
#include "underfoot/base/platform.h"

#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool platform_is_separator(char character)
{
    return character == '/';
}

PathInfo platform_inspect(const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0) {
        return (PathInfo){.kind = PATH_IS_MISSING};
    }
    const uint64_t time = hash_u64((uint64_t)info.st_mtim.tv_sec, (uint64_t)info.st_mtim.tv_nsec);
    PathInfo found = {PATH_IS_OTHER, hash_u64(hash_u64(time, (uint64_t)info.st_size), info.st_ino)};
    if (S_ISREG(info.st_mode)) {
        found.kind = PATH_IS_FILE;
    } else if (S_ISDIR(info.st_mode)) {
        found.kind = PATH_IS_FOLDER;
    }
    return found;
}

char *platform_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    if (real != NULL) {
        return real;
    }
    /* A loop of links fails with another error, so this ends. */
    char target[PATH_MAX] = "";
    if (errno != ENOENT || readlink(path, target, sizeof target - 1) < 0) {
        return text_format("%s", path);
    }
    const char *slash = target[0] == '/' ? NULL : strrchr(path, '/');
    char *next = text_format("%.*s%s", slash != NULL ? (int)(slash + 1 - path) : 0, path, target);
    real = platform_resolve(next);
    free(next);
    return real;
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool platform_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool platform_wait_for_file(int tries)
{
    /* An open file stands in nobody's way. */
    (void)tries;
    return false;
}

bool platform_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}
