#include "forecast/notes.h"

#include "underfoot/base/phrase.h"
#include "underfoot/narration/narration.h"

#include <ctype.h>
#include <string.h>

enum {
    /* Cells this near one another share a label. */
    CLOSE_CELLS = 4
};

typedef enum Trend {
    TREND_NONE,
    TREND_WORSE,
    TREND_BETTER,
} Trend;

/* The gaps are {subject}, {thing}, {verb} and {amount}. Where the label has {amount}, alike facts add up. */
typedef struct Telling {
    const char *label;
    const char *of_one;
    const char *of_many; /* and of the hero; NULL if it is the same */
    Trend trend;         /* for the subject */
} Telling;

/* A fact is labelled at its subject or, if it has none, at the cell `to`. A kind with no row is not told. */
/* clang-format off */
static const Telling TELLINGS[FACT_KIND_COUNT] = {
    [FACT_HURT]      = {"−{amount}",     "{subject} takes {amount}",   "{subject} take {amount}",   TREND_WORSE},
    [FACT_DIED]      = {"dies",          "{subject} dies",             "{subject} die",             TREND_WORSE},
    [FACT_FELL]      = {"falls",         "{subject} falls",            "{subject} fall",            TREND_WORSE},
    [FACT_BROKE]     = {"breaks",        "the {thing} breaks",         NULL,                        TREND_WORSE},
    [FACT_FLED]      = {"flees",         "{subject} flees",            "{subject} flee",            TREND_WORSE},
    [FACT_SEVERED]   = {"cut in two",    "{subject} is cut in two",    "{subject} are cut in two",  TREND_WORSE},
    [FACT_SPOILED]   = {"loses aim",     "{subject} loses its aim",    "{subject} lose aim",        TREND_WORSE},
    [FACT_STATUS]    = {"{thing}",       "{subject} is {thing}",       "{subject} are {thing}",     TREND_NONE},
    [FACT_HEALED]    = {"+{amount}",     "{subject} regains {amount}", "{subject} regain {amount}", TREND_BETTER},
    [FACT_FORTIFIED] = {"+{amount} max", "{subject} is {amount} hardier", "{subject} are {amount} hardier", TREND_BETTER},
    [FACT_GREW]      = {"grows",         "{subject} grows",            "{subject} grow",            TREND_NONE},
    [FACT_SHRANK]    = {"shrinks",       "{subject} shrinks",          "{subject} shrink",          TREND_NONE},
    [FACT_MARKED]    = {"winds up",      "{subject} marks an attack",  "{subject} mark an attack",  TREND_BETTER},
    [FACT_WOKE]      = {"wakes",         "{subject} wakes",            "{subject} wake",            TREND_BETTER},
    [FACT_SUMMONED]  = {"appears",       "{subject} appears",          "{subject} appear",          TREND_BETTER},
    [FACT_CHANGED]   = {"changes",       "{subject} changes",          "{subject} change",          TREND_BETTER},
    [FACT_MERGED]    = {"merges",        "{subject} merges",           "{subject} merge",           TREND_BETTER},
    [FACT_TOOK]      = {"+ {thing}",     "{subject} takes the {thing}", "{subject} take the {thing}", TREND_BETTER},
    [FACT_DESCENDED] = {"goes down",     "{subject} goes down",        "{subject} go down",         TREND_NONE},
    [FACT_MAIMED]    = {"{thing} broken", "{subject} has its {thing} broken", "{subject} have their {thing} broken", TREND_WORSE},
    [FACT_TRIGGERED] = {"{verb}",        "{subject} {verb}",           NULL,                        TREND_WORSE},
    [FACT_ANGERED]   = {"turns on the {thing}", "{subject} turns on the {thing}", "{subject} turn on the {thing}", TREND_WORSE},
    [FACT_TAMED]     = {"joins you",     "{subject} joins you",        "{subject} join you",        TREND_BETTER},
    [FACT_TURNED]    = {"turns about",   "{subject} turns about",      "{subject} turn about",      TREND_NONE},
    [FACT_SWAPPED]   = {"swaps",         "{subject} swaps places with the {thing}", "{subject} swap places with the {thing}", TREND_NONE},
    [FACT_THROWN]    = {"thrown clear",  "{subject} is thrown clear",  "{subject} are thrown clear", TREND_WORSE},
    [FACT_NERVE]     = {"+{amount} nerve", "{subject} regains {amount} nerve", "{subject} regain {amount} nerve", TREND_BETTER},
};
/* clang-format on */

static const Label CARCASS = {.name = "carcass"};
static const Label UNSEEN = {.name = "unseen"};

/* Of a prop, only what it does is told. One that marks cells has been lit or shaken loose. */
static Fact restate_of_prop(Fact fact)
{
    if (fact.kind == FACT_MARKED || fact.kind == FACT_SPENT) {
        const char *onset = creature_has(fact.subject.def, TRAIT_OVERHEAD)    ? "comes loose"
                            : creature_has(fact.subject.def, TRAIT_FLAMMABLE) ? "is lit"
                                                                              : "is set off";
        fact.verb = fact.kind == FACT_SPENT ? fact.attack->verb : onset;
        fact.kind = FACT_TRIGGERED;
    } else if (fact.kind != FACT_TRIGGERED && fact.kind != FACT_FELL && fact.kind != FACT_SUMMONED) {
        fact.kind = FACT_MOVED;
    }
    return fact;
}

/* Some facts are told as another kind. */
static Fact restate(Fact fact)
{
    if (party_is_prop(fact.subject)) {
        return restate_of_prop(fact);
    }
    if (fact.kind == FACT_SWAPPED && fact.other.is_hero) {
        fact = (Fact){.kind = FACT_SWAPPED, .subject = fact.other, .other = fact.subject};
    }
    if (fact.kind == FACT_MAIMED) {
        fact.thing = &fact.part->label;
    } else if (fact.kind == FACT_ANGERED || fact.kind == FACT_SWAPPED) {
        fact.thing = fact.other.def != NULL ? &fact.other.def->label : &UNSEEN;
    } else if (fact.kind == FACT_TRIGGERED || fact_is_idle_wound(&fact)) {
        /* What gear and creatures set off is told by its results, if it has any. */
        fact.kind = FACT_MOVED;
    }
    const bool is_open =
        (fact.kind == FACT_MISSED || fact.kind == FACT_CRASHED) && fact.amount > 0 && !fact.is_final;
    if (is_open || fact.kind == FACT_CALMED) {
        fact.kind = FACT_STATUS;
        fact.thing = &STUNNED.label;
    } else if (fact.kind == FACT_HURT && fact.is_final) {
        fact.kind = FACT_DIED;
    }
    if (fact.kind == FACT_DIED && fact.subject.is_carcass) {
        fact.kind = FACT_BROKE;
        fact.thing = &CARCASS;
    }
    return fact;
}

bool notes_share_subject(const Note *a, const Note *b)
{
    if (party_exists(a->who) || party_exists(b->who)) {
        return a->who.id == b->who.id;
    }
    return a->thing == b->thing && point_distance(a->at, b->at) <= CLOSE_CELLS;
}

/* A death needs no other words, except that a fall is told in place of a creature's and beside the hero's. */
static bool outweighs(const Note *a, const Note *b)
{
    if (!notes_share_subject(a, b) || a->is_later != b->is_later) {
        return false;
    }
    return (a->kind == FACT_DIED && b->kind != FACT_FELL) ||
           (a->kind == FACT_FELL && (!a->who.is_hero || b->kind == FACT_DESCENDED));
}

static void add_note(Notes *notes, Note note)
{
    FOR_EACH (Note, old, notes) {
        if (notes_share_subject(old, &note) && old->kind == note.kind && old->thing == note.thing &&
            old->verb == note.verb && old->is_later == note.is_later) {
            old->amount += note.amount;
            return;
        }
        if (outweighs(old, &note)) {
            return;
        }
    }
    int kept = 0;
    for (int i = 0; i < notes->count; i++) {
        if (!outweighs(&note, &notes->items[i])) {
            notes->items[kept++] = notes->items[i];
        }
    }
    notes->count = kept;
    array_push(notes, note);
}

/* The plain blows and fresh marks of turns to come depend on moves that the player has yet to choose. */
static bool is_too_far_off(const Forecast *forecast, int index)
{
    const Fact *fact = &forecast->landed.facts.items[index];
    const bool is_blow = fact->kind == FACT_HURT && (fact->harm == HARM_HIT || fact->harm == HARM_BLOW) &&
                         !fact->is_marked && !party_is_prop(fact->other);
    const bool is_choice =
        (fact->kind == FACT_MARKED && !party_is_prop(fact->subject)) || fact->kind == FACT_TURNED;
    return index >= forecast->answered && (is_blow || is_choice);
}

void notes_take(Notes *notes, const Forecast *forecast)
{
    notes->count = 0;
    for (int i = 0; i < forecast->landed.facts.count; i++) {
        const Fact fact = restate(forecast->landed.facts.items[i]);
        const Telling *telling = &TELLINGS[fact.kind];
        const bool is_out_of_sight = party_exists(fact.subject) && fact.subject.id == 0;
        if (telling->label != NULL && !is_out_of_sight && !is_too_far_off(forecast, i)) {
            add_note(notes, (Note){fact.kind, fact.subject,
                                   strstr(telling->of_one, "{thing}") != NULL ? fact.thing : NULL, fact.verb,
                                   fact.to, fact.amount, i >= forecast->next.facts.count});
        }
    }
}

static Trend trend_of(const Note *note)
{
    return note->thing == &STUNNED.label || note->thing == &HELD.label || note->thing == &TOPPLED.label
               ? TREND_WORSE
               : TELLINGS[note->kind].trend;
}

bool note_is_harm(const Note *note)
{
    return trend_of(note) == TREND_WORSE;
}

static Words fill(const Note *note, const char *phrase, const char *subject)
{
    static const Ink OF_OTHERS_THEN_HERO[][2] = {[TREND_NONE] = {INK_TEXT, INK_AIM},
                                                 [TREND_WORSE] = {INK_GOLD, INK_BAD},
                                                 [TREND_BETTER] = {INK_DANGER, INK_GOOD}};
    const PhraseGap gaps[] = {{"subject", .text = subject},
                              {"thing", .text = note->thing != NULL ? note->thing->name : ""},
                              {"verb", .text = note->verb != NULL ? note->verb : ""},
                              {"amount", .number = note->amount},
                              {0}};
    Words filled = {.ink = OF_OTHERS_THEN_HERO[trend_of(note)][note->who.is_hero]};
    phrase_append(filled.text, sizeof filled.text, phrase, gaps);
    return filled;
}

static const Telling *telling_of(const Note *note)
{
    static const Telling GLANCE = {"blocked", "{subject} takes no damage", "{subject} take no damage",
                                   TREND_WORSE};
    return note->kind == FACT_HURT && note->amount == 0 ? &GLANCE : &TELLINGS[note->kind];
}

Words note_label(const Note *note)
{
    const bool is_fate = note->kind == FACT_DIED || note->kind == FACT_FELL;
    const Telling *telling = telling_of(note);
    return fill(note, note->who.is_hero && is_fate ? telling->of_many : telling->label, "you");
}

/* Spelled out, since "takes 7. 2 creatures" reads as 7.2. */
static Words crowd_words(int count)
{
    static const char *const NUMBERS[] = {[2] = "two", "three", "four",  "five",
                                          "six",       "seven", "eight", "nine"};
    return count < COUNT_OF(NUMBERS) ? words("%s creatures", NUMBERS[count]) : words("%d creatures", count);
}

static Words subject_words(const Note *note, int count)
{
    if (party_is_prop(note->who) && count > 1) {
        return words("each %s", note->who.def->label.name);
    }
    if (note->who.is_hero || count > 1) {
        return note->who.is_hero ? words("you") : crowd_words(count);
    }
    return words("the %s%s", note->who.def != NULL ? note->who.def->label.name : "ground",
                 note->who.is_carcass ? "'s carcass" : "");
}

static Words sentence_of(const Note *note, const char *phrase, const char *subject)
{
    Words sentence = fill(note, phrase, subject);
    sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    text_append(sentence.text, sizeof sentence.text, ".");
    return sentence;
}

Words note_sentence(const Note *note, int count)
{
    const Telling *telling = telling_of(note);
    const bool is_plural =
        (note->who.is_hero || count > 1) && !party_is_prop(note->who) && telling->of_many != NULL;
    return sentence_of(note, is_plural ? telling->of_many : telling->of_one, subject_words(note, count).text);
}

Words note_sentence_on(const Note *note, const char *subject)
{
    return sentence_of(note, telling_of(note)->of_one, subject);
}
