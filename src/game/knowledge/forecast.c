#include "underfoot/game/forecast.h"

#include "knowledge/knock_ons.h"

#include "underfoot/game/imagine.h"

enum {
    /* A change of size puts marks off, and a trigger could do so for ever. */
    MOST_WAITS_FOR_LATE_MARKS = 16
};

static Fate fate_of(const CreatureView *creature)
{
    const Body *body = &creature->body;
    return (Fate){creature->id,     creature->def,    body->at,        body->size,
                  body_cells(body), creature->health, creature->intent};
}

static void look_ahead(Outlook *outlook, const View *view)
{
    outlook->state = view->state;
    outlook->hero = fate_of(&view->hero);
    outlook->creatures.count = outlook->marks.count = 0;
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        array_push(&outlook->creatures, fate_of(creature));
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        array_push(&outlook->marks, *mark);
    }
}

static void add_facts(Facts *facts, const Facts *more)
{
    FOR_EACH (const Fact, fact, more) {
        array_push(facts, *fact);
    }
}

static bool is_marked_anew(const Facts *facts, const MarkView *mark)
{
    FOR_EACH (const Fact, fact, facts) {
        if (fact->kind == FACT_MARKED && fact->subject.id == mark->attacker) {
            return true;
        }
    }
    return false;
}

/* Whether any of the marks that were there `before` is still to land. */
static bool awaits_marks(const Forecast *forecast, const View *before, const View *now)
{
    FOR_EACH (const MarkView, old, &before->marks) {
        FOR_EACH (const MarkView, mark, &now->marks) {
            const bool is_put_off =
                forecast->waits < MOST_WAITS_FOR_LATE_MARKS && !is_marked_anew(&forecast->landed.facts, mark);
            if (mark->attack == old->attack && point_equal(mark->cells.origin, old->cells.origin) &&
                (before->round + old->turns > now->round || is_put_off)) {
                return now->state == STATE_AWAITING_INPUT;
            }
        }
    }
    return false;
}

static bool awaits_props(const Forecast *forecast, const View *before, const View *now)
{
    FOR_EACH (const MarkView, mark, &now->marks) {
        if (mark_is_a_props(before, mark)) {
            return now->state == STATE_AWAITING_INPUT && forecast->waits < MOST_WAITS_FOR_LATE_MARKS;
        }
    }
    return false;
}

static bool awaits_answer(const View *before, const View *now)
{
    return now->round == before->round && now->state == STATE_AWAITING_INPUT;
}

static const View *wait_a_turn(Forecast *forecast, const View *before, Game *imagined)
{
    game_play(imagined, (Command){.kind = COMMAND_WAIT});
    add_facts(&forecast->landed.facts, game_facts(imagined));
    forecast->waits++;
    const View *now = game_reveal(imagined);
    knock_ons_gather(forecast, before, imagined, now);
    return now;
}

void forecast_make(Forecast *forecast, Game *game, Command command)
{
    const View *before = game_view(game);
    Game *imagined = game_imagine(game);
    forecast->takes_turn = game_play(imagined, command);
    forecast->next.facts.count = forecast->landed.facts.count = 0;
    add_facts(&forecast->next.facts, game_facts(imagined));
    add_facts(&forecast->landed.facts, game_facts(imagined));
    const View *now = game_reveal(imagined);
    look_ahead(&forecast->next, now);
    forecast->waits = forecast->knock_ons.count = 0;
    knock_ons_gather(forecast, before, imagined, now);
    forecast->is_free = forecast->takes_turn && awaits_answer(before, now);
    if (forecast->is_free) {
        now = wait_a_turn(forecast, before, imagined);
    }
    forecast->answered = forecast->landed.facts.count;
    while (forecast->takes_turn &&
           (awaits_marks(forecast, before, now) || awaits_props(forecast, before, now))) {
        now = wait_a_turn(forecast, before, imagined);
    }
    look_ahead(&forecast->landed, now);
    game_free(imagined);
}

static void outlook_free(Outlook *outlook)
{
    array_free(&outlook->creatures);
    array_free(&outlook->marks);
    array_free(&outlook->facts);
}

void forecast_free(Forecast *forecast)
{
    outlook_free(&forecast->next);
    outlook_free(&forecast->landed);
    array_free(&forecast->knock_ons);
}

int outlook_loss(const Outlook *outlook, int id)
{
    int loss = 0;
    FOR_EACH (const Fact, fact, &outlook->facts) {
        loss += fact->kind == FACT_HURT && fact->subject.id == id ? fact->lost : 0;
    }
    return loss;
}
