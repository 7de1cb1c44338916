/* Makes zips, sound and unsound, as other programs would. */
#ifndef UNDERFOOT_TESTS_SUPPORT_ZIP_WRITER_H
#define UNDERFOOT_TESTS_SUPPORT_ZIP_WRITER_H

#include "underfoot/base/file.h"

typedef struct Zipped {
    const char *name;
    const char *text;
    /* As the zip's list states them, if they are not 0. */
    uint32_t size;
    uint32_t checksum;
    unsigned mode;
    unsigned flags;
    unsigned method;
} Zipped;

/* The files end with {0}, and are stored as they are. Returns the zip's path, which the caller frees. */
char *write_zip(const char *folder, const char *name, const Zipped *files);

#endif
