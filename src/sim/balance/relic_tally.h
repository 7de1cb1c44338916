/* How runs went after each relic was taken, beside how they went after any choice at the same depth. A zeroed
 * RelicTally is empty. */
#ifndef UNDERFOOT_SIM_BALANCE_RELIC_TALLY_H
#define UNDERFOOT_SIM_BALANCE_RELIC_TALLY_H

#include "balance/playthrough.h"

typedef struct RelicRow {
    const ItemDef *relic;
    int depth;
    int64_t offered;
    int64_t taken;
    /* Of the runs that took it. */
    int64_t won;
    int64_t floors; /* entered afterwards */
    int64_t lost;   /* health, afterwards */
} RelicRow;

typedef ARRAY(RelicRow) RelicTally;

void relic_tally_add(RelicTally *tally, const Playthrough *run);
void relic_tally_print(RelicTally *tally, FILE *out);

#endif
