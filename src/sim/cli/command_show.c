#include "cli/commands.h"

#include "json/state_json.h"

#include "underfoot/store/save.h"

static void show_with(const Content *content, const char *path, Problems *problems)
{
    Game *game = NULL;
    Progress progress;
    if (content != NULL && save_load(path, content, &game, &progress, problems) == LOAD_OK) {
        state_print(game);
        game_free(game);
        progress_free(&progress);
    }
}

/* A run has the mods that its save holds, and no others. */
static void show(const Content *content, const char *assets, const char *path, Problems *problems)
{
    Mods mods;
    if (save_read_mods(path, &mods, problems) != LOAD_OK) {
        return;
    }
    const bool suits = mods_play_as(&mods, content_mods(content));
    Content *own = suits ? NULL : content_load_with(assets, &mods, problems);
    show_with(suits ? content : own, path, problems);
    content_free(own);
    mods_free(&mods);
}

Status command_show(const Content *content, const Arguments *arguments)
{
    Problems problems = {0};
    for (int i = 0; i < arguments->path_count; i++) {
        show(content, arguments->assets, arguments->paths[i], &problems);
    }
    const Status status = problems.count == 0 ? STATUS_OK : STATUS_FAILED;
    problems_print(&problems, stderr);
    problems_free(&problems);
    return status;
}
