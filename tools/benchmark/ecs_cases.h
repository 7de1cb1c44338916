/* The entity store's cases. */
#ifndef UNDERFOOT_BENCHMARK_ECS_CASES_H
#define UNDERFOOT_BENCHMARK_ECS_CASES_H

#include "bench.h"
#include "ecs_job.h"

void bench_ecs(Bench *bench, int job_kind);

#endif
