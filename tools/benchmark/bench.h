/* What a case is, and what it may ask of the benchmark. To add one, write a CaseRunner and list it in
 * cases.c. For each of its inputs it checks our answer, then calls bench_compare. */
#ifndef UNDERFOOT_BENCHMARK_BENCH_H
#define UNDERFOOT_BENCHMARK_BENCH_H

#include "maps.h"
#include "side.h"

typedef struct Bench Bench;
typedef void CaseRunner(Bench *bench, int parameter);

typedef struct Case {
    const char *name;
    const char *peer; /* NULL if the case has none */
    double goal;      /* the peer's time over ours */
    CaseRunner *run;
    int parameter;
} Case;

/* A map or, where `map` is NULL, a size. */
typedef struct Input {
    const char *map;
    int size;
} Input;

/* For one operation. A time of 0 was not taken. */
typedef struct Result {
    Input input;
    double ours_ns;
    double peer_ns;
    const char *skipped; /* why not */
} Result;

struct Bench {
    bool json;
    bool failed;
    Maps maps;
    const Case *current;
    ARRAY(double) ratios; /* the current case's */
};

extern const Case CASES[];
extern const int CASE_COUNT;

void bench_run(Bench *bench, const Case *chosen);

/* The one that the user gave, or else the generated ones. */
const Maps *bench_maps(Bench *bench);

/* Times the two in turn, reports, and finishes both. One run of either does `operations`. */
void bench_compare(Bench *bench, Input input, Side ours, Side peer, int operations);

/* For a case that takes its own times, or can take none. */
void bench_report(Bench *bench, Result result);

/* Fails the benchmark, with a message, unless `correct`. Returns `correct`. */
bool bench_check(Bench *bench, bool correct);

#endif
