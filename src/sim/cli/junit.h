/* The results of scenarios as JUnit XML, which build servers read. A zeroed report is empty. */
#ifndef UNDERFOOT_SIM_CLI_JUNIT_H
#define UNDERFOOT_SIM_CLI_JUNIT_H

#include "underfoot/base/problems.h"
#include "underfoot/base/text.h"

typedef struct JunitReport {
    TextBuffer cases;
    int tests;
    int failures;
} JunitReport;

typedef struct JunitCase {
    const char *name;
    const char *path;
    double seconds;
    const Problems *problems; /* it failed if there are any */
} JunitCase;

void junit_add(JunitReport *report, JunitCase result);
bool junit_write(const JunitReport *report, const char *path, Problems *problems);
void junit_free(JunitReport *report);

#endif
