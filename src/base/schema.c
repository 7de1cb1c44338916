#include "underfoot/base/schema.h"

#include "underfoot/base/color.h"

#include <string.h>

enum {
    LONGEST_NAME_LIST = 400
};

void reader_fail(Reader *reader, const YamlNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_vformat(format, arguments);
    va_end(arguments);
    const char *path = node->path != NULL ? node->path : reader->path;
    if (node->key != NULL) {
        problems_add(reader->problems, path, node->line, "%.60s: %s", node->key, cause);
    } else {
        problems_add(reader->problems, path, node->line, "%s", cause);
    }
    free(cause);
}

void reader_fail_unknown(Reader *reader, const YamlNode *node, const char *what, Suggestion suggestion)
{
    if (suggestion.best != NULL) {
        reader_fail(reader, node, "unknown %s '%.80s'; did you mean '%s'?", what, suggestion.typed,
                    suggestion.best);
    } else {
        reader_fail(reader, node, "unknown %s '%.80s'", what, suggestion.typed);
    }
}

bool reader_expect(Reader *reader, const YamlNode *node, YamlKind kind)
{
    static const char *const KINDS[] = {"a single value", "a list", "keys with values"};
    if (yaml_is_blank(node) && kind == YAML_TEXT) {
        reader_fail(reader, node, "the value is missing; a symbol such as # or ! needs quotes, as in \"#\"");
        return false;
    }
    if (node->kind != kind && !yaml_is_blank(node)) {
        reader_fail(reader, node, "expected %s, but found %s", KINDS[kind], KINDS[node->kind]);
        return false;
    }
    return true;
}

bool reader_refuse_repeat(Reader *reader, const YamlNode *map, const YamlNode *entry)
{
    /* Each search is linear, which only the limit on problems keeps short. */
    if (problems_are_full(reader->problems)) {
        return true;
    }
    const YamlNode *first = yaml_find(map, entry->key);
    if (first != entry) {
        reader_fail(reader, entry, "this key is repeated; keep either it or the one on line %d", first->line);
    }
    return first != entry;
}

/* The valid words for one place, gathered to answer a word that is not among them. */
typedef struct Choices {
    Suggestion suggestion;
    char listed[LONGEST_NAME_LIST];
} Choices;

static void choices_add(Choices *choices, const char *word)
{
    suggestion_offer(&choices->suggestion, word);
    text_append(choices->listed, sizeof choices->listed, "%s%s", choices->listed[0] == '\0' ? "" : ", ",
                word);
}

static void fail_choice(Reader *reader, const YamlNode *node, const char *what, const Choices *choices)
{
    if (choices->suggestion.best != NULL) {
        reader_fail_unknown(reader, node, what, choices->suggestion);
    } else {
        reader_fail(reader, node, "unknown %s '%.60s'; use one of: %s", what, choices->suggestion.typed,
                    choices->listed);
    }
}

static void read_entry(Reader *reader, const YamlNode *map, const YamlNode *entry, const Schema *schema,
                       void *out)
{
    const Field *field = schema->fields;
    while (field->key != NULL && !text_same(field->key, entry->key)) {
        field++;
    }
    if (field->key == NULL) {
        Choices choices = {.suggestion.typed = entry->key};
        for (field = schema->fields; field->key != NULL; field++) {
            choices_add(&choices, field->key);
        }
        fail_choice(reader, &(YamlNode){.path = entry->path, .line = entry->line}, "key", &choices);
    } else if (!reader_refuse_repeat(reader, map, entry)) {
        /* A map that was merged has entries from more than one file. */
        Reader within = *reader;
        within.path = entry->path != NULL ? entry->path : reader->path;
        field->read(&within, entry, field, (char *)out + field->offset);
    }
}

bool schema_read(Reader *reader, const YamlNode *node, const Schema *schema, void *out)
{
    const int before = reader->problems->count;
    if (schema->defaults != NULL) {
        memcpy(out, schema->defaults, schema->size);
    }
    if (!reader_expect(reader, node, YAML_MAP)) {
        return false;
    }
    for (int i = 0; i < node->count && !problems_are_full(reader->problems); i++) {
        read_entry(reader, node, &node->items[i], schema, out);
    }
    for (const Field *field = schema->fields; field->key != NULL; field++) {
        if (field->required && yaml_find(node, field->key) == NULL) {
            reader_fail(reader, node, "the key '%s' is missing", field->key);
        }
    }
    if (schema->check != NULL && reader->problems->count == before && !problems_are_full(reader->problems)) {
        schema->check(reader, node, out);
    }
    return reader->problems->count == before && !problems_are_full(reader->problems);
}

void read_int(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    int value = 0;
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    if (text_to_int(node->text, &value) && value >= field->min && value <= field->max) {
        *(int *)out = value;
    } else {
        reader_fail(reader, node, "expected a whole number from %d to %d, but found '%s'", field->min,
                    field->max, node->text);
    }
}

void read_u64(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (reader_expect(reader, node, YAML_TEXT) && !text_to_u64(node->text, out)) {
        reader_fail(reader, node, "expected a whole number from 0 to 18446744073709551615, but found '%s'",
                    node->text);
    }
}

void read_text(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    if (field->max > 0 && strlen(node->text) > (size_t)field->max) {
        reader_fail(reader, node, "the text is longer than the limit of %d bytes", field->max);
        return;
    }
    /* Text under a `>` or a `|` comes with line breaks. */
    size_t length = strlen(node->text);
    while (length > 0 && node->text[length - 1] == '\n') {
        length--;
    }
    char *text = arena_text(reader->arena, node->text, length);
    text_make_printable(text);
    *(const char **)out = text;
}

void read_color(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)field;
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return;
    }
    const char *digits = node->text + (node->text[0] == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6) {
        *(Color *)out = (Color)strtoul(digits, NULL, 16);
    } else {
        reader_fail(reader, node, "expected a colour such as \"#ff8800\", but found '%s'", node->text);
    }
}

/* -1 after adding a problem. */
static int find_name(Reader *reader, const YamlNode *node, const char *const *names)
{
    if (!reader_expect(reader, node, YAML_TEXT)) {
        return -1;
    }
    for (int i = 0; names[i] != NULL; i++) {
        if (text_same(names[i], node->text)) {
            return i;
        }
    }
    Choices choices = {.suggestion.typed = node->text};
    for (int i = 0; names[i] != NULL; i++) {
        choices_add(&choices, names[i]);
    }
    fail_choice(reader, node, "value", &choices);
    return -1;
}

void read_bool(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    static const char *const FALSE_THEN_TRUE[] = {"false", "true", "no", "yes", "off", "on", NULL};
    (void)field;
    const int index = find_name(reader, node, FALSE_THEN_TRUE);
    if (index >= 0) {
        *(bool *)out = index % 2 == 1;
    }
}

void read_enum(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    const int index = find_name(reader, node, field->names);
    if (index >= 0) {
        memcpy(out, &index, sizeof index);
    }
}

void read_flags(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_LIST)) {
        return;
    }
    unsigned flags = 0;
    FOR_EACH (const YamlNode, item, node) {
        const int index = find_name(reader, item, field->names);
        flags |= index >= 0 ? 1U << index : 0;
    }
    *(unsigned *)out = flags;
}

void read_struct(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    schema_read(reader, node, field->schema, out);
}

void read_list(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    if (!reader_expect(reader, node, YAML_LIST)) {
        return;
    }
    char *items = arena_alloc(reader->arena, (size_t)node->count * field->item_size);
    for (int i = 0; i < node->count && !problems_are_full(reader->problems); i++) {
        field->read_item(reader, &node->items[i], field, items + (size_t)i * field->item_size);
    }
    const LIST(void) list = {items, node->count};
    memcpy(out, &list, sizeof list);
}

void read_node(Reader *reader, const YamlNode *node, const Field *field, void *out)
{
    (void)reader;
    (void)field;
    *(const YamlNode **)out = node;
}
