/* Small helpers that C lacks. */
#ifndef UNDERFOOT_BASE_MACROS_H
#define UNDERFOOT_BASE_MACROS_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check the arguments of a function that works like printf. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* Rounds toward minus infinity. `divisor` is positive. */
static inline int int_divide_down(int value, int divisor)
{
    return (value >= 0 ? value : value - divisor + 1) / divisor;
}

/* The remainder of that division, which is never negative. */
static inline int int_wrap(int value, int divisor)
{
    return value - int_divide_down(value, divisor) * divisor;
}

/* -1, 0 or 1, as qsort wants it. */
static inline int int_compare(int a, int b)
{
    return (a > b) - (a < b);
}

#endif
