/* The fewest turns in which each trial has been solved. Each has a file of its own, so that damage to one, or
 * a second copy of the game, loses no other. */
#ifndef UNDERFOOT_STORE_BESTS_H
#define UNDERFOOT_STORE_BESTS_H

#include "underfoot/base/problems.h"

/* A trial's `id` is the name of its file, with no folder. */

/* 0 if it is unsolved, or after adding a problem. */
int best_read(const char *data, const char *id, Problems *problems);

/* Leaves a better one as it is. Returns false after adding a problem. */
bool best_write(const char *data, const char *id, int turns, Problems *problems);

/* Of the trials that have one, without reading any. */
int bests_count(const char *data);

#endif
