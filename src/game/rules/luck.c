#include "rules/luck.h"

#include "underfoot/base/hash.h"

/* Hashes, not streams, so that no creature's luck depends on when the others drew theirs. */
void draw_luck(Game *game)
{
    game->luck = (Luck){.steps = hash_int(hash_int(game->seed, game->depth), game->round),
                        .growth = hash_int(game->seed, game->round)};
}
