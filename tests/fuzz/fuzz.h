/* What the fuzz targets share. Each target is linked with libFuzzer, or with replay.c as an ordinary test. */
#ifndef UNDERFOOT_TESTS_FUZZ_FUZZ_H
#define UNDERFOOT_TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Writes a file, by a path such as "content/all.yaml", under a folder of this program's own.
 * The caller frees the full path. */
char *fuzz_file(const char *name, const void *data, size_t size);

#endif
