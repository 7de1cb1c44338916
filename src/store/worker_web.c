/* A page has no threads, and can be closed at any moment, so each job is done at once. One that failed is
 * tried again whenever its error is asked for. */
#include "worker.h"

struct Worker {
    Work work;
    void *waiting; /* NULL unless it has failed */
    WriteError error;
};

static void drop_job(Worker *worker)
{
    if (worker->waiting != NULL) {
        worker->work.release(worker->waiting);
    }
    worker->waiting = NULL;
}

Worker *worker_create(const Work *work)
{
    Worker *worker = NEW(Worker, 1);
    worker->work = *work;
    return worker;
}

void worker_submit(Worker *worker, void *job, bool is_urgent)
{
    (void)is_urgent;
    drop_job(worker);
    worker->waiting = job;
    worker_flush(worker);
}

void worker_flush(Worker *worker)
{
    if (worker->waiting != NULL) {
        worker->error = work_perform(&worker->work, worker->waiting);
    }
    if (worker->error.text[0] == '\0') {
        drop_job(worker);
    }
}

WriteError worker_error(Worker *worker)
{
    worker_flush(worker);
    return worker->error;
}

bool worker_is_busy(Worker *worker)
{
    return worker->waiting != NULL;
}

void worker_free(Worker *worker)
{
    drop_job(worker);
    free(worker);
}
