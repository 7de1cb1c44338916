#include "underfoot/base/file.h"

#include "zip_paths.h"

#include "underfoot/base/platform.h"
#include "underfoot/base/text.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reports what errno says. */
static bool fail(Problems *problems, const char *path, const char *verb)
{
    problems_add(problems, path, 0, "cannot %s it: %s", verb, platform_error_text(errno));
    return false;
}

static FILE *open_patiently(const char *path, const char *mode)
{
    FILE *file = NULL;
    for (int tries = 1; (file = fopen(path, mode)) == NULL && platform_wait_for_file(tries); tries++) {
    }
    return file;
}

static bool rename_patiently(const char *from, const char *to)
{
    bool is_done = false;
    for (int tries = 1; !(is_done = platform_rename(from, to)) && platform_wait_for_file(tries); tries++) {
    }
    return is_done;
}

static bool remove_patiently(const char *path)
{
    bool is_done = false;
    for (int tries = 1; !(is_done = remove(path) == 0) && platform_wait_for_file(tries); tries++) {
    }
    return is_done;
}

static bool read_open_file(FILE *file, size_t limit, Bytes *bytes)
{
    /* A pipe does not know its size, so read until the end. */
    size_t capacity = 0;
    *bytes = (Bytes){0};
    do {
        capacity = capacity * 4 + BUFSIZ;
        capacity = capacity > limit ? limit + 1 : capacity;
        bytes->data = mem_resize(bytes->data, capacity + 1, 1);
        bytes->size += fread(bytes->data + bytes->size, 1, capacity - bytes->size, file);
    } while (bytes->size == capacity && bytes->size <= limit);
    bytes->data[bytes->size] = 0;
    return ferror(file) == 0;
}

/* Of a file that is known to be over the limit, it reads only the size. */
static bool read_plain(const char *path, size_t limit, Bytes *bytes, Problems *problems)
{
    FILE *file = open_patiently(path, "rb");
    if (file == NULL) {
        return fail(problems, path, "read");
    }
    struct stat info;
    bytes->size = fstat(fileno(file), &info) == 0 && (uint64_t)info.st_size > limit ? limit + 1 : 0;
    const bool whole =
        bytes->size > limit || read_open_file(file, limit, bytes) || fail(problems, path, "read");
    fclose(file);
    return whole;
}

bool file_read(const char *path, int limit_mib, Bytes *bytes, Problems *problems)
{
    const size_t limit = (size_t)limit_mib << 20;
    *bytes = (Bytes){0};
    const bool is_zipped = zip_inspect(path).kind == PATH_IS_FILE;
    bool whole = (is_zipped ? zip_read : read_plain)(path, limit, bytes, problems);
    if (bytes->size > limit) {
        problems_add(problems, path, 0, "the file is larger than the limit of %d MiB", limit_mib);
        whole = false;
    }
    if (!whole) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return whole;
}

static bool write_whole(const char *path, const void *data, size_t size, bool must_sync)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool written =
        fwrite(data, 1, size, file) == size && fflush(file) == 0 && (!must_sync || platform_sync(file));
    const int cause = errno;
    const bool is_closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return written && is_closed;
}

bool file_write(const char *path, const void *data, size_t size, Problems *problems)
{
    /* Renaming over a link would put a plain file in its place. */
    char *real = platform_resolve(path);
    /* Hidden from folder_list, and named so that two copies of a program cannot share it. */
    const char *name = path_name(real);
    char *temporary = text_format("%.*s.%s.%ld", (int)(name - real), real, name, (long)getpid());
    const bool written = write_whole(temporary, data, size, true) && rename_patiently(temporary, real);
    if (!written) {
        fail(problems, path, "write");
        remove(temporary);
    }
    free(temporary);
    free(real);
    return written;
}

typedef bool Writer(const char *path, const void *data, size_t size, Problems *problems);

static bool write_unsynced(const char *path, const void *data, size_t size, Problems *problems)
{
    return write_whole(path, data, size, false) || fail(problems, path, "write");
}

static bool copy_with(Writer *writer, const char *from, const char *to, int limit_mib, Problems *problems)
{
    char *folder = path_folder(to);
    Bytes bytes;
    const bool is_copied = file_read(from, limit_mib, &bytes, problems) && folder_make(folder, problems) &&
                           writer(to, bytes.data, bytes.size, problems);
    free(bytes.data);
    free(folder);
    return is_copied;
}

bool file_copy(const char *from, const char *to, int limit_mib, Problems *problems)
{
    return copy_with(file_write, from, to, limit_mib, problems);
}

bool file_copy_unsynced(const char *from, const char *to, int limit_mib, Problems *problems)
{
    return copy_with(write_unsynced, from, to, limit_mib, problems);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Those whose names start with `prefix` or, if that is NULL, all that are not hidden. */
static Paths list_entries(const char *path, const char *prefix, Problems *problems)
{
    Paths paths = {0};
    DIR *folder = opendir(path);
    if (folder == NULL) {
        if (errno != ENOENT && errno != ENOTDIR) {
            problems_warn(problems, path, 0, "cannot read this folder, so it is left out: %s",
                          strerror(errno));
        }
        return paths;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (prefix != NULL ? strncmp(entry->d_name, prefix, strlen(prefix)) == 0 : entry->d_name[0] != '.') {
            char *inner = path_join(path, entry->d_name);
            array_push(&paths, inner);
        }
    }
    closedir(folder);
    array_sort(&paths, compare_paths);
    return paths;
}

void file_sweep(const char *path)
{
    const char *name = path_name(path);
    char *parent = text_format("%.*s.", (int)(name - path), path);
    char *prefix = text_format(".%s.", name);
    Paths paths = list_entries(parent, prefix, NULL);
    for (int i = 0; i < paths.count; i++) {
        remove(paths.items[i]);
    }
    paths_free(&paths);
    free(prefix);
    free(parent);
}

bool file_rename(const char *from, const char *to, Problems *problems)
{
    return rename_patiently(from, to) || fail(problems, from, "rename");
}

bool file_remove(const char *path, Problems *problems)
{
    return !file_exists(path) || remove_patiently(path) || fail(problems, path, "remove");
}

LockResult file_lock(const char *path, FileLock *lock, Problems *problems)
{
    lock->file = platform_lock(path);
    if (lock->file != NULL) {
        return LOCK_HELD;
    }
    if (errno == EWOULDBLOCK) {
        return LOCK_BUSY;
    }
    fail(problems, path, "lock");
    return LOCK_FAILED;
}

void file_unlock(FileLock *lock)
{
    if (lock->file != NULL) {
        fclose(lock->file);
    }
    lock->file = NULL;
}

PathInfo file_inspect(const char *path)
{
    const PathInfo zipped = zip_inspect(path);
    return zipped.kind != PATH_IS_MISSING ? zipped : platform_inspect(path);
}

uint64_t file_stamp(const char *path)
{
    const PathInfo info = file_inspect(path);
    return info.kind == PATH_IS_MISSING ? 0 : info.stamp | 1U;
}

bool file_exists(const char *path)
{
    return file_inspect(path).kind == PATH_IS_FILE;
}

bool folder_exists(const char *path)
{
    return file_inspect(path).kind == PATH_IS_FOLDER;
}

/* Another program may be making it too. */
static bool make_one_folder(const char *path, Problems *problems)
{
    if (platform_make_folder(path)) {
        return true;
    }
    const int cause = errno;
    const bool is_there = folder_exists(path);
    errno = cause;
    return is_there || fail(problems, path, "make");
}

bool folder_make(const char *path, Problems *problems)
{
    if (path[0] == '\0' || folder_exists(path)) {
        return true;
    }
    char *folder = path_trim(path);
    char *above = path_folder(folder);
    const bool is_top = strlen(above) == strlen(folder);
    const bool made = (is_top || folder_make(above, problems)) && make_one_folder(folder, problems);
    free(above);
    free(folder);
    return made;
}

char *folder_above(const char *path)
{
    char *trimmed = path_trim(path);
    char *folder = path_folder(trimmed);
    const bool is_top = folder[0] == '\0' || strlen(folder) == strlen(trimmed);
    free(trimmed);
    if (!is_top && folder_exists(folder)) {
        return folder;
    }
    char *above = is_top ? text_format(".") : folder_above(folder);
    free(folder);
    return above;
}

Paths folder_list(const char *path)
{
    return folder_read(path, NULL);
}

Paths folder_read(const char *path, Problems *problems)
{
    if (zip_inspect(path).kind != PATH_IS_FOLDER) {
        return list_entries(path, NULL, problems);
    }
    Paths paths = zip_list(path);
    array_sort(&paths, compare_paths);
    return paths;
}

char *folder_find(const char *path, const char *name)
{
    Paths paths = folder_list(path);
    char *found = NULL;
    for (int i = 0; i < paths.count && found == NULL; i++) {
        found = text_same(path_name(paths.items[i]), name) ? text_format("%s", paths.items[i]) : NULL;
    }
    paths_free(&paths);
    return found;
}

void paths_free(Paths *paths)
{
    for (int i = 0; i < paths->count; i++) {
        free(paths->items[i]);
    }
    array_free(paths);
}
