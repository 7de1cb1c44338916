#include "bench.h"

#include "report.h"

#include <time.h>

enum {
    MIN_ROUNDS = 3,
    MAX_ROUNDS = 101,
};

static const double BUDGET_NS = 0.25e9;

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double bench_cpu_ns(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double bench_wall_ns(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double time_once(Side side)
{
    if (side.run == NULL) {
        return 0;
    }
    if (side.prepare != NULL) {
        side.prepare(side.state);
    }
    const double start = bench_cpu_ns();
    side.run(side.state);
    return bench_cpu_ns() - start;
}

static void finish(Side side)
{
    if (side.finish != NULL) {
        side.finish(side.state);
    }
}

void bench_compare(Bench *bench, Workload input, Side ours, Side peer, int operations)
{
    double our_times[MAX_ROUNDS];
    double peer_times[MAX_ROUNDS];
    int rounds = 0;
    for (const double start = bench_cpu_ns();
         rounds < MIN_ROUNDS || (rounds < MAX_ROUNDS && bench_cpu_ns() - start < BUDGET_NS); rounds++) {
        our_times[rounds] = time_once(ours) / operations;
        peer_times[rounds] = time_once(peer) / operations;
    }
    finish(ours);
    finish(peer);
    const bool missing = peer.run == NULL && bench->current->peer != NULL;
    bench_report(bench, (Result){input, bench_median(our_times, rounds), bench_median(peer_times, rounds),
                                 missing ? "the peer is not in this build" : NULL, false});
}

void bench_report(Bench *bench, Result result)
{
    if (result_ratio(result) > 0 && !result.input.is_outsized) {
        array_push(&bench->ratios, result_ratio(result));
    }
    (bench->json ? report_json : report_row)(bench->current, result);
    fflush(stdout);
}

const Maps *bench_maps(Bench *bench)
{
    if (bench->maps.count == 0) {
        maps_generate(&bench->maps, bench_workbench(bench)->content);
    }
    return &bench->maps;
}

Workbench *bench_workbench(Bench *bench)
{
    if (bench->workbench.content == NULL) {
        bench->workbench = workbench_open();
    }
    return &bench->workbench;
}

bool bench_check(Bench *bench, bool correct)
{
    if (!correct) {
        fprintf(stderr, "underfoot-bench: %s: the answer differs from the reference\n", bench->current->name);
        bench->failed = true;
    }
    return correct;
}

void bench_run(Bench *bench, const Case *chosen)
{
    bench->current = chosen;
    chosen->run(bench, chosen->parameter);
    if (!bench->json && bench->ratios.count > 0) {
        report_median(chosen, bench_median(bench->ratios.items, bench->ratios.count));
    }
    array_free(&bench->ratios);
}
