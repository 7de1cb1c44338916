/* The work that both entity stores are given. Read by C++ too. */
#ifndef UNDERFOOT_BENCHMARK_ECS_JOB_H
#define UNDERFOOT_BENCHMARK_ECS_JOB_H

#include "side.h"

#include <stdint.h>

/* Every entity has a Place, a Pace and a Pulse. */
typedef struct Place {
    uint32_t x;
    uint32_t y;
} Place;

typedef struct Pace {
    uint32_t x;
    uint32_t y;
} Pace;

typedef struct Pulse {
    uint32_t current;
    uint32_t max;
} Pulse;

typedef struct Plan {
    uint64_t target;
} Plan;

typedef enum JobKind {
    JOB_CREATE,             /* one at a time, each with values of its own */
    JOB_CREATE_BULK,        /* all at once, zeroed */
    JOB_DESTROY,            /* in shuffled order */
    JOB_ITERATE,            /* add each Pace to its Place */
    JOB_ITERATE_FRAGMENTED, /* the same, with entity i given the tags that are the low bits of i */
    JOB_GET,                /* read each Place, in shuffled order */
    JOB_ADD_REMOVE,         /* give each a Plan, then take them all away */
} JobKind;

enum {
    FRAGMENT_TAGS = 5
};

typedef struct EcsJob {
    JobKind kind;
    int count;
    int passes; /* more than one where a pass is too short to time */
    const int *shuffled;
} EcsJob;

Side entt_side(const EcsJob *job);

#endif
