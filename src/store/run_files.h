/* The files of one run, and the order in which they may change. Only one thread uses them at a time. */
#ifndef UNDERFOOT_STORE_RUN_FILES_H
#define UNDERFOOT_STORE_RUN_FILES_H

#include "end_note.h"

#include "underfoot/store/save.h"
#include "underfoot/store/score.h"

typedef struct RunFiles {
    char *name;
    char *runs; /* the folders */
    char *finished;
    char *save;
    char *backup; /* the save before */
    char *lock;
    char *score; /* once this exists the run is over, whatever else is left */
    char *summary;
    char *end_marks[ENDING_COUNT]; /* empty files, one of which stands in for a score that has no room */
    EndNote end_note;              /* for when not even that can be made */

    FileLock held;
    bool save_is_damaged; /* and is yet to be set aside */
    Bytes latest;         /* the save as last read or written, which becomes the next backup */
} RunFiles;

/* The date, for people, and a number that no other run has. The caller frees it. */
char *run_files_name(const Progress *progress, uint64_t number);

/* Touches no file. */
RunFiles run_files_create(const char *data, const char *name);
void run_files_free(RunFiles *files);

/* The names of the runs that have a save, or of those that have a score. */
Paths run_files_saved(const char *data);
Paths run_files_scored(const char *data);

/* Locks the run and loads it, from the backup if the save is damaged. NULL after adding a problem. */
Game *run_files_open(RunFiles *files, const Content *content, Progress *progress, Problems *problems);

/* Reads only how far the run has come. What is wrong with it is told when it is opened. */
bool run_files_peek(const RunFiles *files, Progress *progress);

/* Both can be tried again after failing. */
bool run_files_save(RunFiles *files, const Snapshot *snapshot, const Progress *progress, Problems *problems);
bool run_files_finish(RunFiles *files, const Score *score, const char *summary, Problems *problems);

/* Whether the run is over. If so, completes an ending that was interrupted or had no room. */
bool run_files_bury(RunFiles *files);

#endif
