/* The envelope of every file that the game writes for itself: JSON in gzip, whose checksums cover it, with
 * its format and version named at the top. */
#ifndef UNDERFOOT_STORE_GZIP_JSON_H
#define UNDERFOOT_STORE_GZIP_JSON_H

#include "json.h"

#include "underfoot/base/file.h"
#include "underfoot/store/results.h"

enum {
    /* Both are above what a floor that is full to its last cell needs. */
    STORED_MAX_MIB = 24, /* before and after unpacking */
    STORED_MAX_VALUES = 2500000,
};

typedef struct StoredFormat {
    const char *name;
    int version; /* that is written; any earlier one can be read */
} StoredFormat;

/* An object for the caller to add to. */
cJSON *gzip_json_create(StoredFormat format);

/* Deletes `root`. Fails, adding a problem, on what would be too large to read back. */
bool gzip_json_encode(const char *path, cJSON *root, Bytes *bytes, Problems *problems);

/* Sets `root`, which the caller deletes, or adds a problem. */
LoadResult gzip_json_decode(const char *path, Bytes bytes, StoredFormat format, cJSON **root,
                            Problems *problems);

/* Adds a problem, and returns LOAD_DAMAGED. */
LoadResult gzip_json_damaged(const char *path, const char *why, Problems *problems);

/* Adds the problem, if there is one, of a file whose values have been read. */
LoadResult gzip_json_result(const JsonReader *reader, const char *path, Problems *problems);

/* Any text as a gzip file. */
Bytes gzip_json_pack(const void *text, size_t size);

/* A file that is there but cannot be read just now may well be whole, and so is refused, not damaged. */
LoadResult gzip_json_read(const char *path, Bytes *bytes, Problems *problems);

#endif
