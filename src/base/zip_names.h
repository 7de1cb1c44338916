/* The names of the files in a zip, as each system writes them. */
#ifndef UNDERFOOT_BASE_ZIP_NAMES_H
#define UNDERFOOT_BASE_ZIP_NAMES_H

#include "underfoot/base/zip.h"

/* In UTF-8, with one '/' between its folders, and no "./". The caller frees it. */
char *zip_name_decode(const char *bytes, size_t size);

/* Adds a problem, and returns false, if it leads outside the zip or is past a limit. */
bool zip_name_check(const char *path, const char *name, Problems *problems);

/* Whether it is a file, and neither hidden nor left there by the system. */
bool zip_name_is_of_use(const char *name);

/* The file, and those of its folders that the name before it does not have. */
int zip_name_count_new(const char *name, const char *before);

#endif
