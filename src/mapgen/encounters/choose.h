/* Draws the rooms of a chain from a floor's pools. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_CHOOSE_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_CHOOSE_H

#include "chain.h"

/* Returns false if a pool ran out, though the chain is sound without that room. Free it either way. */
bool chain_choose(Chain *chain, const Content *content, Dice *dice, int failures);

void chain_free(Chain *chain);

#endif
