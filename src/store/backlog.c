#include "underfoot/store/backlog.h"

#include <string.h>

static bool close_run(UnwrittenRun run, Problems *problems)
{
    const bool is_written = autosave_close(run.autosave, problems);
    game_free(run.game);
    return is_written;
}

static bool can_resume(const UnwrittenRun *run)
{
    return run->game != NULL && !autosave_is_over(run->autosave);
}

void backlog_add(Backlog *backlog, UnwrittenRun run)
{
    if (autosave_flush(run.autosave)) {
        close_run(run, NULL);
    } else {
        array_push(backlog, run);
    }
}

UnwrittenRun backlog_take(Backlog *backlog, const char *name)
{
    FOR_EACH (UnwrittenRun, run, backlog) {
        if (can_resume(run) && strcmp(autosave_name(run->autosave), name) == 0) {
            const UnwrittenRun taken = *run;
            *run = backlog->items[--backlog->count];
            return taken;
        }
    }
    return (UnwrittenRun){0};
}

void backlog_amend(const Backlog *backlog, RunList *list)
{
    FOR_EACH (const UnwrittenRun, run, backlog) {
        const char *name = autosave_name(run->autosave);
        run_list_remove(list, name);
        if (can_resume(run)) {
            run_list_add(list, name, autosave_progress(run->autosave, run->game));
        }
    }
}

WriteError backlog_update(Backlog *backlog)
{
    int kept = 0;
    for (int i = 0; i < backlog->count; i++) {
        if (autosave_is_busy(backlog->items[i].autosave)) {
            backlog->items[kept++] = backlog->items[i];
        } else {
            close_run(backlog->items[i], NULL);
        }
    }
    backlog->count = kept;
    return kept > 0 ? autosave_error(backlog->items[0].autosave) : (WriteError){""};
}

bool backlog_flush(const Backlog *backlog)
{
    bool is_written = true;
    FOR_EACH (const UnwrittenRun, run, backlog) {
        is_written &= autosave_flush(run->autosave);
    }
    return is_written;
}

bool backlog_close(Backlog *backlog, Problems *problems)
{
    bool is_written = true;
    FOR_EACH (const UnwrittenRun, run, backlog) {
        is_written &= close_run(*run, problems);
    }
    array_free(backlog);
    return is_written;
}
