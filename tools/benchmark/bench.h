/* What a case is, and what it may ask of the benchmark. To add one, write a CaseRunner and list it in
 * cases.c. For each of its inputs it checks our answer, then calls bench_compare. */
#ifndef UNDERFOOT_BENCHMARK_BENCH_H
#define UNDERFOOT_BENCHMARK_BENCH_H

#include "maps.h"
#include "side.h"
#include "workbench.h"

typedef struct Bench Bench;
typedef void CaseRunner(Bench *bench, int parameter);

typedef struct Case {
    const char *name;
    const char *peer; /* NULL if the case has none */
    double goal;      /* the peer's figure over ours; 0 if there is none */
    CaseRunner *run;
    int parameter;
} Case;

/* A map or, where `map` is NULL, a size. */
typedef struct Workload {
    const char *map;
    int size;
    double guide_ns;  /* what we should stay within; 0 if there is no guide */
    bool is_outsized; /* beyond what is shipped, so it is left out of the case's ratio */
} Workload;

/* For one operation. In a result that is skipped, a figure of 0 was not taken. */
typedef struct Result {
    Workload input;
    double ours;
    double peer;
    const char *skipped; /* why not */
    bool is_memory;      /* the figures are KiB, and not nanoseconds */
} Result;

/* 0 unless both figures are above 0. */
static inline double result_ratio(Result result)
{
    return result.ours > 0 ? result.peer / result.ours : 0;
}

struct Bench {
    bool json;
    bool failed;
    Maps maps;
    Workbench workbench;
    const Case *current;
    ARRAY(double) ratios; /* the current case's */
};

extern const Case CASES[];
extern const int CASE_COUNT;

void bench_run(Bench *bench, const Case *chosen);

/* The one that the user gave, or else the generated ones. */
const Maps *bench_maps(Bench *bench);

/* Made on first use. */
Workbench *bench_workbench(Bench *bench);

/* Times the two in turn, reports, and finishes both. One run of either does `operations`. */
void bench_compare(Bench *bench, Workload input, Side ours, Side peer, int operations);

/* For a case that takes its own times, or can take none. */
void bench_report(Bench *bench, Result result);

/* The time that this thread has run for. */
double bench_cpu_ns(void);

/* Far quicker to read, but it runs on while other programs have the core. */
double bench_wall_ns(void);

/* Sorts the values. */
double bench_median(double *values, int count);

/* Fails the benchmark, with a message, unless `correct`. Returns `correct`. */
bool bench_check(Bench *bench, bool correct);

#endif
