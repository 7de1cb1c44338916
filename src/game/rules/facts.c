#include "rules/facts.h"

#include "knowledge/events.h"
#include "rules/senses.h"
#include "rules/status.h"
#include "rules/triggers.h"

static Party party_of(const Game *game, Entity entity)
{
    const EcsMask mask = ecs_mask(game->world, entity);
    if ((mask & WITH(Creature)) == 0) {
        return (Party){0};
    }
    return (Party){.def = def_of(game, entity),
                   .id = serial_of(game, entity),
                   .is_hero = entity == game->hero,
                   .is_carcass = (mask & WITH(Inert)) != 0 && !is_prop(game, entity),
                   .is_wrathful = has_status(game, entity, STATUS_WRATHFUL),
                   .is_unseen = game->is_imagined ? (mask & WITH(Phantom)) != 0 : !hero_sees(game, entity)};
}

void emit_over(Game *game, Entity subject, Entity other, Fact fact, const Area *cells)
{
    fact.subject = party_of(game, subject);
    fact.other = party_of(game, other);
    array_push(&game->buffers->facts, fact);
    if (!game->is_imagined) {
        notice_fact(game, subject, &fact, cells);
    }
    triggers_hear(game, subject, other, &fact);
}

void show_burst(Game *game, Entity source, const Effect *effect, const Area *cells, Point aim)
{
    if (!game->is_imagined) {
        const Fact impact = {.kind = FACT_IMPACT, .subject = party_of(game, source), .to = aim, .amount = 1};
        notice_burst(game, source, impact, effect, cells);
    }
}

void note_burst(Game *game, Entity source, Effect steps, const Area *cells, int damage)
{
    if (game->is_imagined) {
        array_push(&game->buffers->bursts,
                   (Burst){party_of(game, source), steps, *cells, damage, deadline(game, 0)});
    }
}

void emit(Game *game, Entity subject, Entity other, Fact fact)
{
    emit_over(game, subject, other, fact, NULL);
}

Bookmark facts_bookmark(const Game *game)
{
    const Buffers *buffers = game->buffers;
    return (Bookmark){buffers->facts.count, buffers->events.count, buffers->reactions.count,
                      buffers->bursts.count};
}

void facts_take_back(Game *game, Bookmark bookmark)
{
    game->buffers->facts.count = bookmark.facts;
    game->buffers->events.count = bookmark.events;
    game->buffers->reactions.count = bookmark.reactions;
    game->buffers->bursts.count = bookmark.bursts;
}

bool refuse_with(Game *game, Entity subject, Fact why)
{
    why.subject = party_of(game, subject);
    game->play.refusal = why;
    return false;
}

bool refuse(Game *game, Refusal refusal, Entity subject)
{
    return refuse_with(game, subject, (Fact){.refusal = refusal});
}

void emit_refusal(Game *game)
{
    array_push(&game->buffers->facts, game->play.refusal);
    if (!game->is_imagined) {
        notice_fact(game, NO_ENTITY, &game->play.refusal, NULL);
    }
    game->play.result = RESULT_NO_TURN;
}
