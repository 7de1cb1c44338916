#include "forecast/title.h"

#include "underfoot/base/phrase.h"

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

Words prospect_title(const Prospect *prospect)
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
