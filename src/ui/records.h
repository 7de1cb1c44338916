/* What the data folder held when a screen that lists it was last opened. A zeroed Records is empty. */
#ifndef UNDERFOOT_UI_RECORDS_H
#define UNDERFOOT_UI_RECORDS_H

#include "underfoot/store/autosave.h"
#include "underfoot/store/scores.h"

typedef struct Acquaintance {
    const CreatureDef *def;
    Tally tally;
} Acquaintance;

typedef struct Records {
    RunList runs;
    Scores scores;
    ARRAY(Acquaintance) bestiary; /* smallest first */
} Records;

void records_free(Records *records);

#endif
