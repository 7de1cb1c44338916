#include "underfoot/narration/narration.h"

#include "catalogue.h"

#include "underfoot/base/phrase.h"
#include "underfoot/base/text.h"

#include <ctype.h>
#include <string.h>

typedef struct Name {
    char text[NAME_MAX_BYTES + 20];
} Name;

bool parties_are_namesakes(Party a, Party b)
{
    return a.def != NULL && b.def != NULL && a.id != b.id && !a.is_hero && !b.is_hero && !a.is_unseen &&
           !b.is_unseen && a.is_carcass == b.is_carcass && strcmp(a.def->label.name, b.def->label.name) == 0;
}

static Name name_of(Party party, bool is_another)
{
    Name name = {"something"};
    if (party.is_hero) {
        name = (Name){"you"};
    } else if (party.def != NULL && !party.is_unseen) {
        text_print(name.text, sizeof name.text, "%s %s%s", is_another ? "another" : "the",
                   party.def->label.name, party.is_carcass ? "'s carcass" : "");
    }
    return name;
}

/* The gap of the party that comes second, where the words name two that are called the same; or NULL. */
static const char *second_namesake(const Fact *fact, const char *words)
{
    const char *subject = strstr(words, "{subject}");
    const char *other = strstr(words, "{other}");
    if (subject == NULL || other == NULL || !parties_are_namesakes(fact->subject, fact->other)) {
        return NULL;
    }
    return subject > other ? subject : other;
}

Sentence narrate(const Fact *fact)
{
    const Line line = catalogue_find(fact);
    Sentence sentence = {.tone = line.tone};
    if (line.words == NULL) {
        return sentence;
    }
    const char *verb = fact->attack != NULL ? fact->attack->verb : fact->verb;
    const char *second = second_namesake(fact, line.words);
    const bool is_subject_second = second != NULL && second == strstr(line.words, "{subject}");
    const Name subject = name_of(fact->subject, is_subject_second);
    const Name other = name_of(fact->other, second != NULL && !is_subject_second);
    const PhraseGap gaps[] = {{"subject", .text = subject.text},
                              {"other", .text = other.text},
                              {"thing", .text = fact->thing != NULL ? fact->thing->name : ""},
                              {"about", .text = fact->thing != NULL ? fact->thing->description : ""},
                              {"verb", .text = verb != NULL ? verb : ""},
                              {"part", .text = fact->part != NULL ? fact->part->label.name : ""},
                              {"amount", .number = fact->amount},
                              {"s", .text = plural(fact->amount)},
                              {"width", .number = fact->to.x},
                              {"height", .number = fact->to.y},
                              {0}};
    phrase_append(sentence.text, sizeof sentence.text, line.words, gaps);
    sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    return sentence;
}

Sentence narrate_refusal(Refusal refusal)
{
    return narrate(&(Fact){.kind = FACT_REFUSED, .refusal = refusal});
}
