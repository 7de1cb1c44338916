/* What the cases of the whole game share: its content, and a folder for the files that they write.
 * A fault here is no measurement, so it ends the program with a message. */
#ifndef UNDERFOOT_BENCHMARK_WORKBENCH_H
#define UNDERFOOT_BENCHMARK_WORKBENCH_H

#include "underfoot/sim/scenario.h"

typedef struct Workbench {
    char *assets;
    char *tilesets;
    char *folder;
    Content *content;
} Workbench;

Workbench workbench_open(void);

/* Removes the folder. Safe on a zeroed one. */
void workbench_close(Workbench *workbench);

/* Unless `is_done`, prints the problems and exits. */
void insist(bool is_done, const Problems *problems);

/* A square hall with the hero in the middle, and creatures strewn about. A tenth of them are large. */
typedef struct Hall {
    int side;
    int creatures;
    const char *keys;  /* of each creature, in YAML, beside its size and health */
    const char *decor; /* the symbols of the terrain on one cell in 25; pillars by default */
    int sight;         /* the hero's; 0 for the usual */
    bool is_walled_in; /* the hero is */
} Hall;

/* Writes it as a scenario file, in place of the one before. The caller frees the path. */
char *hall_write(const Workbench *workbench, Hall hall);

Scenario *workbench_load(const Workbench *workbench, const char *path);
Scenario *hall_open(const Workbench *workbench, Hall hall);

#endif
