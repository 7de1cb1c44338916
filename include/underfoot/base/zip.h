/* A zip as a folder. While it is open, file.h reads and lists all under its `root`, on any thread.
 *
 *     Zip *zip = zip_open("dragons.zip", &problems);
 *     file_read("dragons.zip/content/wyrm.yaml", 1, &bytes, &problems);
 *     zip_close(zip);
 *
 * Nothing is unpacked to the disk. Hidden files, and what macOS adds, are left out. If the zip's file is
 * replaced or removed, its paths lead nowhere until it is opened again. */
#ifndef UNDERFOOT_BASE_ZIP_H
#define UNDERFOOT_BASE_ZIP_H

#include "underfoot/base/file.h"

enum {
    ZIP_MAX_MIB = 256, /* packed, and unpacked */
    ZIP_MAX_ENTRIES = 20000,
    ZIP_MAX_NAME_BYTES = 512,
    ZIP_MAX_DEPTH = 16,
};

#define MACOS_LITTER "__MACOSX"

typedef struct Zip Zip;

/* By its first bytes, whatever its name. */
bool file_is_zip(const char *path);

/* Returns NULL after adding a problem, as for a zip that is past a limit or names a place outside itself. */
Zip *zip_open(const char *path, Problems *problems);

/* Its path with a separator at the end, without which it is still the file. */
const char *zip_root(const Zip *zip);

/* Safe on NULL. */
void zip_close(Zip *zip);

#endif
