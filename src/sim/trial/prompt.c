#include "underfoot/sim/prompt.h"

#include <string.h>
#include <strings.h>

/* In the order of Moment. */
static const char *const MOMENT_NAMES[] = {"always", "marked", "open", "broken", "riding", "ready", NULL};

static const Field PROMPT_FIELDS[] = {
    FIELD_AS("say", Prompt, phrase.keys, read_prompt_text, .required = true),
    FIELD_AS("pad", Prompt, phrase.pad, read_prompt_text),
    FIELD_AS("touch", Prompt, phrase.touch, read_prompt_text),
    FIELD(Prompt, when, read_enum, .names = MOMENT_NAMES),
    FIELD(Prompt, after, read_int, .max = 1000),
    {0},
};

const Schema PROMPT_SCHEMA = {.fields = PROMPT_FIELDS, .size = sizeof(Prompt)};

/* Of text that starts at a '{'. */
static Action action_in_braces(const char *text)
{
    for (Action action = 0; action < ACTION_LIMIT; action++) {
        const size_t length = strlen(ACTION_NAMES[action]);
        if (strncasecmp(text + 1, ACTION_NAMES[action], length) == 0 && text[1 + length] == '}') {
            return action;
        }
    }
    return ACTION_NONE;
}

void read_prompt_text(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    const char **text = out;
    read_text(reader, node, &(Field){.max = PROMPT_MAX_BYTES}, out);
    for (const char *brace = *text != NULL ? strchr(*text, '{') : NULL; brace != NULL;
         brace = strchr(brace + 1, '{')) {
        if (action_in_braces(brace) == ACTION_NONE) {
            reader_fail(reader, node, "'%.*s}' is no action; name a key as in {wait} or {first_skill}",
                        (int)strcspn(brace, "} "), brace);
        }
    }
}

char *prompt_text(const char *say, const KeyName keys[ACTION_LIMIT])
{
    TextBuffer text = {0};
    for (const char *brace = strchr(say, '{'); brace != NULL; brace = strchr(say, '{')) {
        text_add(&text, "%.*s%s", (int)(brace - say), say, keys[action_in_braces(brace)].text);
        say = strchr(brace, '}') + 1;
    }
    text_add(&text, "%s", say);
    return text.text;
}

static bool is_marked(const View *view)
{
    FOR_EACH (const MarkView, mark, &view->marks) {
        if (area_touches(&mark->cells, view->hero.body.size.shape, view->hero.body.at)) {
            return true;
        }
    }
    return false;
}

static bool has_a_broken_part(const CreatureView *creature)
{
    for (int i = 0; i < creature->def->named_parts; i++) {
        if (view_part_is_broken(creature, &creature->def->parts.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_ready(const View *view)
{
    for (int i = 0; i < view->hero.def->skills.count; i++) {
        if (view->hero.def->skills.items[i]->nerve > view->nerve) {
            return false;
        }
    }
    return true;
}

static bool is_open(const CreatureView *creature)
{
    return creature->intent == INTENT_STUNNED || creature->is_toppled;
}

static bool any_creature(const View *view, bool (*test)(const CreatureView *creature))
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (test(creature)) {
            return true;
        }
    }
    return false;
}

static bool has_come(Moment moment, const View *view)
{
    switch (moment) {
    case MOMENT_MARKED:
        return is_marked(view);
    case MOMENT_OPEN:
        return any_creature(view, is_open);
    case MOMENT_BROKEN:
        return any_creature(view, has_a_broken_part);
    case MOMENT_RIDING:
        return view->mount != 0;
    case MOMENT_READY:
        return is_ready(view);
    case MOMENT_ALWAYS:
        break;
    }
    return true;
}

const Phrase *prompt_now(const Prompts *prompts, const View *view, int turns)
{
    const Phrase *say = NULL;
    FOR_EACH (const Prompt, prompt, prompts) {
        say = turns >= prompt->after && has_come(prompt->when, view) ? &prompt->phrase : say;
    }
    return say;
}
