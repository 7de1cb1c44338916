/* What a Worker does with each of its jobs. */
#ifndef UNDERFOOT_STORE_WORK_H
#define UNDERFOOT_STORE_WORK_H

#include "underfoot/base/problems.h"
#include "underfoot/store/results.h"

typedef struct Work {
    bool (*perform)(void *job, Problems *problems);
    void (*release)(void *job);
} Work;

/* The error is empty if the job was done. */
WriteError work_perform(const Work *work, void *job);

#endif
