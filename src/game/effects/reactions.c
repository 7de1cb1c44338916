#include "effects/reactions.h"

#include "effects/effect.h"
#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/terrain.h"

/* What was being wound up may have needed the part, and so may flight. */
static void do_without_part(Game *game, Entity bearer)
{
    const WindUp *wind_up = ecs_get(game->world, bearer, WindUp);
    if (wind_up != NULL &&
        !can_use_attack(game, bearer, &def_of(game, bearer)->attacks.items[wind_up->attack])) {
        spoil_wind_up(game, bearer);
    }
    tread(game, bearer);
}

static void carry_out(Game *game, const Reaction *reaction)
{
    const Entity bearer = reaction->bearer;
    if (!ecs_alive(game->world, bearer) ||
        (!is_alive(game, bearer) && reaction->trigger->when != WHEN_DIED)) {
        return;
    }
    const Item *charged = ecs_get(game->world, reaction->charged, Item);
    if (charged != NULL && charged->uses <= 0) {
        return;
    }
    const Bookmark before = facts_bookmark(game);
    if (reaction->trigger->verb != NULL) {
        emit(game, bearer, reaction->other,
             (Fact){.kind = FACT_TRIGGERED,
                    .thing = reaction->origin != NULL ? reaction->origin : &def_of(game, bearer)->label,
                    .verb = reaction->trigger->verb});
    }
    if (reaction->trigger->when == WHEN_BROKE && ecs_has(game->world, bearer, Parts)) {
        do_without_part(game, bearer);
    }
    Casting casting = casting_on_self(game, bearer, &reaction->trigger->effect);
    casting.origin = reaction->origin;
    casting.harm = reaction->harm;
    casting.strength = reaction->strength;
    casting.other = (Victim){reaction->other, reaction->other_cell, 0};
    if (ecs_has(game->world, reaction->other, Footprint)) {
        const Body own = body_of(game, bearer);
        const Body other = body_of(game, reaction->other);
        casting.away = body_direction(&other, &own);
    }
    /* Gear that does nothing is not told of, and keeps its charge. */
    if (!cast(game, &casting) && reaction->harm == HARM_GEAR) {
        facts_take_back(game, before);
    } else if (charged != NULL) {
        ecs_get(game->world, reaction->charged, Item)->uses--;
    }
}

void react(Game *game)
{
    Buffers *buffers = game->buffers;
    const bool was_landing = game->play.is_landing;
    for (int i = 0; i < buffers->reactions.count; i++) {
        /* A copy, since the queue moves as it grows. */
        const Reaction reaction = buffers->reactions.items[i];
        game->play.reacting = i + 1;
        game->play.is_landing = reaction.is_knock_on;
        game->play.instigator = reaction.instigator;
        carry_out(game, &reaction);
        ecs_flush(game->world);
    }
    buffers->reactions.count = game->play.reacting = game->play.chained = 0;
    game->play.is_landing = was_landing;
    game->play.instigator = NO_ENTITY;
}
