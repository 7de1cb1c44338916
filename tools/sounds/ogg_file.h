/* Writes a track as Ogg Vorbis. The same track always gives the same bytes. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_OGG_FILE_H
#define UNDERFOOT_TOOLS_SOUNDS_OGG_FILE_H

#include "track.h"

#include "underfoot/base/problems.h"

/* `channels` is 1 for the left side alone. `quality` is the encoder's, from -0.1 to 1. */
bool ogg_file_write(const char *path, const Track *track, int channels, float quality, Problems *problems);

#endif
