/* Sums up many runs. A zeroed BotTally is empty and ready to use. */
#ifndef UNDERFOOT_SIM_BALANCE_TALLY_H
#define UNDERFOOT_SIM_BALANCE_TALLY_H

#include "balance/relic_tally.h"

#include <stdio.h>

/* The runs in which a floor, a killer or an item had a part. */
typedef struct TallyRow {
    const Label *label;
    int64_t runs;
    int64_t used; /* of an item */
    int64_t won;  /* of those in which it was used */
} TallyRow;

typedef ARRAY(TallyRow) TallyRows;

typedef struct BotTally {
    int64_t runs;
    int64_t wins;
    int64_t deaths;
    int64_t winning_turns;
    MeasureTotals measures;
    TallyRows killers;
    TallyRows items;
    TallyRows floors; /* of deaths */
    RelicTally relics;
} BotTally;

void tally_add(BotTally *tally, const Playthrough *run);
void tally_print(BotTally *tally, const Content *content, FILE *out);
void tally_free(BotTally *tally);

#endif
