#include "knowledge/notice.h"

#include "rules/senses.h"

enum {
    EARSHOT = 14
};

static bool sees_any(const Game *game, const Area *cells, Area *seen)
{
    bool any = false;
    seen->origin = cells->origin;
    for (AreaWalk walk = area_walk(cells); area_next(&walk);) {
        if (hero_sees_cell(game, walk.cell)) {
            area_add(seen, walk.cell);
            any = true;
        }
    }
    return any;
}

static void hear_tread(Game *game, Entity walker)
{
    const Body body = body_of(game, walker);
    if (size_stature(body.size) > 1 && point_distance(body.at, body_of(game, game->hero).at) <= EARSHOT &&
        mover_of(game, walker).gait == GAIT_WALK) {
        array_push(&game->buffers->events,
                   (Event){.fact = {.kind = FACT_TREAD, .amount = size_stature(body.size)}});
    }
}

/* Takes out of the event what the hero cannot tell. Returns whether anything is left. */
static bool censor(const Game *game, Event *event, const Area *cells)
{
    Fact *fact = &event->fact;
    const bool sees_subject = !fact->subject.is_unseen;
    switch (fact->kind) {
    case FACT_IMPACT:
        return sees_any(game, cells, &event->cells);
    case FACT_BROKE:
    case FACT_RAISED:
        return hero_sees_cell(game, fact->to);
    case FACT_HURT:
        if (party_is_prop(fact->subject)) {
            return false;
        }
        if (!sees_subject) {
            *fact = (Fact){.kind = FACT_HURT, .subject = fact->subject, .other = fact->other};
        }
        return sees_subject || fact->other.is_hero;
    case FACT_MARKED:
        return sees_subject || fact->other.is_hero;
    case FACT_SWAPPED:
        return !fact->other.is_unseen;
    case FACT_REFUSED:
        return true;
    default:
        event->cells = cells != NULL ? *cells : event->cells;
        return sees_subject;
    }
}

static Party as_seen(Party party)
{
    return party.is_unseen ? (Party){.is_unseen = true} : party;
}

void notice_fact(Game *game, Entity subject, const Fact *fact, const Area *cells)
{
    if (fact->kind == FACT_MOVED && fact->subject.is_unseen) {
        hear_tread(game, subject);
        return;
    }
    Event event = {.fact = *fact};
    if (censor(game, &event, cells)) {
        event.fact.subject = as_seen(fact->subject);
        event.fact.other = as_seen(fact->other);
        array_push(&game->buffers->events, event);
    }
}
