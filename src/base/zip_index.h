/* The list of a zip's files, which ends it. PhysicsFS takes that list on trust and its names byte for byte,
 * so it is given another, which has been checked and has each name in one form. */
#ifndef UNDERFOOT_BASE_ZIP_INDEX_H
#define UNDERFOOT_BASE_ZIP_INDEX_H

#include "underfoot/base/zip.h"

typedef struct ZipEntry {
    char *name; /* in UTF-8, with '/' between its folders */
    uint32_t checksum;
    uint64_t size;
    uint64_t packed_size;
    uint64_t offset;
    size_t record; /* where the zip's own list has it */
} ZipEntry;

typedef ARRAY(ZipEntry) ZipIndex;

/* Lists the files that are of any use. Returns false after adding a problem. Free it either way. */
bool zip_index_read(const char *path, Bytes zip, ZipIndex *index, Problems *problems);

/* Adds it to the end of the zip that it was read from, where it hides the zip's own. */
void zip_index_append(const ZipIndex *index, Bytes *zip);

void zip_index_free(ZipIndex *index);

#endif
