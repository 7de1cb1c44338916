/* Eight floors over many seeds, generated once for a group of tests. */
#ifndef UNDERFOOT_TESTS_MAPGEN_SAMPLE_H
#define UNDERFOOT_TESTS_MAPGEN_SAMPLE_H

#include "underfoot/mapgen/layout.h"

enum {
    FLOORS = 8,
    SEEDS = 40,
};

typedef struct Sample {
    Content *content;
    Layout layouts[FLOORS][SEEDS];
} Sample;

/* Takes the content over. */
Sample *sample_create(Content *content);

/* Both take the state of a group of tests, which holds a sample. */
int free_sample(void **state);
void check_floors(void **state, int first, int last, void (*check)(const Layout *));

#endif
