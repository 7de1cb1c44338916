#include "underfoot/store/journal.h"

#include <limits.h>
#include <string.h>

const Tally *tallies_find(const Tallies *tallies, const char *id)
{
    FOR_EACH (const Tally, tally, tallies) {
        if (strcmp(tally->id, id) == 0) {
            return tally;
        }
    }
    return NULL;
}

/* Adds an empty one if need be. */
static Tally *tally_for(Tallies *tallies, const char *id)
{
    const Tally *found = tallies_find(tallies, id);
    if (found != NULL) {
        return &tallies->items[found - tallies->items];
    }
    Tally tally = {0};
    text_print(tally.id, sizeof tally.id, "%s", id);
    array_push(tallies, tally);
    return &tallies->items[tallies->count - 1];
}

/* Counts come from files, so a sum stops at the largest int. */
static void count_up(int *count, int more)
{
    *count += int_min(more, INT_MAX - *count);
}

void tallies_add(Tallies *total, const Tallies *more)
{
    FOR_EACH (const Tally, tally, more) {
        Tally *sum = tally_for(total, tally->id);
        count_up(&sum->seen, tally->seen);
        count_up(&sum->killed, tally->killed);
        count_up(&sum->killed_by, tally->killed_by);
    }
}

int tallies_kills(const Tallies *tallies)
{
    int kills = 0;
    FOR_EACH (const Tally, tally, tallies) {
        count_up(&kills, tally->killed);
    }
    return kills;
}

void messages_forget_after(Messages *messages, int turn)
{
    while (messages->count > 0 && messages->items[messages->count - 1].turn > turn) {
        messages->count--;
    }
}

static Tally *meet(Journal *journal, const char *id)
{
    Tally *tally = tally_for(&journal->tallies, id);
    tally->seen = 1;
    return tally;
}

static void note_fact(Journal *journal, const Fact *fact, int turn)
{
    if (fact->kind == FACT_DIED && !fact->subject.is_carcass && !party_is_prop(fact->subject)) {
        count_up(&meet(journal, fact->subject.def->label.id)->killed, 1);
    }
    const PastMessage message = {narrate(fact), turn};
    Messages *messages = &journal->messages;
    if (message.sentence.text[0] == '\0' || fact->kind == FACT_REFUSED) {
        return;
    }
    if (messages->count == MESSAGES_KEPT) {
        memmove(messages->items, messages->items + 1, (size_t)--messages->count * sizeof message);
    }
    array_push(messages, message);
}

void journal_note(Journal *journal, const View *view, const Events *events)
{
    story_note(&journal->story, view, events);
    FOR_EACH (const Event, event, events) {
        note_fact(journal, &event->fact, view->turn);
        scars_note(&journal->scars, event);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        meet(journal, creature->def->label.id);
    }
    const Content *content = view->terrain->content;
    const Label *killer = view->killer;
    const Label *kind = killer != NULL ? content_find(content, SECTION_CREATURES, killer->id) : NULL;
    /* A variant has a label of its own, from the same source. */
    if (kind != NULL && kind != &content->hero->label && kind->source == killer->source) {
        meet(journal, killer->id)->killed_by = 1;
    }
}

void journal_free(Journal *journal)
{
    array_free(&journal->tallies);
    array_free(&journal->messages);
    array_free(&journal->scars);
    story_free(&journal->story);
}
