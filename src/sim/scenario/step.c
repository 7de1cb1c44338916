#include "scenario/step.h"

#include "scenario/expect.h"

#include "underfoot/content/fields.h"
#include "underfoot/narration/narration.h"
#include "underfoot/store/recording.h"

#include <string.h>

enum {
    MOST_WORDS = 4,
    VERB_HEAL = COMMAND_SKILL + 1,
};

/* Each list is in the order of its enum. */
static const char *const VERBS[] = {"wait",  "move",  "jump", "use",  "revert", "choose",  "descend",
                                    "climb", "shove", "stab", "goad", "skill",  HEAL_STEP, NULL};
static const char *const FORMS[] = {"wait [COUNT]",    "move DIRECTION [COUNT]",
                                    "jump DIRECTION",  "use ITEM [X Y]",
                                    "revert",          "choose RELIC",
                                    "descend",         "climb DIRECTION",
                                    "shove DIRECTION", "stab",
                                    "goad DIRECTION",  "skill ID [X Y]",
                                    HEAL_STEP};
static const char *const DIRECTIONS[] = {"n", "e", "s", "w", "ne", "se", "sw", "nw", NULL};

/* The words of a step, each as a node of its own, so that the usual readers can read them. */
typedef struct StepWords {
    Reader *reader;
    YamlNode items[MOST_WORDS + 1];
    int count;
    int taken;
    bool ran_out;
} StepWords;

static StepWords split(Reader *reader, const YamlNode *node)
{
    static const char SEPARATORS[] = " \t,[]";
    StepWords words = {.reader = reader};
    const char *text = node->text + strspn(node->text, SEPARATORS);
    while (*text != '\0' && words.count <= MOST_WORDS) {
        const size_t length = strcspn(text, SEPARATORS);
        words.items[words.count++] =
            (YamlNode){.line = node->line, .text = arena_text(reader->arena, text, length)};
        text += length + strspn(text + length, SEPARATORS);
    }
    return words;
}

static bool has_more(const StepWords *words)
{
    return words->taken < words->count;
}

static void take(StepWords *words, FieldReader *read, Field options, void *out)
{
    if (has_more(words)) {
        read(words->reader, &words->items[words->taken++], &options, out);
    } else {
        words->ran_out = true;
    }
}

static bool has_direction(CommandKind kind)
{
    return kind == COMMAND_MOVE || kind == COMMAND_JUMP || kind == COMMAND_CLIMB || kind == COMMAND_SHOVE ||
           kind == COMMAND_GOAD;
}

static bool has_item(CommandKind kind)
{
    return kind == COMMAND_USE || kind == COMMAND_CHOOSE || kind == COMMAND_SKILL;
}

static bool has_target(const Command *command)
{
    return has_item(command->kind) && command->kind != COMMAND_CHOOSE && command->item != NULL &&
           command->item->use.aim != AIM_SELF;
}

static void take_arguments(StepWords *words, Step *step)
{
    Command *command = &step->command;
    const Field coordinate = {.max = GRID_MAX_SIDE - 1};
    if (has_direction(command->kind)) {
        take(words, read_enum, (Field){.names = DIRECTIONS}, &command->direction);
    }
    if ((command->kind == COMMAND_WAIT || command->kind == COMMAND_MOVE) && has_more(words)) {
        take(words, read_int, (Field){.max = SCENARIO_MAX_COMMANDS}, &step->times);
    }
    if (has_item(command->kind)) {
        take(words, command->kind == COMMAND_SKILL ? read_skill : read_item, (Field){0},
             (void *)&command->item);
    }
    if (has_target(command)) {
        take(words, read_int, coordinate, &command->target.x);
        take(words, read_int, coordinate, &command->target.y);
    }
}

static void read_command(Reader *reader, const YamlNode *node, Step *step)
{
    const int before = reader->problems->count;
    StepWords words = split(reader, node);
    int verb = COMMAND_WAIT;
    take(&words, read_enum, (Field){.names = VERBS}, &verb);
    step->heals = verb == VERB_HEAL;
    if (reader->problems->count == before && !step->heals) {
        step->times = 1;
        step->command.kind = (CommandKind)verb;
        take_arguments(&words, step);
    }
    if (reader->problems->count == before && (words.ran_out || has_more(&words))) {
        reader_fail(reader, node, "expected '%s', but found '%s'", FORMS[verb], node->text);
    }
}

static const Field EXPECTATION_FIELDS[] = {
    FIELD(Step, expect, read_node, .required = true),
    {0},
};

static const Schema EXPECTATION_SCHEMA = {.fields = EXPECTATION_FIELDS, .size = sizeof(Step)};

void read_step(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    Step *step = out;
    step->source = node;
    if (node->kind != YAML_MAP) {
        if (reader_expect(reader, node, YAML_TEXT)) {
            read_command(reader, node, step);
        }
    } else if (schema_read(reader, node, &EXPECTATION_SCHEMA, step)) {
        expect_validate(reader, step->expect);
    }
}

bool step_may_be_refused(const Step *step)
{
    const CommandKind kind = step->command.kind;
    return kind == COMMAND_WAIT || kind == COMMAND_MOVE || kind == COMMAND_JUMP || kind == COMMAND_REVERT;
}

const Fact *step_refusal(const Game *game)
{
    FOR_EACH (const Event, event, game_events(game)) {
        if (event->fact.kind == FACT_REFUSED) {
            return &event->fact;
        }
    }
    return NULL;
}

void step_narrate(const Game *game, TextBuffer *told)
{
    FOR_EACH (const Event, event, game_events(game)) {
        const Sentence sentence = narrate(&event->fact);
        if (sentence.text[0] != '\0') {
            text_add(told, "%s ", sentence.text);
        }
    }
}

StepText step_text(Command command)
{
    StepText step = {""};
    text_print(step.text, sizeof step.text, "%s", VERBS[command.kind]);
    if (has_direction(command.kind)) {
        text_append(step.text, sizeof step.text, " %s", DIRECTIONS[command.direction]);
    }
    if (has_item(command.kind)) {
        text_append(step.text, sizeof step.text, " %s", command.item->label.id);
    }
    if (has_target(&command)) {
        text_append(step.text, sizeof step.text, " %d %d", command.target.x, command.target.y);
    }
    return step;
}

void step_print(Command command, FILE *out)
{
    fprintf(out, "%s\n", step_text(command).text);
}
