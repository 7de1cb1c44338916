/* Files and folders, by UTF-8 path. What only reads works inside an open zip too: see zip.h.
 * A function that fails adds the cause to `problems`, which may be NULL where that does not matter. */
#ifndef UNDERFOOT_BASE_FILE_H
#define UNDERFOOT_BASE_FILE_H

#include "underfoot/base/path.h"
#include "underfoot/base/platform.h"
#include "underfoot/base/problems.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Bytes {
    unsigned char *data; /* followed by a zero; release with free() */
    size_t size;
} Bytes;

typedef ARRAY(char *) Paths;

/* Refuses, without reading it, a file of over `limit_mib` MiB. */
bool file_read(const char *path, int limit_mib, Bytes *bytes, Problems *problems);

/* Writes a temporary file, syncs it and renames it, so that `path` is always whole.
 * If that is a link, it stays one, and its target is written. */
bool file_write(const char *path, const void *data, size_t size, Problems *problems);

/* Makes the folders above the copy. */
bool file_copy(const char *from, const char *to, int limit_mib, Problems *problems);

/* For thousands of files, where waiting for the disk after each would take seconds. A crash may cut it short.
 */
bool file_copy_unsynced(const char *from, const char *to, int limit_mib, Problems *problems);

/* Removes the temporary files of writes that were cut short. Nothing may be writing to `path`. */
void file_sweep(const char *path);

/* Replaces any file at `to`. */
bool file_rename(const char *from, const char *to, Problems *problems);

/* Succeeds if there is no such file. */
bool file_remove(const char *path, Problems *problems);

/* Has one holder at a time, and ends with its program, however that ends. A zeroed one is not held. */
typedef struct FileLock {
    FILE *file;
} FileLock;

typedef enum LockResult {
    LOCK_HELD,
    LOCK_BUSY,
    LOCK_FAILED, /* with a problem added */
} LockResult;

/* Makes the file if need be, and never waits. */
LockResult file_lock(const char *path, FileLock *lock, Problems *problems);
void file_unlock(FileLock *lock);

PathInfo file_inspect(const char *path);

/* Changes whenever the file is written; 0 if there is none. */
uint64_t file_stamp(const char *path);

bool file_exists(const char *path);
bool folder_exists(const char *path);

/* The nearest one above `path` that exists, or else ".". The caller frees it. */
char *folder_above(const char *path);

/* Makes the folder, and any above it that are missing. */
bool folder_make(const char *path, Problems *problems);

/* The full paths of what is in a folder, sorted, without hidden files. Empty if it cannot be read. */
Paths folder_list(const char *path);

/* The same, with a warning if it is there but cannot be read. */
Paths folder_read(const char *path, Problems *problems);

/* The path of what has that name in a folder, in any letter case, or NULL. The caller frees it. */
char *folder_find(const char *path, const char *name);

/* Appends the .yaml and .yml files at any depth under a folder, sorted, and warns of what it cannot read.
 * A folder that several links lead to is read once. Fails on a loop of links. */
bool folder_find_yaml(const char *path, Paths *found, Problems *problems);

typedef bool PathTest(const char *path);

/* The same for the files that pass a test. */
bool folder_find_files(const char *path, PathTest *is_wanted, Paths *found, Problems *problems);

void paths_free(Paths *paths);

#endif
