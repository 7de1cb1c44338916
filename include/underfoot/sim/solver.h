/* Tries every command at every turn of a trial, on the real rules. */
#ifndef UNDERFOOT_SIM_SOLVER_H
#define UNDERFOOT_SIM_SOLVER_H

#include "underfoot/game/forecast.h"
#include "underfoot/sim/trial.h"

enum {
    SOLVER_MAX_STATES = 4000000
};

typedef struct Quest {
    int turns;    /* the most that a solution may take */
    bool is_dull; /* only steps, waits and blows count, and only while no trick of the room or a foe helps */
    bool wants_all; /* one for each state that wins, and not only the first */
} Quest;

typedef struct Solutions {
    ARRAY(Commands) found;
    int states;   /* that were reached */
    bool gave_up; /* at SOLVER_MAX_STATES */
} Solutions;

/* From where the trial stands, which it leaves as it is. */
Solutions solve(const Trial *trial, Quest quest);

/* The same, for the fewest turns that have any. */
Solutions solve_shortest(const Trial *trial, Quest quest);

void solutions_free(Solutions *solutions);

#endif
