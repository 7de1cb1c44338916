#include "run_files.h"

#include "underfoot/store/autosave.h"

#include <string.h>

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
            run.is_readable = run_files_peek(&files, &run.progress);
            array_push(&list, run);
            names.items[i] = NULL;
        }
        run_files_free(&files);
    }
    paths_free(&names);
    array_sort(&list, compare_runs);
    return list;
}

Mods autosave_read_mods(const char *data, const char *name)
{
    RunFiles files = run_files_create(data, name);
    Mods mods;
    if (save_read_mods(files.save, &mods, NULL) == LOAD_DAMAGED) {
        save_read_mods(files.backup, &mods, NULL);
    }
    run_files_free(&files);
    return mods;
}

void run_list_add(RunList *list, const char *name, Progress progress)
{
    const ListedRun run = {text_format("%s", name), true, progress};
    array_push(list, run);
    array_sort(list, compare_runs);
}

static void listed_run_free(ListedRun *run)
{
    free(run->name);
    progress_free(&run->progress);
}

void run_list_remove(RunList *list, const char *name)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0) {
            listed_run_free(&list->items[i]);
        } else {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

void run_list_free(RunList *list)
{
    FOR_EACH (ListedRun, run, list) {
        listed_run_free(run);
    }
    array_free(list);
}
