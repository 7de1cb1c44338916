#include "forecast/sentences.h"

#include <string.h>

enum {
    RANKS = 4
};

/* The hero, creatures of any kind, or props of one kind. */
static bool are_of_a_sort(Party a, Party b)
{
    if (party_is_prop(a) || party_is_prop(b)) {
        return a.def == b.def;
    }
    return a.is_hero == b.is_hero;
}

static bool are_told_as_one(const Note *a, const Note *b)
{
    return a->is_later == b->is_later && a->thing == b->thing && are_of_a_sort(a->who, b->who) &&
           strcmp(note_label(a).text, note_label(b).text) == 0;
}

/* Of all that are told as one with it; 0 unless it is the first of them. */
static int count_alike(const Notes *notes, const Note *note)
{
    int count = 0;
    FOR_EACH (const Note, other, notes) {
        if (are_told_as_one(note, other)) {
            if (other < note) {
                return 0;
            }
            count++;
        }
    }
    return count;
}

/* 0 for what matters most. */
static int rank_of(const Note *note)
{
    if (note->kind == FACT_DIED || note->kind == FACT_FELL) {
        return 0;
    }
    return note->kind == FACT_HURT || note->kind == FACT_MAIMED ? 1 : note_is_harm(note) ? 2 : RANKS - 1;
}

/* What a line leaves out. */
typedef struct Tally {
    int dead;
    int hurt;
    int props;
} Tally;

static void add_tally(Words *line, Tally tally)
{
    Words parts[3];
    int count = 0;
    if (tally.dead > 0) {
        parts[count++] = words("%d dead", tally.dead);
    }
    if (tally.hurt > 0) {
        parts[count++] = words("%d hurt", tally.hurt);
    }
    if (tally.props > 0) {
        parts[count++] = words("%s set off", words_count(tally.props, "prop").text);
    }
    const char *opening = line->text[0] != '\0' ? " Also " : "";
    for (int i = 0; i < count; i++) {
        text_append(line->text, sizeof line->text, "%s%s%s", i == 0 ? opening : ", ", parts[i].text,
                    i == count - 1 ? "." : "");
    }
}

static bool goes_by_name(Party party)
{
    return party.def != NULL && !party.is_hero;
}

bool are_namesakes(Party a, Party b)
{
    if (!goes_by_name(a) || !goes_by_name(b)) {
        return false;
    }
    return a.id != b.id && a.is_carcass == b.is_carcass && strcmp(a.def->label.name, b.def->label.name) == 0;
}

/* "the", unless a namesake was named first. */
static const char *introduce(Named *named, Party who)
{
    bool has_namesake = false;
    FOR_EACH (const Party, earlier, named) {
        if (earlier->id == who.id) {
            return has_namesake ? "the other" : "the";
        }
        has_namesake = has_namesake || are_namesakes(*earlier, who);
    }
    if (named->count < COUNT_OF(named->items)) {
        named->items[named->count++] = who;
    }
    return has_namesake ? "another" : "the";
}

/* Whether it is of a broken part, and no other creature has the same one broken. */
static bool is_lone_break(const Notes *notes, const Note *note)
{
    return note->kind == FACT_MAIMED && count_alike(notes, note) == 1;
}

/* The broken parts of one creature share a sentence. */
static bool break_together(const Notes *notes, const Note *a, const Note *b)
{
    return a->who.id == b->who.id && a->is_later == b->is_later && is_lone_break(notes, a) &&
           is_lone_break(notes, b);
}

static bool is_told_already(const Notes *notes, const Note *note)
{
    for (const Note *earlier = notes->items; earlier < note; earlier++) {
        if (break_together(notes, earlier, note)) {
            return true;
        }
    }
    return false;
}

/* "eyes, warts and tongue" */
static Words broken_parts(const Notes *notes, const Note *first)
{
    Words list = {0};
    const Note *last = first;
    FOR_EACH (const Note, note, notes) {
        last = break_together(notes, first, note) ? note : last;
    }
    FOR_EACH (const Note, note, notes) {
        if (break_together(notes, first, note)) {
            const char *joint = note == last ? " and " : ", ";
            text_append(list.text, sizeof list.text, "%s%s", note == first ? "" : joint, note->thing->name);
        }
    }
    return list;
}

/* Of one creature or prop. `last_id` is that of the sentence before. */
static Words sentence_on_one(const Notes *notes, const Note *note, int last_id, Named *named)
{
    const Words parts = broken_parts(notes, note);
    const Label all_parts = {.name = parts.text};
    Note told = *note;
    told.thing = parts.text[0] != '\0' ? &all_parts : note->thing;
    const Party who = note->who;
    if (who.id == last_id) {
        return note_sentence_on(&told, "it");
    }
    return note_sentence_on(&told, words("%s %s%s", introduce(named, who), who.def->label.name,
                                         who.is_carcass ? "'s carcass" : "")
                                       .text);
}

Words sentences_on(const Notes *notes, bool of_hero, bool is_later, int room, Named *named)
{
    Words line = {.ink = INK_GOLD};
    Tally rest = {0};
    int last_id = 0;
    for (int rank = 0; rank < RANKS; rank++) {
        FOR_EACH (const Note, note, notes) {
            const bool is_wanted =
                note->who.is_hero == of_hero && note->is_later == is_later && rank_of(note) == rank;
            const int count = is_wanted && !is_told_already(notes, note) ? count_alike(notes, note) : 0;
            if (count > 0 && room-- > 0) {
                const int id = count == 1 && !of_hero ? note->who.id : 0;
                const Words sentence =
                    id != 0 ? sentence_on_one(notes, note, last_id, named) : note_sentence(note, count);
                last_id = id;
                const bool is_first = line.text[0] == '\0';
                line.ink = is_first ? sentence.ink : line.ink;
                text_append(line.text, sizeof line.text, "%s%s", is_first ? "" : " ", sentence.text);
            } else if (party_is_prop(note->who)) {
                rest.props += count;
            } else {
                rest.dead += note->kind == FACT_DIED || note->kind == FACT_FELL ? count : 0;
                rest.hurt += note->kind == FACT_HURT ? count : 0;
            }
        }
    }
    add_tally(&line, rest);
    return line;
}
