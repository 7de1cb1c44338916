/* One line of a scenario's `steps`. */
#ifndef UNDERFOOT_SIM_STEP_H
#define UNDERFOOT_SIM_STEP_H

#include "underfoot/game/game.h"

enum {
    /* In all the steps of one scenario. */
    SCENARIO_MAX_COMMANDS = 1000000
};

typedef struct Step {
    Command command;
    int times;              /* 0 for an expectation */
    const YamlNode *expect; /* NULL for a command */
    const YamlNode *source; /* as it was written */
} Step;

/* Needs the Content as the Reader's context. */
FieldReader read_step;

/* Whether a refusal of the command is as harmless as a bump. Any other must be followed by an expectation. */
bool step_may_be_refused(const Step *step);

/* On a line of its own, as read_step reads it. */
void step_print(Command command, FILE *out);

#endif
