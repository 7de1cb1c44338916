/* Finished runs. Each has a score and a text summary of its own in `finished/`, written once, so that two
 * copies of the game never write to one file. The high scores and the bestiary are sums over them. */
#ifndef UNDERFOOT_STORE_SCORES_H
#define UNDERFOOT_STORE_SCORES_H

#include "underfoot/store/score.h"

typedef ARRAY(Score) Scores;

/* Best first: victories by highest rung, fewest rewinds and fewest turns, then the rest by depth and by
 * kills. A file that cannot be read adds a problem, and is left out and untouched. */
Scores scores_load(const char *data, Problems *problems);
void scores_free(Scores *scores);

/* Runs are ranked only against their like. */
typedef enum ScoreTable {
    TABLE_ORDINARY,
    TABLE_GENTLE,
    TABLE_MODDED, /* gentle or not */
} ScoreTable;

ScoreTable score_table(const Score *score);

/* That hero's record on that rung and in that table, by id. NULL if no such run has ended. */
const Score *scores_best(const Scores *scores, const char *hero, int rung, ScoreTable table);

/* The tallies of every run, finished or not. Free the array. */
Tallies bestiary_load(const char *data, Problems *problems);

#endif
