#ifndef UNDERFOOT_BASE_COLOR_H
#define UNDERFOOT_BASE_COLOR_H

#include <stdint.h>

/* 0xRRGGBB. */
typedef uint32_t Color;

#endif
