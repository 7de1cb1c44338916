/* A font's file as a stream. FreeType reads a few bytes here and a few there, thousands of times for one
 * screen of text, so the stream keeps the latest blocks and asks the system only for others. */
#ifndef UNDERFOOT_GFX_TEXT_FONT_FILE_H
#define UNDERFOOT_GFX_TEXT_FONT_FILE_H

#include <SDL_rwops.h>

/* NULL on failure, which SDL_GetError explains. Close it with SDL_RWclose. */
SDL_RWops *font_file_open(const char *path);

#endif
