/* What file.c needs of the zips that are open. */
#ifndef UNDERFOOT_BASE_ZIP_PATHS_H
#define UNDERFOOT_BASE_ZIP_PATHS_H

#include "underfoot/base/file.h"

/* A path that leads into no open zip is missing. */
PathInfo zip_inspect(const char *path);

/* Of a file that is over the limit, it reads only the size. */
bool zip_read(const char *path, size_t limit, Bytes *bytes, Problems *problems);

Paths zip_list(const char *path);

/* Has paths under a file with that stamp lead into the bytes, which it takes over. Returns the name
 * to end it by, or NULL after adding a problem. */
char *zip_mount(const char *path, uint64_t stamp, Bytes bytes, Problems *problems);

/* Frees the name. If another thread is just then reading a file of it, the mount stays. */
void zip_unmount(char *name);

#endif
