#include "underfoot/store/run.h"

#include "autosaver.h"
#include "run_files.h"
#include "score_file.h"

#include "underfoot/base/hash.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

struct Run {
    RunFiles files; /* the saver's alone, once there is one */
    Autosaver *saver;
    Journal journal;
    bool is_over;
};

/* One state to write: a save or, if it has a summary, the run's end. */
typedef struct Job {
    RunFiles *files;
    Snapshot snapshot;
    Score score; /* of a save, only its progress */
    char *summary;
} Job;

static bool perform_job(void *argument, Problems *problems)
{
    const Job *job = argument;
    return job->summary != NULL ? run_files_finish(job->files, &job->score, job->summary, problems)
                                : run_files_save(job->files, &job->snapshot, &job->score.progress, problems);
}

static void release_job(void *argument)
{
    Job *job = argument;
    arena_free(&job->snapshot.arena);
    array_free(&job->score.progress.tallies);
    free(job->summary);
    free(job);
}

static Run *run_create(const Storage *storage, const RunFiles *files)
{
    Run *run = NEW(Run, 1);
    run->files = *files;
    run->saver = autosaver_create(&(AutosaveWork){perform_job, release_job, storage->wake, storage->context});
    return run;
}

/* The date, for people, and a hash of the instant and the process, which no other run shares. */
static char *new_name(const Progress *progress)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t instant = hash_u64(hash_u64(progress->seed, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
    return text_format("%.10s-%016" PRIx64, progress_date(progress).text,
                       hash_u64(instant, (uint64_t)getpid()));
}

Run *run_begin(const Storage *storage, Game *game)
{
    const Progress progress = progress_of(game_view(game), &(Tallies){0});
    char *name = new_name(&progress);
    const RunFiles files = run_files_create(storage->data, name);
    free(name);
    Run *run = run_create(storage, &files);
    run_record(run, game);
    return run;
}

Run *run_resume(const Storage *storage, const char *name, const Content *content, Game **game,
                Problems *problems)
{
    RunFiles files = run_files_create(storage->data, name);
    Progress progress;
    *game = run_files_open(&files, content, &progress, problems);
    if (*game == NULL) {
        run_files_free(&files);
        return NULL;
    }
    Run *run = run_create(storage, &files);
    run->journal.tallies = progress.tallies;
    journal_note(&run->journal, game_view(*game), game_events(*game));
    return run;
}

static Job *job_for(Run *run, const View *view)
{
    Job *job = NEW(Job, 1);
    job->files = &run->files;
    job->score.progress = progress_of(view, &run->journal.tallies);
    return job;
}

static void finish(Run *run, const View *view, Ending ending)
{
    Job *job = job_for(run, view);
    job->score.ending = ending;
    text_print(job->score.killer, sizeof job->score.killer, "%s",
               view->killer != NULL ? view->killer->name : "");
    job->summary = summary_of(&job->score, view, &run->journal);
    run->is_over = true;
    autosaver_submit(run->saver, job, true);
}

void run_record(Run *run, Game *game)
{
    if (run->is_over) {
        return;
    }
    const View *view = game_view(game);
    journal_note(&run->journal, view, game_events(game));
    if (view->state != STATE_AWAITING_INPUT) {
        finish(run, view, view->state == STATE_VICTORY ? ENDING_VICTORY : ENDING_DEATH);
        return;
    }
    Job *job = job_for(run, view);
    job->snapshot = snapshot_take(game);
    autosaver_submit(run->saver, job, false);
}

void run_give_up(Run *run, Game *game)
{
    if (!run->is_over) {
        finish(run, game_view(game), ENDING_GIVEN_UP);
    }
}

Trouble run_trouble(Run *run)
{
    return autosaver_trouble(run->saver);
}

bool run_flush(Run *run)
{
    autosaver_flush(run->saver);
    return run_trouble(run).text[0] == '\0';
}

bool run_close(Run *run, Problems *problems)
{
    if (run == NULL) {
        return true;
    }
    const bool is_saved = run_flush(run);
    if (!is_saved) {
        problems_add(problems, "The run was not saved", 0, "%s", run_trouble(run).text);
    }
    autosaver_free(run->saver);
    run_files_free(&run->files);
    journal_free(&run->journal);
    free(run);
    return is_saved;
}
