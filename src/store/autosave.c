#include "underfoot/store/autosave.h"

#include "history.h"
#include "run_files.h"
#include "score_file.h"
#include "worker.h"

#include "underfoot/base/hash.h"

#include <limits.h>
#include <time.h>
#include <unistd.h>

struct Autosave {
    RunFiles files; /* but for their name, the worker's alone once there is one */
    Worker *worker;
    Journal journal;
    Recording recording;
    PackKeys pack_keys;
    Terms terms;
    int rewinds;
    bool is_over;

    /* Of a gentle run. */
    History history;
    Game *reprieve; /* what a rewind would give, while the hero lies dead */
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

/* By a hash of the instant and the process, which no other run shares. */
static char *new_name(const Progress *progress)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t instant = hash_u64(hash_u64(progress->seed, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
    return run_files_name(progress, hash_u64(instant, (uint64_t)getpid()));
}

static Autosave *begin(const char *data, Game *game, bool is_gentle)
{
    const Progress progress = progress_of(game_view(game), &(Tallies){0});
    char *name = new_name(&progress);
    const RunFiles files = run_files_create(data, name);
    free(name);
    Autosave *autosave = autosave_create(&files);
    autosave->terms = (Terms){progress.terms.rung, is_gentle};
    autosave->recording = recording_from("");
    autosave_record(autosave, game);
    return autosave;
}

Autosave *autosave_begin(const char *data, Game *game)
{
    return begin(data, game, false);
}

Autosave *autosave_begin_gentle(const char *data, Game *game)
{
    return begin(data, game, true);
}

static void remember_turn(Autosave *autosave, Game *game)
{
    if (autosave->terms.is_gentle) {
        history_note(&autosave->history, game, &autosave->journal);
    }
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
    autosave->recording = recording_from(progress.steps);
    free(progress.steps);
    autosave->pack_keys = progress.pack_keys;
    autosave->terms = progress.terms;
    autosave->rewinds = progress.rewinds;
    journal_note(&autosave->journal, game_view(*game), game_events(*game));
    remember_turn(autosave, *game);
    return autosave;
}

static Score score_with(const Autosave *autosave, const View *view, const Journal *journal)
{
    Score score = score_of(view, &journal->tallies);
    score.progress.terms = autosave->terms;
    score.progress.rewinds = autosave->rewinds;
    story_assign(&score.progress.story, &journal->story);
    return score;
}

static Job *job_for(Autosave *autosave, const View *view, const Journal *journal)
{
    Job *job = NEW(Job, 1);
    job->files = &autosave->files;
    job->score = score_with(autosave, view, journal);
    return job;
}

static void finish(Autosave *autosave, const View *view)
{
    Job *job = job_for(autosave, view, &autosave->journal);
    job->summary = summary_of(&job->score, view, &autosave->journal);
    autosave->is_over = true;
    worker_submit(autosave->worker, job, true);
}

/* `rewind` is NULL unless `game` is what a rewind would give. */
static Job *job_to_save(Autosave *autosave, Game *game, const Journal *journal, const RewindPoint *rewind)
{
    Job *job = job_for(autosave, game_view(game), journal);
    job->score.progress.steps = recording_to_save(&autosave->recording, rewind);
    job->score.progress.pack_keys = autosave->pack_keys;
    array_assign(&job->score.progress.messages, &autosave->journal.messages);
    array_assign(&job->score.progress.scars, &journal->scars);
    job->snapshot = snapshot_take(game);
    return job;
}

/* So that quitting without an answer is the same as rewinding. */
static void save_reprieve(Autosave *autosave)
{
    Journal rewound = {.story.feats = autosave->journal.story.feats};
    history_rewind_journal(&autosave->history, &rewound);
    const RewindPoint point = history_rewind_point(&autosave->history);
    Job *job = job_to_save(autosave, autosave->reprieve, &rewound, &point);
    messages_forget_after(&job->score.progress.messages, job->score.progress.turn);
    job->score.progress.rewinds += autosave->rewinds < INT_MAX;
    worker_submit(autosave->worker, job, true);
    journal_free(&rewound);
}

void autosave_record(Autosave *autosave, Game *game)
{
    if (autosave->is_over || autosave->reprieve != NULL) {
        return;
    }
    const View *view = game_view(game);
    journal_note(&autosave->journal, view, game_events(game));
    autosave->reprieve = view->state == STATE_GAME_OVER ? history_rewind(&autosave->history, game) : NULL;
    if (autosave->reprieve != NULL) {
        save_reprieve(autosave);
    } else if (view->state != STATE_AWAITING_INPUT) {
        finish(autosave, view);
    } else {
        remember_turn(autosave, game);
        worker_submit(autosave->worker, job_to_save(autosave, game, &autosave->journal, NULL), false);
    }
}

bool autosave_encode(Autosave *autosave, Game *game, const char *path, Bytes *bytes, Problems *problems)
{
    Job *job = job_to_save(autosave, game, &autosave->journal, NULL);
    const bool is_encoded = save_encode(path, &job->snapshot, &job->score.progress, bytes, problems);
    release_job(job);
    return is_encoded;
}

Terms autosave_terms(const Autosave *autosave)
{
    return autosave->terms;
}

int autosave_rewind_turn(const Autosave *autosave)
{
    return autosave->reprieve != NULL && !autosave->is_over ? game_view(autosave->reprieve)->turn : -1;
}

Game *autosave_rewind(Autosave *autosave)
{
    Game *game = autosave->reprieve;
    autosave->reprieve = NULL;
    autosave->rewinds += autosave->rewinds < INT_MAX;
    history_rewind_journal(&autosave->history, &autosave->journal);
    recording_rewind(&autosave->recording, history_rewind_point(&autosave->history));
    remember_turn(autosave, game);
    return game;
}

const Journal *autosave_journal(const Autosave *autosave)
{
    return &autosave->journal;
}

Recording *autosave_recording(Autosave *autosave)
{
    return &autosave->recording;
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
    return score_with(autosave, game_view(game), &autosave->journal).progress;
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
    recording_free(&autosave->recording);
    history_free(&autosave->history);
    game_free(autosave->reprieve);
    free(autosave);
    return is_saved;
}
