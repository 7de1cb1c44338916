#include "forecast/prospect.h"

#include <string.h>

static const Fate *find_fate(const Outlook *outlook, int id)
{
    FOR_EACH (const Fate, fate, &outlook->creatures) {
        if (fate->id == id) {
            return fate;
        }
    }
    return outlook->hero.id == id ? &outlook->hero : NULL;
}

static Rect fate_core(const Fate *fate)
{
    return shape_bounds(fate->size.shape, fate->at);
}

/* Where the body then is, alive or dead. */
static Fate end_of(const Outlook *outlook, Fate start)
{
    FOR_EACH (const Fact, fact, &outlook->facts) {
        if (fact->kind == FACT_DIED && fact->subject.id == start.id) {
            return (Fate){start.id, start.def, fact->to, start.size, .health = 0};
        }
    }
    const Fate *fate = find_fate(outlook, start.id);
    return fate != NULL ? *fate : start;
}

/* A walk in later turns is only the answer to a hero who stands still, and is left out. */
static bool is_moved_by_marks(const Forecast *forecast, int id)
{
    for (int i = forecast->next.facts.count; i < forecast->landed.facts.count; i++) {
        const Fact *fact = &forecast->landed.facts.items[i];
        const bool lands = fact->kind == FACT_IMPACT || (fact->kind == FACT_HURT && fact->is_marked);
        if ((lands && fact->subject.id == id) || (fact->kind == FACT_SHOVED && fact->other.id == id)) {
            return true;
        }
    }
    return false;
}

static void add_shift(Prospect *prospect, const Fate *from, const Fate *to, bool is_later)
{
    if (!point_equal(from->at, to->at) || !size_equal(from->size, to->size)) {
        array_push(&prospect->shifts, (Shift){fate_core(from), *to, is_later});
    }
}

static void follow_body(Prospect *prospect, const CreatureView *creature)
{
    const Forecast *forecast = &prospect->forecast;
    const Fate now = {creature->id, creature->def, creature->body.at, creature->body.size,
                      .health = creature->health};
    const Fate next = end_of(&forecast->next, now);
    add_shift(prospect, &now, &next, false);
    if (creature->id == forecast->next.hero.id || is_moved_by_marks(forecast, creature->id)) {
        const Fate landed = end_of(&forecast->landed, next);
        add_shift(prospect, &next, &landed, true);
    }
}

/* An Outlook lists no props, so they are followed by their moves. */
static void follow_prop(Prospect *prospect, const CreatureView *prop)
{
    const Facts *facts = &prospect->forecast.landed.facts;
    const Fate now = {prop->id, prop->def, prop->body.at, prop->body.size, .health = prop->health};
    Fate end = now;
    bool is_later = true;
    for (int i = 0; i < facts->count; i++) {
        if (facts->items[i].kind == FACT_MOVED && facts->items[i].subject.id == prop->id) {
            end.at = facts->items[i].to;
            is_later = is_later && i >= prospect->forecast.next.facts.count;
        }
    }
    add_shift(prospect, &now, &end, is_later);
}

static void list_shifts(Prospect *prospect, const View *view)
{
    follow_body(prospect, &view->hero);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        follow_body(prospect, creature);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        follow_prop(prospect, prop);
    }
    FOR_EACH (const Fate, fate, &prospect->forecast.next.creatures) {
        if (fate->id != 0 && view_body_with_id(view, fate->id) == NULL) {
            array_push(&prospect->shifts, (Shift){fate_core(fate), *fate, false});
        }
    }
}

/* The hero's tag goes where the hero does; any other stays with the body that it tells of. */
static bool find_cells(const Forecast *forecast, const View *view, const Note *note, Rect *cells)
{
    const CreatureView *body = note->who.is_hero ? NULL : view_body_with_id(view, note->who.id);
    const Fate *fate = find_fate(&forecast->next, note->who.id);
    if (!party_exists(note->who)) {
        *cells = (Rect){note->at.x, note->at.y, 1, 1};
    } else if (body != NULL) {
        *cells = shape_bounds(body->body.size.shape, body->body.at);
    } else if (fate != NULL) {
        *cells = fate_core(fate);
    }
    return !party_exists(note->who) || body != NULL || fate != NULL;
}

/* The gravest note gives the ink. */
static Words join_labels(const Notes *notes, const Note *first, bool only_harms)
{
    Words joined = {0};
    /* Unasked, the countdown on the marks says when. */
    bool is_later = only_harms && first->is_later && !first->who.is_hero;
    for (const Note *note = first; note < notes->items + notes->count; note++) {
        if (notes_share_subject(first, note) && (!only_harms || note_is_harm(note))) {
            const Words label = note_label(note);
            if (note->kind == FACT_STATUS && strstr(joined.text, label.text) != NULL) {
                continue;
            }
            joined.ink = joined.text[0] == '\0' || note_is_harm(note) ? label.ink : joined.ink;
            text_append(joined.text, sizeof joined.text, "%s%s%s", joined.text[0] != '\0' ? ", " : "",
                        note->is_later && !is_later ? "then " : "", label.text);
            is_later = note->is_later;
        }
    }
    return joined;
}

static Words sign_of(const Notes *notes, const Note *first)
{
    int loss = 0;
    for (const Note *note = first; note < notes->items + notes->count; note++) {
        if (notes_share_subject(first, note) && (note->kind == FACT_DIED || note->kind == FACT_FELL)) {
            return words_in(note_label(note).ink, words(SIGN_DEATH));
        }
        loss += notes_share_subject(first, note) && note->kind == FACT_HURT ? note->amount : 0;
    }
    return loss > 0 ? words_in(first->who.is_hero ? INK_BAD : INK_GOLD, words("−%d", loss)) : (Words){0};
}

static void list_tags(Prospect *prospect, const View *view)
{
    const Notes *notes = &prospect->notes;
    FOR_EACH (const Note, note, notes) {
        const Note *first = notes->items;
        while (!notes_share_subject(first, note)) {
            first++;
        }
        Tag tag = {.id = note->who.id};
        /* The marks of what falls from the roof say all that there is to say. */
        const bool is_overhead = party_is_prop(note->who) && creature_has(note->who.def, TRAIT_OVERHEAD);
        if (first == note && !is_overhead && find_cells(&prospect->forecast, view, note, &tag.cells)) {
            tag.all = join_labels(notes, note, false);
            tag.harms = join_labels(notes, note, true);
            tag.sign = sign_of(notes, note);
            array_push(&prospect->tags, tag);
        }
    }
}

/* A blow's wound, if it makes one, is the very next fact. */
static void list_swings(Prospect *prospect)
{
    const Facts *facts = &prospect->forecast.landed.facts;
    for (int i = 0; i + 1 < prospect->forecast.answered; i++) {
        const Fact *blow = &facts->items[i];
        if (blow->kind == FACT_STRUCK && !blow->subject.is_hero && blow[1].kind == FACT_HURT) {
            array_push(&prospect->swings,
                       (Swing){blow->subject.id, blow->from, blow->to, blow[1].amount, blow->other.is_hero});
        }
    }
}

static void list_cells(Prospect *prospect, const View *view)
{
    const Outlook *next = &prospect->forecast.next;
    FOR_EACH (const Fact, fact, &prospect->forecast.landed.facts) {
        if (fact->kind == FACT_BROKE && !party_exists(fact->subject)) {
            array_push(&prospect->broken, fact->to);
        } else if (fact->kind == FACT_RAISED) {
            array_push(&prospect->raised, (Raising){fact->thing, fact->to});
        }
    }
    FOR_EACH (const Fact, fact, &next->facts) {
        FOR_EACH (const MarkView, mark, &next->marks) {
            const bool is_knock_on =
                party_is_prop(fact->subject) && view_body_with_id(view, fact->subject.id) != NULL;
            if (fact->kind == FACT_MARKED && mark->attacker == fact->subject.id && !is_knock_on) {
                array_push(&prospect->new_marks, mark->cells);
            }
        }
    }
}

void prospect_update(Prospect *prospect, Game *game, Command command)
{
    if (prospect->is_fresh && command_equal(prospect->command, command)) {
        return;
    }
    prospect->is_fresh = true;
    prospect->command = command;
    Forecast *forecast = &prospect->forecast;
    forecast_make(forecast, game, command);
    if (forecast->next.facts.count > 0 && refusal_yields_to_jump(forecast->next.facts.items[0].refusal)) {
        command.kind = COMMAND_JUMP;
        forecast_make(forecast, game, command);
    }
    prospect->tags.count = prospect->shifts.count = prospect->swings.count = 0;
    prospect->new_marks.count = prospect->broken.count = prospect->raised.count = 0;
    notes_take(&prospect->notes, forecast);
    list_tags(prospect, game_view(game));
    list_shifts(prospect, game_view(game));
    list_swings(prospect);
    list_cells(prospect, game_view(game));
}

void prospect_free(Prospect *prospect)
{
    forecast_free(&prospect->forecast);
    array_free(&prospect->notes);
    array_free(&prospect->tags);
    array_free(&prospect->shifts);
    array_free(&prospect->swings);
    array_free(&prospect->new_marks);
    array_free(&prospect->broken);
    array_free(&prospect->raised);
}

const Tag *prospect_tag(const Prospect *prospect, int id)
{
    FOR_EACH (const Tag, tag, &prospect->tags) {
        if (tag->id == id) {
            return tag;
        }
    }
    return NULL;
}

bool prospect_befalls_hero(const Prospect *prospect, FactKind kind)
{
    FOR_EACH (const Fact, fact, &prospect->forecast.next.facts) {
        if (fact->kind == kind && fact->subject.is_hero) {
            return true;
        }
    }
    return false;
}

bool prospect_ends_badly(const Prospect *prospect)
{
    return prospect->forecast.next.state == STATE_GAME_OVER || prospect_befalls_hero(prospect, FACT_FELL);
}
