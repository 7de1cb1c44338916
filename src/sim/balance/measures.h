/* What kind of game a run was, from all that really happened in it. A zeroed Measures is empty. */
#ifndef UNDERFOOT_SIM_BALANCE_MEASURES_H
#define UNDERFOOT_SIM_BALANCE_MEASURES_H

#include "underfoot/game/game.h"

#include <stdio.h>

typedef struct Share {
    int64_t part;
    int64_t whole;
} Share;

typedef enum Measure {
    MEASURE_QUIET,    /* turns with no awake foe in sight */
    MEASURE_ROOM,     /* damage to giants that was not the hero's */
    MEASURE_UNMARKED, /* damage to the hero that came with no mark */
    MEASURE_MASTERED, /* great beasts that were ridden, or had a part broken */
    MEASURE_RIDDEN,
    MEASURE_BROKEN,
    MEASURE_COUNT,
} Measure;

/* Kinds of creature, each once. */
typedef ARRAY(const CreatureDef *) Kinds;

/* The latest great beast that the hero saw. */
typedef struct BeastMet {
    int depth;
    int id;
    bool has_been[MEASURE_COUNT];
} BeastMet;

typedef struct Measures {
    Share shares[MEASURE_COUNT];
    Kinds kinds; /* that the hero saw */
    BeastMet beast;
} Measures;

/* Call it after each command that takes a turn. */
void measures_note_turn(Measures *measures, Game *game);

static inline int64_t measures_health_lost(const Measures *measures)
{
    return measures->shares[MEASURE_UNMARKED].whole;
}

void measures_free(Measures *measures);

/* Those of many runs. A zeroed one is empty. */
typedef struct MeasureTotals {
    Share shares[MEASURE_COUNT];
    Kinds last_win;
    double likeness; /* the sum of the Jaccard index of each win with the one before */
    int64_t wins;
    int64_t runs;
} MeasureTotals;

void measure_totals_add(MeasureTotals *totals, const Measures *run, bool was_won);
void measure_totals_print(const MeasureTotals *totals, FILE *out);
void measure_totals_free(MeasureTotals *totals);

#endif
