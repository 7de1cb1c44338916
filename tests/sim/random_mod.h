/* Writes mods at random, each of which should load. */
#ifndef UNDERFOOT_TESTS_SIM_RANDOM_MOD_H
#define UNDERFOOT_TESTS_SIM_RANDOM_MOD_H

#include "support/test.h"

#include "underfoot/base/rng.h"

enum {
    MOD_KINDS = 4
};

/* It has that many each of creatures, props, items and statuses: `beast0`, `prop0`, `item0`, `status0`... */
void random_mod_write(const char *folder, Rng *rng);

#endif
