/* How much more a frame may do toward pictures that can wait for the next. Work is estimated, never timed, so
 * that a frame is the same on every machine. A unit is about a microsecond at 1920x1080. */
#ifndef UNDERFOOT_GFX_DRAW_RATION_H
#define UNDERFOOT_GFX_DRAW_RATION_H

#include <stdbool.h>

/* A zeroed Ration has no limit. */
typedef struct Ration {
    bool is_limited;
    int left;
} Ration;

static inline bool ration_is_spent(const Ration *ration)
{
    return ration->is_limited && ration->left <= 0;
}

static inline void ration_spend(Ration *ration, int work)
{
    ration->left -= ration->is_limited && ration->left > 0 ? work : 0;
}

#endif
