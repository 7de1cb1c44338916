/* Bytes in memory, for PhysicsFS to read. Its own PHYSFS_mountMemory leaks in version 3.0. */
#ifndef UNDERFOOT_BASE_ZIP_STREAM_H
#define UNDERFOOT_BASE_ZIP_STREAM_H

#include "underfoot/base/file.h"

#include <physfs.h>

/* Takes the bytes over. Its duplicates borrow them, and PhysicsFS ends no mount while it has one. */
PHYSFS_Io *zip_stream_create(Bytes bytes);

#endif
