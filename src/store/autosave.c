#include "underfoot/store/autosave.h"

#include "run_files.h"
#include "score_file.h"
#include "worker.h"

#include "underfoot/base/hash.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

struct Autosave {
    RunFiles files; /* but for their name, the worker's alone once there is one */
    Worker *worker;
    Journal journal;
    PackKeys pack_keys;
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
    progress_free(&job->score.progress);
    free(job->summary);
    free(job);
}

static Autosave *autosave_create(const RunFiles *files)
{
    Autosave *autosave = NEW(Autosave, 1);
    autosave->files = *files;
    autosave->worker = worker_create(&(Work){perform_job, release_job});
    return autosave;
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

Autosave *autosave_begin(const char *data, Game *game)
{
    const Progress progress = progress_of(game_view(game), &(Tallies){0});
    char *name = new_name(&progress);
    const RunFiles files = run_files_create(data, name);
    free(name);
    Autosave *autosave = autosave_create(&files);
    autosave_record(autosave, game);
    return autosave;
}

Autosave *autosave_resume(const char *data, const char *name, const Content *content, Game **game,
                          Problems *problems)
{
    RunFiles files = run_files_create(data, name);
    Progress progress;
    *game = run_files_open(&files, content, &progress, problems);
    if (*game == NULL) {
        run_files_free(&files);
        return NULL;
    }
    Autosave *autosave = autosave_create(&files);
    autosave->journal.tallies = progress.tallies;
    autosave->journal.messages = progress.messages;
    autosave->journal.scars = progress.scars;
    autosave->journal.story = progress.story;
    autosave->pack_keys = progress.pack_keys;
    journal_note(&autosave->journal, game_view(*game), game_events(*game));
    return autosave;
}

static Job *job_for(Autosave *autosave, const View *view)
{
    Job *job = NEW(Job, 1);
    job->files = &autosave->files;
    job->score = score_of(view, &autosave->journal.tallies);
    return job;
}

static void finish(Autosave *autosave, const View *view)
{
    Job *job = job_for(autosave, view);
    job->summary = summary_of(&job->score, view, &autosave->journal);
    autosave->is_over = true;
    worker_submit(autosave->worker, job, true);
}

void autosave_record(Autosave *autosave, Game *game)
{
    if (autosave->is_over) {
        return;
    }
    const View *view = game_view(game);
    journal_note(&autosave->journal, view, game_events(game));
    if (view->state != STATE_AWAITING_INPUT) {
        finish(autosave, view);
        return;
    }
    Job *job = job_for(autosave, view);
    job->score.progress.pack_keys = autosave->pack_keys;
    array_assign(&job->score.progress.messages, &autosave->journal.messages);
    array_assign(&job->score.progress.scars, &autosave->journal.scars);
    story_assign(&job->score.progress.story, &autosave->journal.story);
    job->snapshot = snapshot_take(game);
    worker_submit(autosave->worker, job, false);
}

const Journal *autosave_journal(const Autosave *autosave)
{
    return &autosave->journal;
}

PackKeys *autosave_pack_keys(Autosave *autosave)
{
    return &autosave->pack_keys;
}

void autosave_give_up(Autosave *autosave, Game *game)
{
    if (!autosave->is_over) {
        finish(autosave, game_view(game));
    }
}

const char *autosave_name(const Autosave *autosave)
{
    return autosave->files.name;
}

bool autosave_is_over(const Autosave *autosave)
{
    return autosave->is_over;
}

Progress autosave_progress(const Autosave *autosave, Game *game)
{
    return progress_of(game_view(game), &autosave->journal.tallies);
}

WriteError autosave_error(Autosave *autosave)
{
    return worker_error(autosave->worker);
}

bool autosave_is_busy(Autosave *autosave)
{
    return worker_is_busy(autosave->worker);
}

bool autosave_flush(Autosave *autosave)
{
    worker_flush(autosave->worker);
    return autosave_error(autosave).text[0] == '\0';
}

bool autosave_close(Autosave *autosave, Problems *problems)
{
    if (autosave == NULL) {
        return true;
    }
    const bool is_saved = autosave_flush(autosave);
    if (!is_saved) {
        problems_add(problems, autosave->is_over ? "The run's end was not recorded" : "The run was not saved",
                     0, "%s", autosave_error(autosave).text);
    }
    worker_free(autosave->worker);
    run_files_free(&autosave->files);
    journal_free(&autosave->journal);
    free(autosave);
    return is_saved;
}
