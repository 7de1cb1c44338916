/* Reads a sound effect's file, and refuses one that would take much memory to play. */
#ifndef UNDERFOOT_APP_SOUND_FILE_H
#define UNDERFOOT_APP_SOUND_FILE_H

#include "underfoot/base/file.h"

/* The file's bytes. There are none if it is missing, or after adding a problem. */
Bytes sound_file_read(const char *path, Problems *problems);

#endif
