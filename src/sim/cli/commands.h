/* The commands of underfoot-sim. Each returns the program's exit status. */
#ifndef UNDERFOOT_SIM_CLI_COMMANDS_H
#define UNDERFOOT_SIM_CLI_COMMANDS_H

#include "underfoot/content/content.h"

typedef enum Status {
    STATUS_OK,
    STATUS_FAILED,
    STATUS_USAGE,
} Status;

typedef struct Arguments {
    const char *assets;
    const char *mods[MODS_MAX];
    int mod_count;
    const char *junit; /* NULL for no report */
    bool trace;
    bool forecast;
    bool check;
    bool steps;
    const char *record; /* NULL for no scenario */
    bool draws_relics;
    bool all;
    const char *bot;  /* NULL if none is named */
    const char *hero; /* likewise */
    int rung;
    uint64_t seed;
    uint64_t last_seed;
    int floor;
    bool names_floor;
    const char *kind; /* of floor; NULL if none is named */
    char *const *paths;
    int path_count;
} Arguments;

typedef Status SimCommand(const Content *content, const Arguments *arguments);

SimCommand command_run;
SimCommand command_floor;
SimCommand command_picture;
SimCommand command_play;
SimCommand command_show;
SimCommand command_check;
SimCommand command_solve;

/* Says what is wrong on standard error, and returns STATUS_USAGE. */
Status usage_error(const char *format, ...) PRINTF_LIKE(1);

#endif
