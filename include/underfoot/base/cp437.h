/* Code page 437: the order of the glyphs in a sheet, and the letters of the names in an older zip. */
#ifndef UNDERFOOT_BASE_CP437_H
#define UNDERFOOT_BASE_CP437_H

#include <stdint.h>

uint32_t cp437_to_unicode(int glyph);

#endif
