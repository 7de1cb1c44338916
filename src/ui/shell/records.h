/* What the data folder held when a screen that lists it was last opened. A zeroed Records is empty. */
#ifndef UNDERFOOT_UI_SHELL_RECORDS_H
#define UNDERFOOT_UI_SHELL_RECORDS_H

#include "underfoot/store/autosave.h"
#include "underfoot/store/scores.h"

typedef struct Acquaintance {
    const CreatureDef *def;
    Tally tally;
} Acquaintance;

typedef struct Records {
    RunList runs;
    Paths exports;
    Scores scores;
    ARRAY(Acquaintance) bestiary; /* smallest first */
} Records;

/* Each reads one list afresh. With NULL for `data`, it is left empty. */
void records_load_runs(Records *records, const char *data);
void records_load_scores(Records *records, const char *data, Problems *problems);
void records_load_bestiary(Records *records, const char *data, const Content *content, Problems *problems);

void records_free(Records *records);

#endif
