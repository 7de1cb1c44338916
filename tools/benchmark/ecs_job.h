/* The work that both entity stores are given. Read by C++ too. */
#ifndef UNDERFOOT_BENCHMARK_ECS_JOB_H
#define UNDERFOOT_BENCHMARK_ECS_JOB_H

#include "side.h"

#include <stdint.h>

/* Each has the name and the size of a component of the game. Every entity has the first three. */
typedef struct Position {
    uint32_t x;
    uint32_t y;
} Position;

typedef struct Footprint {
    uint32_t width;
    uint32_t height;
    uint64_t rest[2];
} Footprint;

typedef struct Health {
    uint32_t current;
    uint32_t max;
} Health;

typedef struct WantsToMove {
    uint32_t count;
    uint32_t rest[10];
} WantsToMove;

typedef enum JobKind {
    JOB_CREATE,             /* one at a time, each with values of its own */
    JOB_CREATE_BULK,        /* all at once, zeroed */
    JOB_DESTROY,            /* in shuffled order */
    JOB_ITERATE,            /* add each Footprint's sides to its Position */
    JOB_ITERATE_FRAGMENTED, /* the same, with entity i given the tags that are the low bits of i */
    JOB_GET,                /* read each Position, in shuffled order */
    JOB_ADD_REMOVE,         /* give each a WantsToMove, then take them all away */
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
