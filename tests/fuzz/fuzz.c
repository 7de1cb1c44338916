#include "play.h"

#include "underfoot/base/file.h"

static void require(bool holds, const char *otherwise)
{
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        abort();
    }
}

const Content *fuzz_content(void)
{
    /* libFuzzer gives a target nowhere else to keep it. */
    static const Content *content = NULL;
    if (content == NULL) {
        content = content_load(ASSETS_DIR, &(Problems){0});
    }
    require(content != NULL, "the shipped content does not load");
    return content;
}

char *fuzz_file(const char *name, const void *data, size_t size)
{
    char *path = path_join(FUZZ_SCRATCH_DIR, name);
    char *folder = text_format("%.*s", (int)(path_name(path) - path), path);
    FILE *file = folder_exists(folder) || folder_make(folder, &(Problems){0}) ? fopen(path, "wb") : NULL;
    require(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0,
            "cannot write a scratch file");
    free(folder);
    return path;
}

static Command draw_command(const View *view, Rng *rng)
{
    Command command = {.kind = (CommandKind)rng_below(rng, COMMAND_CHOOSE + 1), .target = view->hero.body.at};
    command.direction = (Direction)rng_below(rng, ALL_DIRECTIONS);
    if (view->creatures.count > 0) {
        command.target = view->creatures.items[rng_below(rng, view->creatures.count)].body.at;
    }
    if (command.kind == COMMAND_CHOOSE && view->offer.count > 0) {
        command.item = view->offer.items[0];
    } else if (command.kind >= COMMAND_USE && command.kind != COMMAND_REVERT) {
        command.item = view->pack.count > 0 ? view->pack.items[rng_below(rng, view->pack.count)].def : NULL;
        command.kind = command.item != NULL ? COMMAND_USE : COMMAND_MOVE;
    }
    return command;
}

void fuzz_play(Game *game, int commands)
{
    Rng rng = rng_stream(game_view(game)->seed, "fuzz", 0);
    for (int i = 0; i < commands && game_state(game) == STATE_AWAITING_INPUT; i++) {
        game_play(game, draw_command(game_view(game), &rng));
        const char *broken = game_broken_invariant(game);
        require(broken == NULL, broken);
    }
    game_reveal(game);
}
