#include "commands.h"

#include "state_json.h"

#include "underfoot/store/save.h"

Status command_show(const Content *content, const Arguments *arguments)
{
    Problems problems = {0};
    for (int i = 0; i < arguments->path_count; i++) {
        Game *game = NULL;
        Progress progress;
        if (save_load(arguments->paths[i], content, &game, &progress, &problems) == LOAD_OK) {
            state_print(game);
            game_free(game);
            progress_free(&progress);
        }
    }
    const Status status = problems.count == 0 ? STATUS_OK : STATUS_FAILED;
    problems_print(&problems, stderr);
    problems_free(&problems);
    return status;
}
