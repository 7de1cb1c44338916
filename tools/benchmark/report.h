/* Results on standard output, as a table or as lines of JSON. */
#ifndef UNDERFOOT_BENCHMARK_REPORT_H
#define UNDERFOOT_BENCHMARK_REPORT_H

#include "bench.h"

void report_heading(void);
void report_row(const Case *measured, Result result);
void report_median(const Case *measured, double ratio);
void report_json(const Case *measured, Result result);

#endif
