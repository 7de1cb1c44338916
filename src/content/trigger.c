#include "schemas.h"

#define WHEN_NAME(KIND, key, ...) #key,
#define CONDITION_NAME(key, words) #key,

static const char *const WHEN_NAMES[] = {OCCASIONS(WHEN_NAME) NULL};
static const char *const CONDITION_NAMES[] = {CONDITIONS(CONDITION_NAME) NULL};

/* One word will do for a list of one. */
static void read_conditions(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const YamlNode list = {.kind = YAML_LIST, .line = node->line, .text = "", .items = node, .count = 1};
    read_flags(reader, node->kind == YAML_TEXT ? &list : node, field, out);
}

static const Field TRIGGER_FIELDS[] = {
    FIELD(Trigger, when, read_enum, .names = WHEN_NAMES, .required = true),
    FIELD_AS("if", Trigger, all_of, read_conditions, .names = CONDITION_NAMES),
    FIELD_AS("unless", Trigger, none_of, read_conditions, .names = CONDITION_NAMES),
    FIELD_AS("do", Trigger, effect, read_effect, .required = true),
    FIELD(Trigger, verb, read_text, .max = NAME_MAX_BYTES),
    {0},
};

const Schema TRIGGER_SCHEMA = {.fields = TRIGGER_FIELDS, .size = sizeof(Trigger)};

void read_triggers(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (node->kind == YAML_LIST && node->count > TRIGGERS_MAX) {
        reader_fail(reader, node, "more than the limit of %d triggers", TRIGGERS_MAX);
        return;
    }
    LIST(Trigger) list = {0};
    read_list(reader, node, &(Field){.read = LIST_OF(Trigger, read_struct), .schema = &TRIGGER_SCHEMA},
              &list);
    Triggers *triggers = out;
    *triggers = (Triggers){list.items, list.count, 0};
    FOR_EACH (const Trigger, trigger, &list) {
        triggers->whens |= 1U << trigger->when;
    }
}
