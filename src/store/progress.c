#include "underfoot/store/progress.h"

#include <time.h>

Progress progress_of(const View *view, const Tallies *tallies)
{
    const Mods *mods = content_mods(view->terrain->content);
    Progress progress = {.seed = view->seed,
                         .depth = view->depth,
                         .turn = view->turn,
                         .health = view->hero.health,
                         .max_health = view->hero.max_health,
                         .time = (uint64_t)time(NULL),
                         .terms.rung = view->terrain->content->rung,
                         .mods = mods};
    for (int i = 0; i < mods->count; i++) {
        const Mod *mod = mods->items[i];
        text_append(progress.mod_names, sizeof progress.mod_names, "%s%s%s%s", i > 0 ? ", " : "", mod->name,
                    mod->version[0] != '\0' ? " " : "", mod->version);
    }
    FOR_EACH (const Tally, tally, tallies) {
        array_push(&progress.tallies, *tally);
    }
    return progress;
}

void progress_free(Progress *progress)
{
    array_free(&progress->tallies);
    array_free(&progress->messages);
    array_free(&progress->scars);
    story_free(&progress->story);
    free(progress->steps);
    progress->steps = NULL;
}

Date progress_date(const Progress *progress)
{
    Date date = {""};
    const time_t moment = (time_t)progress->time;
    struct tm local;
    if (localtime_r(&moment, &local) != NULL) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    }
    return date;
}
