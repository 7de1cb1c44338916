/* How much more a frame may do toward pictures that can wait for the next. Work is estimated, never timed, so
 * that a frame is the same on every machine. A unit is about a microsecond at 1920x1080. */
#ifndef UNDERFOOT_GFX_DRAW_BUDGET_H
#define UNDERFOOT_GFX_DRAW_BUDGET_H

#include <stdbool.h>

/* A zeroed Budget has no limit. */
typedef struct Budget {
    bool is_limited;
    int left;
} Budget;

static inline bool budget_is_spent(const Budget *budget)
{
    return budget->is_limited && budget->left <= 0;
}

static inline void budget_spend(Budget *budget, int work)
{
    budget->left -= budget->is_limited && budget->left > 0 ? work : 0;
}

#endif
