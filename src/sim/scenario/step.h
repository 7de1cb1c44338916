/* One line of a scenario's `steps`. */
#ifndef UNDERFOOT_SIM_SCENARIO_STEP_H
#define UNDERFOOT_SIM_SCENARIO_STEP_H

#include "underfoot/game/game.h"

enum {
    /* In all the steps of one scenario. */
    SCENARIO_MAX_COMMANDS = 1000000
};

typedef struct Step {
    Command command;
    int times; /* 0 for what is no command */
    bool heals;
    const YamlNode *expect; /* NULL for a command */
    const YamlNode *source; /* as it was written */
} Step;

typedef LIST(Step) Steps;

/* Needs the Content as the Reader's context. */
FieldReader read_step;

/* Whether a refusal of the command is as harmless as a bump. Any other must be followed by an expectation. */
bool step_may_be_refused(const Step *step);

/* Why the game's latest command was refused, or NULL. */
const Fact *step_refusal(const Game *game);

/* Appends what the log says of the latest command, with a space after each sentence. */
void step_narrate(const Game *game, TextBuffer *told);

/* Whether that command is needed to get the same game again: one that is refused changes nothing. */
static inline bool step_had_effect(const Game *game, bool took_turn)
{
    return took_turn || step_refusal(game) == NULL;
}

typedef struct StepText {
    char text[ID_MAX_BYTES + 40];
} StepText;

/* As read_step reads it. */
StepText step_text(Command command);

/* On a line of its own. */
void step_print(Command command, FILE *out);

#endif
