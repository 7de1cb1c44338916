/* Curves from a share of the time, 0 to 1, to a share of the way. */
#ifndef UNDERFOOT_UI_MOTION_EASING_H
#define UNDERFOOT_UI_MOTION_EASING_H

#include <math.h>

static inline float share_clamp(float share)
{
    return fminf(1, fmaxf(0, share));
}

static inline float ease_in(float share)
{
    return share * share;
}

static inline float ease_out(float share)
{
    return share * (2 - share);
}

static inline float ease_out_hard(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/* Up to 1 at the middle, and down again, as a thing that is thrown. */
static inline float ease_arch(float share)
{
    return 4 * share * (1 - share);
}

/* 1, until it falls to 0 over the last `part` of the time. */
static inline float fade_in_last(float share, float part)
{
    return share_clamp((1 - share) / part);
}

#endif
