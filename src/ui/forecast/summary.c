#include "forecast/summary.h"

#include "underfoot/base/phrase.h"
#include "underfoot/narration/narration.h"

#include <ctype.h>
#include <string.h>

enum {
    RANKS = 4,
    HEROS_SENTENCES = 8,
};

/* The gaps are {way}, {item} and {skill}. */
static const char *const TITLES[] = {
    [COMMAND_WAIT] = "Wait",
    [COMMAND_MOVE] = "Step {way}",
    [COMMAND_JUMP] = "Step {way}",
    [COMMAND_USE] = "Use the {item}",
    [COMMAND_REVERT] = "Return to your size",
    [COMMAND_CHOOSE] = "Take the {item}",
    [COMMAND_DESCEND] = "Take the stairs",
    [COMMAND_CLIMB] = "Climb {way}",
    [COMMAND_SHOVE] = "Shove {way}",
    [COMMAND_STAB] = "Stab",
    [COMMAND_GOAD] = "Goad it {way}",
    [COMMAND_SKILL] = "{skill}",
};

static const char *const WAYS[ALL_DIRECTIONS] = {"north",      "east",       "south",      "west",
                                                 "north-east", "south-east", "south-west", "north-west"};

/* "Strike the ogre's club", where the command's first fact says more than its kind does; or else empty. */
static Words title_of_deed(const Prospect *prospect)
{
    const Facts *facts = &prospect->forecast.next.facts;
    for (int i = 0; i < int_min(facts->count, 2) && prospect->command.item == NULL; i++) {
        const Fact *deed = &facts->items[i];
        if (!deed->subject.is_hero || deed->other.def == NULL) {
            continue;
        }
        const char *name = deed->other.is_carcass ? "carcass" : deed->other.def->label.name;
        if (deed->kind == FACT_STRUCK && i == 0) {
            const PartDef *part = facts->count > 1 && deed[1].kind == FACT_HURT ? deed[1].part : NULL;
            return words("%s the %s%s%s", prospect->command.kind == COMMAND_STAB ? "Stab" : "Strike", name,
                         part != NULL ? "'s " : "", part != NULL ? part->label.name : "");
        }
        if (deed->kind == FACT_PUSHED || deed->kind == FACT_CLIMBED) {
            return words("%s the %s", deed->kind == FACT_PUSHED ? "Shove" : "Climb", name);
        }
    }
    return (Words){0};
}

static Words title_of(const Prospect *prospect)
{
    const Command *command = &prospect->command;
    const Words deed = title_of_deed(prospect);
    if (deed.text[0] != '\0') {
        return deed;
    }
    const Words skill = command->item != NULL ? words_name(&command->item->label) : (Words){0};
    const PhraseGap gaps[] = {{"way", .text = WAYS[command->direction]},
                              {"item", .text = command->item != NULL ? command->item->label.name : ""},
                              {"skill", .text = skill.text},
                              {0}};
    const char *phrase = (int)command->kind < COUNT_OF(TITLES) ? TITLES[command->kind] : NULL;
    Words title = {0};
    phrase_append(title.text, sizeof title.text, phrase != NULL ? phrase : "Forecast", gaps);
    return title;
}

static bool are_told_as_one(const Note *a, const Note *b)
{
    return a->is_later == b->is_later && a->who.is_hero == b->who.is_hero && a->thing == b->thing &&
           party_is_prop(a->who) == party_is_prop(b->who) &&
           (!party_is_prop(a->who) || a->who.def == b->who.def) &&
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

/* Whether they are two, though a sentence would call them the same. */
static bool are_namesakes(Party a, Party b)
{
    return a.def != NULL && b.def != NULL && a.id != b.id && !a.is_hero && !b.is_hero &&
           a.is_carcass == b.is_carcass && strcmp(a.def->label.name, b.def->label.name) == 0;
}

/* Those whom a summary has named so far, in order. */
typedef struct Named {
    Party items[2 * MOST_SENTENCES];
    int count;
} Named;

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

/* Whether both are broken parts of one creature, which share a sentence. */
static bool break_together(const Notes *notes, const Note *a, const Note *b)
{
    return a->kind == FACT_MAIMED && b->kind == FACT_MAIMED && a->who.id == b->who.id &&
           a->is_later == b->is_later && count_alike(notes, a) == 1 && count_alike(notes, b) == 1;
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

/* The gravest few, and then a count of the rest. The first sentence gives the ink. */
static Words sentences_on(const Notes *notes, bool of_hero, bool is_later, int room, Named *named)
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

/* "Then the ogre dies."; empty for an empty line. */
static Words led_by(const char *opening, Words line)
{
    line.text[0] = (char)tolower((unsigned char)line.text[0]);
    return line.text[0] != '\0' ? words_in(line.ink, words("%s %s", opening, line.text)) : line;
}

static Words refusal_of(const Forecast *forecast)
{
    Sentence reason = {0};
    FOR_EACH (const Fact, fact, &forecast->next.facts) {
        reason = narrate(fact);
    }
    return words_in(INK_DIM, words("%s", reason.text[0] != '\0' ? reason.text : "The way is blocked."));
}

static Words hero_line(const Prospect *prospect, bool is_hurt_later)
{
    const Forecast *forecast = &prospect->forecast;
    const Words line = sentences_on(&prospect->notes, true, false, HEROS_SENTENCES, &(Named){0});
    if (forecast->next.state == STATE_VICTORY) {
        return words_in(INK_GOOD, words("You win."));
    }
    if (line.text[0] == '\0' || line.ink != INK_BAD) {
        const char *safe = forecast->is_free ? "This move is free."
                           : is_hurt_later   ? "You take no damage yet."
                                             : "You take no damage.";
        return words_in(INK_GOOD, words("%s%s%s", line.text, line.text[0] != '\0' ? " " : "", safe));
    }
    return line;
}

Summary summarize(const Prospect *prospect)
{
    return summarize_within(prospect, MOST_SENTENCES);
}

Summary summarize_within(const Prospect *prospect, int sentences)
{
    Summary summary = {.title = title_of(prospect)};
    if (!prospect->forecast.takes_turn) {
        summary.hero = refusal_of(&prospect->forecast);
        return summary;
    }
    Named named = {0};
    summary.hero_later =
        led_by("If you then stay,", sentences_on(&prospect->notes, true, true, HEROS_SENTENCES, &named));
    summary.hero = hero_line(prospect, summary.hero_later.ink == INK_BAD);
    summary.others = sentences_on(&prospect->notes, false, false, sentences, &named);
    summary.later = led_by("Later,", sentences_on(&prospect->notes, false, true, sentences, &named));
    return summary;
}

Words summary_plan(const Prospect *prospect, const CreatureView *creature)
{
    int amount = 0;
    FOR_EACH (const Swing, swing, &prospect->swings) {
        amount += swing->attacker == creature->id ? swing->amount : 0;
    }
    for (int i = 0; i < prospect->forecast.answered; i++) {
        const Fact *fact = &prospect->forecast.landed.facts.items[i];
        if (fact->subject.id != creature->id) {
            continue;
        }
        if (fact->kind == FACT_STRUCK) {
            const char *article = are_namesakes(fact->subject, fact->other) ? "another" : "the";
            return fact->other.is_hero
                       ? words_in(INK_BAD, words("hits you for %d", amount))
                       : words("hits %s %s for %d", article, fact->other.def->label.name, amount);
        }
        if (fact->kind == FACT_MARKED) {
            return words_in(INK_DANGER, words("winds up, then %s", fact->attack->verb));
        }
        if (fact->kind == FACT_TURNED) {
            return words("turns about");
        }
        if (fact->kind == FACT_CAST) {
            return words_in(INK_DANGER, words_spell(&creature->def->spell));
        }
    }
    return (Words){0};
}

Words summary_result(const Prospect *prospect, const CreatureView *creature)
{
    if (!prospect->forecast.takes_turn) {
        return words_in(INK_BAD, refusal_of(&prospect->forecast));
    }
    const Tag *tag = prospect_tag(prospect, creature->id);
    bool is_moved = false;
    FOR_EACH (const Shift, shift, &prospect->shifts) {
        is_moved = is_moved || shift->to.id == creature->id;
    }
    const char *otherwise = is_moved ? "unhurt, and where the arrow ends" : "unhurt, and where it is";
    return words_in(INK_GOOD, words("After the %s: %s.", prospect->command.item->label.name,
                                    tag != NULL ? tag->all.text : otherwise));
}

Warning summary_warning(const Prospect *prospect, const View *view)
{
    const Outlook *next = &prospect->forecast.next;
    const bool falls = prospect_befalls_hero(prospect, FACT_FELL);
    Warning warning = {.title = words(falls ? "You would fall" : "Really?")};
    if (next->state == STATE_GAME_OVER) {
        warning.title = words_in(INK_BAD, words(falls ? "You would fall, and die" : "You would die"));
    }
    warning.cause = words("%s:", title_of(prospect).text);
    FOR_EACH (const Fact, fact, &next->facts) {
        const bool is_told = fact->kind == FACT_HURT || fact->kind == FACT_GAVE_WAY;
        if (is_told && fact->subject.is_hero) {
            text_append(warning.cause.text, sizeof warning.cause.text, " %s", narrate(fact).text);
        }
    }
    if (next->state == STATE_DESCENDED && falls) {
        text_append(warning.cause.text, sizeof warning.cause.text, " You land on the next floor.");
    }
    if (next->state == STATE_DESCENDED && view->wrath_at_stake > 0) {
        warning.title = falls ? warning.title : words("Leave the great beast alive?");
        text_append(warning.cause.text, sizeof warning.cause.text, " %s", words_wrath_at_stake(view).text);
    }
    return warning;
}
