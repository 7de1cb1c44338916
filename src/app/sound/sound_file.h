/* Checks a WAV or Ogg Vorbis file by its headers, before anything is decoded. */
#ifndef UNDERFOOT_APP_SOUND_SOUND_FILE_H
#define UNDERFOOT_APP_SOUND_SOUND_FILE_H

#include "underfoot/base/problems.h"
#include "underfoot/store/settings.h"

#include <SDL.h>

/* Returns false after adding a problem: it is damaged, or would take too much memory to play there. */
bool sound_file_check(const char *path, SoundChannel channel, Problems *problems);

/* NULL if it cannot be read. */
SDL_RWops *sound_file_open(const char *path);

#endif
