/* Smooth, seeded noise, for whatever should vary from place to place and stay the same from frame to frame.
 */
#ifndef UNDERFOOT_GFX_NOISE_H
#define UNDERFOOT_GFX_NOISE_H

#include "underfoot/gfx/canvas.h"

/* From 0 to FULL. It rises and falls over about `scale` units. */
int noise_at(uint64_t seed, Point place, int scale);

/* Unrelated from one place to the next. */
uint64_t noise_hash(uint64_t seed, Point place);

#endif
