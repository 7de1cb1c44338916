/* One contestant in a measurement. Read by C++ too. */
#ifndef UNDERFOOT_BENCHMARK_SIDE_H
#define UNDERFOOT_BENCHMARK_SIDE_H

#include <stddef.h>

typedef struct Side {
    void *state;
    void (*prepare)(void *state); /* optional, and not timed: before each run */
    void (*run)(void *state);
    void (*finish)(void *state); /* optional: after the last run */
} Side;

#define NO_PEER ((Side){NULL, NULL, NULL, NULL})

/* Each gives a peer's side, or NO_PEER in a build without that library. */
#ifdef HAVE_LIBTCOD
#define IF_LIBTCOD(side) (side)
#else
#define IF_LIBTCOD(side) NO_PEER
#endif

#ifdef HAVE_ENTT
#define IF_ENTT(side) (side)
#else
#define IF_ENTT(side) NO_PEER
#endif

#endif
