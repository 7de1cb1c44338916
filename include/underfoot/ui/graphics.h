/* The gfx layer, for code that also uses the content layer. Each has a type named Size: here that of gfx, a
 * width and a height in pixels, is Extent. */
#ifndef UNDERFOOT_UI_GRAPHICS_H
#define UNDERFOOT_UI_GRAPHICS_H

#define Size Extent
#include "underfoot/gfx/draw.h"
#include "underfoot/gfx/font.h"
#include "underfoot/gfx/library.h"
#include "underfoot/gfx/workshop.h"
#undef Size

#endif
