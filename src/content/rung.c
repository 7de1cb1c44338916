#include "ladder.h"
#include "merge.h"
#include "schemas.h"

const char *const SECTION_NAMES[] = {"terrain", "statuses", "creatures", "items",  "props",
                                     "skills",  "variants", "vaults",    "floors", NULL};

static const Field CHANGE_FIELDS[] = {
    FIELD_AS("of", RungChange, section, read_enum, .names = SECTION_NAMES, .required = true),
    FIELD(RungChange, only, read_tags),
    FIELD(RungChange, never, read_tags),
    FIELD(RungChange, changes, read_node, .required = true),
    {0},
};

static void check_change(Reader *reader, const YamlNode *node, void *value)
{
    (void)node;
    reader_expect(reader, ((const RungChange *)value)->changes, YAML_MAP);
}

static const Schema CHANGE_SCHEMA = {CHANGE_FIELDS, sizeof(RungChange), NULL, check_change};

static const Field RUNG_FIELDS[] = {
    FIELD(RungDef, number, read_int, .min = 1, .max = RUNGS_MAX, .required = true),
    FIELD_AS("description", RungDef, label.description, read_text, .max = 2 * NAME_MAX_BYTES,
             .required = true),
    FIELD(RungDef, offer, read_int, .min = 1, .max = RELICS_OFFERED),
    FIELD(RungDef, rules, LIST_OF(RungChange, read_struct), .schema = &CHANGE_SCHEMA),
    {0},
};

static void check_rung(Reader *reader, const YamlNode *node, void *value)
{
    if (((const RungDef *)value)->rules.count > RUNG_MAX_CHANGES) {
        reader_fail(reader, yaml_find(node, "rules"), "more than the limit of %d rules", RUNG_MAX_CHANGES);
    }
}

const Schema RUNG_SCHEMA = {.fields = RUNG_FIELDS, .size = sizeof(RungDef), .check = check_rung};

static bool answers_to_any(const YamlNode *definition, Tags words)
{
    static const char *const KEYS[] = {"tags", "traits", "role"};
    bool answers = false;
    for (int i = 0; i < words.count; i++) {
        answers |=
            text_same(definition->key, words.items[i]) || yaml_find(definition, words.items[i]) != NULL;
        for (int key = 0; key < COUNT_OF(KEYS); key++) {
            answers |= yaml_says(yaml_find(definition, KEYS[key]), words.items[i]);
        }
    }
    return answers;
}

static bool is_meant_for(const RungChange *change, const YamlNode *definition)
{
    return !answers_to_any(definition, change->never) &&
           (change->only.count == 0 || answers_to_any(definition, change->only));
}

void ladder_apply(Reader *reader, const Content *ground, int rung, Section section, YamlNode *definition)
{
    const YamlNode written = *definition;
    for (int number = 1; number <= rung; number++) {
        FOR_EACH (const RungChange, change, &content_rung(ground, number)->rules) {
            if (change->section == (int)section && is_meant_for(change, &written)) {
                *definition = merge_maps(reader, definition, change->changes);
            }
        }
    }
    definition->key = written.key;
    definition->path = written.path;
    definition->line = written.line;
}

static bool suits_any(const Content *content, const RungChange *change)
{
    for (int i = 0; i < content_count(content, (Section)change->section); i++) {
        if (is_meant_for(change, ((const Label *)content_at(content, (Section)change->section, i))->source)) {
            return true;
        }
    }
    return false;
}

void rungs_check_all(const Content *content, Problems *problems)
{
    for (int i = 0; i < content_count(content, SECTION_RUNGS) && !problems_are_full(problems); i++) {
        const RungDef *rung = content_at(content, SECTION_RUNGS, i);
        const Label *label = &rung->label;
        const RungDef *first = content_rung(content, rung->number);
        if (first != rung && first->label.gives_way == label->gives_way) {
            problems_add(problems, label->path, label->line, "%s: '%s' is rung %d already", label->id,
                         first->label.id, rung->number);
        } else if (rung->number > 1 && content_rung(content, rung->number - 1) == NULL) {
            problems_add(problems, label->path, label->line, "%s: there is no rung %d below it", label->id,
                         rung->number - 1);
        }
        FOR_EACH (const RungChange, change, &rung->rules) {
            if (!label->gives_way && !suits_any(content, change)) {
                problems_warn(problems, label->path, change->changes->line,
                              "%s: nothing under '%s:' is left by its 'only' and 'never'", label->id,
                              SECTION_NAMES[change->section]);
            }
        }
    }
}
