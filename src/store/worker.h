/* Does the latest job that it was given, on a thread of its own where there are threads.
 * Jobs that are overtaken are never done. */
#ifndef UNDERFOOT_STORE_WORKER_H
#define UNDERFOOT_STORE_WORKER_H

#include "work.h"

enum {
    /* The rest after each write, which with two writes' time is the most play that a crash can lose. */
    WORKER_REST_MS = 150,
    WORKER_RETRY_MS = 1000,
};

typedef struct Worker Worker;

Worker *worker_create(const Work *work);

/* Takes the job over. An urgent one does not wait for the rest to end. */
void worker_submit(Worker *worker, void *job, bool is_urgent);

/* Waits until the latest job has been done, or tried afresh. */
void worker_flush(Worker *worker);

WriteError worker_error(Worker *worker);

/* While this is false, its error cannot change. */
bool worker_is_busy(Worker *worker);

/* Drops any job that is not done. */
void worker_free(Worker *worker);

#endif
