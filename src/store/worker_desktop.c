/* The jobs are done on a thread of its own. */
#include "worker.h"

#include "underfoot/base/text.h"

#include <pthread.h>
#include <time.h>

struct Worker {
    Work work;
    pthread_t thread;
    pthread_mutex_t mutex;  /* guards the rest, and is never held during a job */
    pthread_cond_t changed; /* whenever any of the rest does */
    void *waiting;          /* NULL if there is none */
    bool is_working;
    bool hurries; /* the waiting job is wanted now */
    bool stops;
    WriteError error;
};

static void rest(Worker *worker, int milliseconds)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const long total = until.tv_nsec / 1000000 + milliseconds;
    until = (struct timespec){.tv_sec = until.tv_sec + total / 1000, .tv_nsec = total % 1000 * 1000000};
    while (!worker->hurries && !worker->stops &&
           pthread_cond_timedwait(&worker->changed, &worker->mutex, &until) == 0) {
    }
}

/* A job that fails waits to be tried again, unless it has been overtaken. */
static bool work_once(Worker *worker)
{
    void *job = worker->waiting;
    worker->waiting = NULL;
    worker->is_working = true;
    worker->hurries = false;
    pthread_mutex_unlock(&worker->mutex);
    const WriteError error = work_perform(&worker->work, job);
    pthread_mutex_lock(&worker->mutex);

    const bool is_done = error.text[0] == '\0';
    if (is_done || worker->waiting != NULL) {
        worker->work.release(job);
    } else {
        worker->waiting = job;
    }
    worker->error = error;
    worker->is_working = false;
    pthread_cond_broadcast(&worker->changed);
    return is_done;
}

static void *keep_working(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stops) {
        if (worker->waiting == NULL) {
            worker->hurries = false;
            pthread_cond_broadcast(&worker->changed);
            pthread_cond_wait(&worker->changed, &worker->mutex);
        } else {
            rest(worker, work_once(worker) ? WORKER_REST_MS : WORKER_RETRY_MS);
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

Worker *worker_create(const Work *work)
{
    Worker *worker = NEW(Worker, 1);
    worker->work = *work;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (pthread_create(&worker->thread, NULL, keep_working, worker) != 0) {
        fputs("underfoot: cannot start a thread to save on\n", stderr);
        abort();
    }
    return worker;
}

void worker_submit(Worker *worker, void *job, bool is_urgent)
{
    pthread_mutex_lock(&worker->mutex);
    if (worker->waiting != NULL) {
        worker->work.release(worker->waiting);
    }
    worker->waiting = job;
    worker->hurries |= is_urgent;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_flush(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    worker->hurries = true;
    pthread_cond_broadcast(&worker->changed);
    while (worker->hurries || worker->is_working) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    pthread_mutex_unlock(&worker->mutex);
}

WriteError worker_error(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    const WriteError error = worker->error;
    pthread_mutex_unlock(&worker->mutex);
    return error;
}

bool worker_is_busy(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    const bool is_busy = worker->is_working || worker->waiting != NULL;
    pthread_mutex_unlock(&worker->mutex);
    return is_busy;
}

void worker_free(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    worker->stops = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    if (worker->waiting != NULL) {
        worker->work.release(worker->waiting);
    }
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}
