#include "commands.h"

#include "state_json.h"

Status command_floor(const Content *content, const Arguments *arguments)
{
    if (content_floor(content, arguments->floor) == NULL) {
        return usage_error("--floor takes a number from 1 to %d", content_count(content, SECTION_FLOORS));
    }
    Game *game = game_start(content, arguments->seed, arguments->floor);
    state_print(game);
    game_free(game);
    return STATUS_OK;
}
