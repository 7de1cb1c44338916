#include "shell/trial_list.h"

#include "underfoot/base/file.h"
#include "underfoot/base/hash.h"
#include "underfoot/store/bests.h"

/* Where trials come from. */
typedef struct TrialSource {
    const char *parent; /* of trials/ */
    const Content *content;
    const Mod *mod; /* or NULL */
} TrialSource;

/* Two mods may use one name for their files, and must not share a best. The caller frees it. */
static char *id_of(const TrialSource *source, const char *path)
{
    const char *name = path_name(path);
    const int length = (int)(strrchr(name, '.') - name);
    return source->mod != NULL
               ? text_format("%.*s-%08x", length, name, (unsigned)hash_text(0, source->mod->name))
               : text_format("%.*s", length, name);
}

static bool has_id(const TrialList *list, const char *id)
{
    FOR_EACH (const ListedTrial, entry, &list->entries) {
        if (text_same(entry->id, id)) {
            return true;
        }
    }
    return false;
}

static void add_file(TrialList *list, const UiSetup *setup, const TrialSource *source, const char *path,
                     Problems *problems)
{
    ListedTrial entry = {.id = id_of(source, path), .file = text_format("%s", path_name(path))};
    Problems mistakes = {0};
    if (has_id(list, entry.id)) {
        problems_add(&mistakes, path, 0, "another trial's file has this name; rename it");
    } else {
        entry.trial = trial_load(source->content, path, &mistakes);
    }
    if (entry.trial == NULL) {
        entry.mistake = text_format("%s", mistakes.items[0]);
    } else if (setup->data != NULL) {
        entry.best = best_read(setup->data, entry.id, problems);
    }
    FOR_EACH (const OwedBest, owed, &list->owed) {
        entry.best = entry.trial != NULL && text_same(owed->id, entry.id) ? owed->turns : entry.best;
    }
    array_push(&list->entries, entry);
    problems_free(&mistakes);
}

static void add_folder(TrialList *list, const UiSetup *setup, const TrialSource *source, Problems *problems)
{
    char *folder = source->parent != NULL ? folder_find(source->parent, "trials") : NULL;
    Paths paths = {0};
    if (folder != NULL) {
        folder_find_yaml(folder, &paths, problems);
    }
    if (list->entries.count + paths.count > TRIALS_MAX) {
        problems_add(problems, folder, 0, "more than the limit of %d trials", TRIALS_MAX);
    } else {
        for (int i = 0; i < paths.count; i++) {
            add_file(list, setup, source, paths.items[i], problems);
        }
    }
    paths_free(&paths);
    free(folder);
}

void trial_list_load(TrialList *list, const UiSetup *setup, const Content *unmodded, Problems *problems)
{
    trial_list_unload(list);
    const Mods *mods = content_mods(setup->content);
    add_folder(list, setup, &(TrialSource){setup->assets, unmodded, NULL}, problems);
    for (int i = 0; i < mods->count; i++) {
        add_folder(list, setup, &(TrialSource){mods->items[i]->root, setup->content, mods->items[i]},
                   problems);
    }
    add_folder(list, setup, &(TrialSource){setup->data, setup->content, NULL}, problems);
}

void trial_list_unload(TrialList *list)
{
    FOR_EACH (ListedTrial, entry, &list->entries) {
        trial_free(entry->trial);
        free(entry->id);
        free(entry->file);
        free(entry->mistake);
    }
    array_free(&list->entries);
}

void trial_list_free(TrialList *list)
{
    trial_list_unload(list);
    FOR_EACH (OwedBest, owed, &list->owed) {
        free(owed->id);
    }
    array_free(&list->owed);
}

bool trial_list_record(TrialList *list, int turns)
{
    ListedTrial *entry = &list->entries.items[list->chosen];
    const bool is_better = entry->best == 0 || turns < entry->best;
    if (is_better) {
        entry->best = turns;
        const OwedBest owed = {text_format("%s", entry->id), turns};
        array_push(&list->owed, owed);
    }
    return is_better;
}

bool trial_list_store(TrialList *list, const char *data, Problems *problems)
{
    int kept = 0;
    FOR_EACH (const OwedBest, owed, &list->owed) {
        if (data == NULL || best_write(data, owed->id, owed->turns, problems)) {
            free(owed->id);
        } else {
            list->owed.items[kept++] = *owed;
        }
    }
    list->owed.count = kept;
    return kept == 0;
}

bool listed_trial_is_at_par(const ListedTrial *entry)
{
    return entry->best > 0 && entry->best <= trial_challenge(entry->trial)->par;
}

int trial_list_next(const TrialList *list, int after, bool unsolved)
{
    for (int i = after + 1; i < list->entries.count; i++) {
        if (list->entries.items[i].trial != NULL && !(unsolved && list->entries.items[i].best > 0)) {
            return i;
        }
    }
    return -1;
}
