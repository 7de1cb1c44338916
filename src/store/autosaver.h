/* Does the latest job that it was given, on a thread of its own. Jobs that are overtaken are never done. */
#ifndef UNDERFOOT_STORE_AUTOSAVER_H
#define UNDERFOOT_STORE_AUTOSAVER_H

#include "underfoot/store/run.h"

enum {
    /* The rest after each write, which with two writes' time is the most play that a crash can lose. */
    AUTOSAVE_REST_MS = 150,
    AUTOSAVE_RETRY_MS = 1000,
};

typedef struct Autosaver Autosaver;

typedef struct AutosaveWork {
    bool (*perform)(void *job, Problems *problems);
    void (*release)(void *job);
    void (*wake)(void *context); /* as in Storage */
    void *context;
} AutosaveWork;

Autosaver *autosaver_create(const AutosaveWork *work);

/* Takes the job over. An urgent one does not wait for the rest to end. */
void autosaver_submit(Autosaver *saver, void *job, bool is_urgent);

/* Waits until the latest job has been done, or tried afresh. */
void autosaver_flush(Autosaver *saver);

Trouble autosaver_trouble(Autosaver *saver);

/* Drops any job that is not done. */
void autosaver_free(Autosaver *saver);

#endif
