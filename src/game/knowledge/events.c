#include "knowledge/events.h"

#include "knowledge/appearance.h"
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

static const Effect *effect_of(const Game *game, const Fact *fact)
{
    if (fact->attack != NULL) {
        return &fact->attack->effect;
    }
    const bool is_of_item = game->play.command.item != NULL && fact->thing == &game->play.command.item->label;
    return is_of_item ? &game->play.command.item->use.effect : NULL;
}

/* What lets the event be shown without the View. */
static void illustrate(const Game *game, Entity subject, Event *event)
{
    const Fact *fact = &event->fact;
    event->mount = game->mount;
    if (fact->subject.def != NULL && ecs_has(game->world, subject, Health)) {
        const CreatureView creature = view_appearance(game, subject);
        event->likeness = likeness_of(&creature);
    }
    if (fact->kind == FACT_MOVED) {
        event->is_step = ecs_has(game->world, subject, WantsToMove);
    } else if (fact->kind == FACT_BROKE || fact->kind == FACT_RAISED) {
        event->ground = terrain_at(memory_of(game), fact->to);
    }
}

void notice_fact(Game *game, Entity subject, const Fact *fact, const Area *cells)
{
    if (fact->kind == FACT_MOVED && fact->subject.is_unseen) {
        hear_tread(game, subject);
        return;
    }
    Event event = {.fact = *fact, .effect = effect_of(game, fact)};
    if (censor(game, &event, cells)) {
        event.fact.subject = as_seen(fact->subject);
        event.fact.other = as_seen(fact->other);
        illustrate(game, subject, &event);
        array_push(&game->buffers->events, event);
    }
}

void notice_burst(Game *game, Entity source, Fact impact, const Effect *effect, const Area *cells)
{
    Events *events = &game->buffers->events;
    const int before = events->count;
    notice_fact(game, source, &impact, cells);
    if (events->count > before) {
        events->items[before].effect = effect;
    }
}
