#include "rules/reactions.h"

#include "rules/effect.h"

static void carry_out(Game *game, const Reaction *reaction)
{
    const Entity bearer = reaction->bearer;
    if (!ecs_alive(game->world, bearer) ||
        (!is_alive(game, bearer) && reaction->trigger->when != WHEN_DIED)) {
        return;
    }
    Casting casting = casting_on_self(game, bearer, &reaction->trigger->effect);
    casting.origin = reaction->origin;
    casting.harm = reaction->harm;
    casting.strength = reaction->strength;
    casting.other = (Victim){reaction->other, reaction->other_cell};
    cast(game, &casting);
}

void react(Game *game)
{
    Buffers *buffers = game->buffers;
    for (int i = 0; i < buffers->reactions.count; i++) {
        /* A copy, since the queue moves as it grows. */
        const Reaction reaction = buffers->reactions.items[i];
        game->play.reacting = i + 1;
        carry_out(game, &reaction);
        ecs_flush(game->world);
    }
    buffers->reactions.count = game->play.reacting = game->play.chained = 0;
}
