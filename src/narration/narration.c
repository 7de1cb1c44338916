#include "underfoot/narration/narration.h"

#include "catalogue.h"

#include "underfoot/base/phrase.h"
#include "underfoot/base/text.h"

#include <ctype.h>

typedef struct Name {
    char text[NAME_MAX_BYTES + 20];
} Name;

static Name name_of(Party party)
{
    Name name = {"something"};
    if (party.is_hero) {
        name = (Name){"you"};
    } else if (party.def != NULL && !party.is_unseen) {
        text_print(name.text, sizeof name.text, "the %s%s", party.def->label.name,
                   party.is_carcass ? "'s carcass" : "");
    }
    return name;
}

Sentence narrate(const Fact *fact)
{
    const Line line = catalogue_find(fact);
    Sentence sentence = {.tone = line.tone};
    if (line.words == NULL) {
        return sentence;
    }
    const char *verb = fact->attack != NULL ? fact->attack->verb : fact->verb;
    const Name subject = name_of(fact->subject);
    const Name other = name_of(fact->other);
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
