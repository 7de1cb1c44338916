#include "run_files.h"

#include "underfoot/store/autosave.h"

#include <string.h>

/* What is wrong with a run is told when it is opened. */
static bool peek(const RunFiles *files, Progress *progress)
{
    Verdict verdict = save_load(files->save, NULL, NULL, progress, NULL);
    if (verdict == VERDICT_DAMAGED) {
        verdict = save_load(files->backup, NULL, NULL, progress, NULL);
    }
    if (verdict != VERDICT_SOUND) {
        *progress = (Progress){0};
    }
    return verdict == VERDICT_SOUND;
}

static int compare_runs(const void *a, const void *b)
{
    const ListedRun *first = a;
    const ListedRun *second = b;
    if (first->progress.time == second->progress.time) {
        return strcmp(first->name, second->name);
    }
    return first->progress.time > second->progress.time ? -1 : 1;
}

RunList run_list_load(const char *data)
{
    RunList list = {0};
    Paths names = run_files_saved(data);
    for (int i = 0; i < names.count; i++) {
        RunFiles files = run_files_create(data, names.items[i]);
        if (!run_files_bury(&files)) {
            ListedRun run = {.name = names.items[i]};
            run.is_readable = peek(&files, &run.progress);
            array_push(&list, run);
            names.items[i] = NULL;
        }
        run_files_free(&files);
    }
    paths_free(&names);
    array_sort(&list, compare_runs);
    return list;
}

void run_list_free(RunList *list)
{
    FOR_EACH (ListedRun, run, list) {
        free(run->name);
        array_free(&run->progress.tallies);
    }
    array_free(list);
}
