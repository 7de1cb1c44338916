/* What tests of scenarios share. */
#ifndef UNDERFOOT_TESTS_SIM_SCENES_H
#define UNDERFOOT_TESTS_SIM_SCENES_H

#include "support/test.h"

#include "underfoot/sim/scenario.h"

/* A group's setup and teardown, whose state is the shipped content. */
int scenes_load_content(void **state);
int scenes_free_content(void **state);

#endif
