#include "cli/commands.h"

#include "json/state_json.h"

Status command_floor(const Content *content, const Arguments *arguments)
{
    const int depth = arguments->floor;
    if (depth < 1 || depth > content->depths) {
        return usage_error("--floor takes a number from 1 to %d", content->depths);
    }
    const FloorDef *kind = arguments->kind != NULL ? content_find(content, SECTION_FLOORS, arguments->kind)
                                                   : fork_to(content, arguments->seed, depth).ways[0];
    if (kind == NULL) {
        return usage_error("there is no kind of floor '%s'; 'check' lists them", arguments->kind);
    }
    if (arguments->names_floor && kind->depth != depth) {
        return usage_error("'%s' is a kind of floor %d, not of floor %d", kind->label.id, kind->depth, depth);
    }
    Game *game = game_start_on(content, kind, arguments->seed);
    state_print(game);
    game_free(game);
    return STATUS_OK;
}
