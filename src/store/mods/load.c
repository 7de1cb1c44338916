/* Loading as many of the mods as will load. All are tried together first, so that only a fault costs more. */
#include "underfoot/store/mod_library.h"

typedef ARRAY(ListedMod *) Lineup;

static Content *load_first(const char *assets, ListedMod *const *entries, int count, Problems *problems)
{
    Mods mods = {0};
    for (int i = 0; i < count; i++) {
        mods_add(&mods, entries[i]->mod);
    }
    Content *content = content_load_with(assets, &mods, problems);
    mods_free(&mods);
    return content;
}

static bool can_load(const char *assets, ListedMod *const *entries, int count)
{
    Problems problems = {0};
    Content *content = load_first(assets, entries, count, &problems);
    const bool is_loaded = content != NULL;
    content_free(content);
    problems_free(&problems);
    return is_loaded;
}

/* Whether a message has one of the mod's files: at its start, or with `as_other` after an "at". */
static bool points_to(const char *message, const ListedMod *entry, bool as_other)
{
    char *folder = path_join(entry->mod->root, "");
    char *sought = text_format("%s%s", as_other ? " at " : "", folder);
    text_make_printable(sought);
    const char *found = strstr(message, sought);
    free(sought);
    free(folder);
    return found != NULL && (as_other || found == message);
}

/* NULL if it points to none. */
static ListedMod *find_pointed(const Lineup *lineup, const char *message, bool as_other)
{
    for (int i = 0; i < lineup->count; i++) {
        if (points_to(message, lineup->items[i], as_other)) {
            return lineup->items[i];
        }
    }
    return NULL;
}

/* A mod can break a shipped definition, so with no file of its own to go by, it is the first after which
 * loading fails. NULL if that fails with none. */
static ListedMod *find_suspect(const char *assets, const Lineup *lineup, const Problems *found)
{
    for (int i = 0; i < found->count; i++) {
        ListedMod *entry = find_pointed(lineup, found->items[i], false);
        if (entry != NULL) {
            return entry;
        }
    }
    int count = 0;
    while (count < lineup->count && can_load(assets, lineup->items, count)) {
        count++;
    }
    return count > 0 ? lineup->items[count - 1] : NULL;
}

/* Entries lie in the order of loading. */
static bool are_rivals(const char *assets, ListedMod *one, ListedMod *other)
{
    ListedMod *const pair[] = {one < other ? one : other, one < other ? other : one};
    return one != other && !can_load(assets, pair, 2) && can_load(assets, &other, 1);
}

/* One that is as sound alone as the suspect is, but cannot load with it; or NULL. */
static ListedMod *find_rival(const char *assets, const Lineup *lineup, ListedMod *suspect,
                             const char *message)
{
    if (!can_load(assets, &suspect, 1)) {
        return NULL;
    }
    ListedMod *named = find_pointed(lineup, message, true);
    if (named != NULL && are_rivals(assets, suspect, named)) {
        return named;
    }
    for (int i = 0; i < lineup->count; i++) {
        if (are_rivals(assets, suspect, lineup->items[i])) {
            return lineup->items[i];
        }
    }
    return NULL;
}

static void leave_out(Lineup *lineup, const ListedMod *entry)
{
    int kept = 0;
    for (int i = 0; i < lineup->count; i++) {
        if (lineup->items[i] != entry) {
            lineup->items[kept++] = lineup->items[i];
        }
    }
    lineup->count = kept;
}

static void take_mistakes(ListedMod *culprit, const Lineup *lineup, const ListedMod *suspect,
                          const Problems *found)
{
    for (int i = 0; i < found->count; i++) {
        const ListedMod *owner = find_pointed(lineup, found->items[i], false);
        if (owner == NULL || owner == suspect || owner == culprit) {
            char *copy = text_format("%s", found->items[i]);
            array_push(&culprit->problems, copy);
        }
    }
}

/* Of two that clash, the later is left out. */
static ListedMod *settle_clash(ListedMod *one, ListedMod *other)
{
    ListedMod *earlier = one < other ? one : other;
    ListedMod *later = one < other ? other : one;
    problems_add(&later->problems, later->path, 0, "'%s' clashes with '%s', and is left out",
                 later->mod->name, earlier->mod->name);
    problems_warn(&earlier->problems, earlier->path, 0, "'%s' clashes with '%s', which is left out",
                  earlier->mod->name, later->mod->name);
    return later;
}

/* Returns false if no mod is to blame. */
static bool leave_out_culprit(const char *assets, Lineup *lineup, const Problems *found)
{
    ListedMod *suspect = find_suspect(assets, lineup, found);
    if (suspect == NULL) {
        return false;
    }
    ListedMod *rival = lineup->count > 1 ? find_rival(assets, lineup, suspect, found->items[0]) : NULL;
    ListedMod *culprit = rival != NULL ? settle_clash(suspect, rival) : suspect;
    take_mistakes(culprit, lineup, suspect, found);
    leave_out(lineup, culprit);
    return true;
}

static void share_out_warnings(const Lineup *lineup, const Problems *found)
{
    for (int i = 0; i < found->warnings.count; i++) {
        const char *warning = found->warnings.items[i];
        for (int j = 0; j < lineup->count; j++) {
            if (points_to(warning, lineup->items[j], false) || points_to(warning, lineup->items[j], true)) {
                char *copy = text_format("%s", warning);
                array_push(&lineup->items[j]->problems.warnings, copy);
            }
        }
    }
}

/* One that is named on the command line is tried in place of any installed version of it, and of an earlier
 * naming of the same file. */
static bool replaces(const ListedMod *named, const ListedMod *entry)
{
    if (entry->is_named) {
        return named > entry && file_stamp(named->path) == file_stamp(entry->path);
    }
    return text_same(named->mod->name, entry->mod->name);
}

static bool is_superseded(ModLibrary *library, const ListedMod *entry)
{
    FOR_EACH (ListedMod, other, &library->entries) {
        const bool is_tried = other != entry && other->is_named && other->is_on;
        if (is_tried && listed_mod_open(other) != NULL && replaces(other, entry)) {
            return true;
        }
    }
    return false;
}

static Lineup line_up(ModLibrary *library)
{
    Lineup lineup = {0};
    FOR_EACH (ListedMod, entry, &library->entries) {
        problems_free(&entry->problems);
        problems_copy(&entry->problems, &entry->opening);
        if (entry->is_on && listed_mod_open(entry) != NULL && !is_superseded(library, entry)) {
            array_push(&lineup, entry);
        }
    }
    return lineup;
}

Content *mod_library_load(ModLibrary *library, Problems *problems)
{
    Lineup lineup = line_up(library);
    Problems found = {0};
    Content *content = NULL;
    do {
        problems_free(&found);
        content = load_first(library->assets, lineup.items, lineup.count, &found);
    } while (content == NULL && leave_out_culprit(library->assets, &lineup, &found));
    FOR_EACH (const ListedMod, entry, &library->entries) {
        if (entry->is_on && content != NULL) {
            problems_copy(problems, entry->problems.count > 0 ? &entry->problems : &entry->opening);
        }
    }
    share_out_warnings(&lineup, &found);
    problems_copy(problems, &found);
    problems_free(&found);
    array_free(&lineup);
    return content;
}
