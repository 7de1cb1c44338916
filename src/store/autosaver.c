#include "autosaver.h"

#include <pthread.h>
#include <string.h>
#include <time.h>

struct Autosaver {
    AutosaveWork work;
    pthread_t thread;
    pthread_mutex_t mutex;  /* guards the rest, and is never held during a job */
    pthread_cond_t changed; /* whenever any of the rest does */
    void *waiting;          /* NULL if there is none */
    bool is_working;
    bool hurries; /* the waiting job is wanted now */
    bool stops;
    Trouble trouble;
};

static void rest(Autosaver *saver, int milliseconds)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const long total = until.tv_nsec / 1000000 + milliseconds;
    until = (struct timespec){.tv_sec = until.tv_sec + total / 1000, .tv_nsec = total % 1000 * 1000000};
    while (!saver->hurries && !saver->stops &&
           pthread_cond_timedwait(&saver->changed, &saver->mutex, &until) == 0) {
    }
}

static Trouble perform(const AutosaveWork *work, void *job)
{
    Trouble trouble = {""};
    Problems problems = {0};
    if (!work->perform(job, &problems)) {
        text_print(trouble.text, sizeof trouble.text, "%s", problems.items[0]);
    }
    problems_free(&problems);
    return trouble;
}

/* A job that fails waits to be tried again, unless it has been overtaken. */
static bool work_once(Autosaver *saver)
{
    void *job = saver->waiting;
    saver->waiting = NULL;
    saver->is_working = true;
    saver->hurries = false;
    pthread_mutex_unlock(&saver->mutex);
    const Trouble trouble = perform(&saver->work, job);
    pthread_mutex_lock(&saver->mutex);

    const bool is_done = trouble.text[0] == '\0';
    if (is_done || saver->waiting != NULL) {
        saver->work.release(job);
    } else {
        saver->waiting = job;
    }
    const bool is_news = strcmp(trouble.text, saver->trouble.text) != 0;
    saver->trouble = trouble;
    saver->is_working = false;
    pthread_cond_broadcast(&saver->changed);
    if (is_news && saver->work.wake != NULL) {
        saver->work.wake(saver->work.context);
    }
    return is_done;
}

static void *keep_working(void *argument)
{
    Autosaver *saver = argument;
    pthread_mutex_lock(&saver->mutex);
    while (!saver->stops) {
        if (saver->waiting == NULL) {
            saver->hurries = false;
            pthread_cond_broadcast(&saver->changed);
            pthread_cond_wait(&saver->changed, &saver->mutex);
        } else {
            rest(saver, work_once(saver) ? AUTOSAVE_REST_MS : AUTOSAVE_RETRY_MS);
        }
    }
    pthread_mutex_unlock(&saver->mutex);
    return NULL;
}

Autosaver *autosaver_create(const AutosaveWork *work)
{
    Autosaver *saver = NEW(Autosaver, 1);
    saver->work = *work;
    pthread_mutex_init(&saver->mutex, NULL);
    pthread_cond_init(&saver->changed, NULL);
    if (pthread_create(&saver->thread, NULL, keep_working, saver) != 0) {
        fputs("underfoot: cannot start a thread to save on\n", stderr);
        abort();
    }
    return saver;
}

void autosaver_submit(Autosaver *saver, void *job, bool is_urgent)
{
    pthread_mutex_lock(&saver->mutex);
    if (saver->waiting != NULL) {
        saver->work.release(saver->waiting);
    }
    saver->waiting = job;
    saver->hurries |= is_urgent;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
}

void autosaver_flush(Autosaver *saver)
{
    pthread_mutex_lock(&saver->mutex);
    saver->hurries = true;
    pthread_cond_broadcast(&saver->changed);
    while (saver->hurries || saver->is_working) {
        pthread_cond_wait(&saver->changed, &saver->mutex);
    }
    pthread_mutex_unlock(&saver->mutex);
}

Trouble autosaver_trouble(Autosaver *saver)
{
    pthread_mutex_lock(&saver->mutex);
    const Trouble trouble = saver->trouble;
    pthread_mutex_unlock(&saver->mutex);
    return trouble;
}

void autosaver_free(Autosaver *saver)
{
    pthread_mutex_lock(&saver->mutex);
    saver->stops = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
    pthread_join(saver->thread, NULL);
    if (saver->waiting != NULL) {
        saver->work.release(saver->waiting);
    }
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->mutex);
    free(saver);
}
