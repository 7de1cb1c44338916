/* Builds the tree from libyaml's events, since its own loader has no limit on depth or size. */
#include "underfoot/base/yaml.h"

#include "yaml_source.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_DIRECTIVES = 1000
};

typedef struct YamlBuilder {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *path;
    Source source;
    Arena *arena;
    Problems *problems;
    ARRAY(YamlNode) pending; /* the items of every list and map that is still open */
    int values;
} YamlBuilder;

static int event_line(const YamlBuilder *builder)
{
    return (int)builder->event.start_mark.line + 1;
}

static bool refuse(YamlBuilder *builder, const char *cause)
{
    problems_add(builder->problems, builder->path, event_line(builder), "%s", cause);
    return false;
}

static bool advance(YamlBuilder *builder)
{
    yaml_event_delete(&builder->event);
    if (!yaml_parser_parse(&builder->parser, &builder->event)) {
        source_report(&builder->source, &builder->parser, builder->path, builder->problems);
        return false;
    }
    return true;
}

static bool build_node(YamlBuilder *builder, int depth, YamlNode *node);

static bool build_entry(YamlBuilder *builder, int depth, YamlNode *entry)
{
    YamlNode key;
    if (!build_node(builder, depth, &key)) {
        return false;
    }
    if (key.kind != YAML_TEXT) {
        return refuse(builder, "a key must be a plain name");
    }
    if (!advance(builder) || !build_node(builder, depth, entry)) {
        return false;
    }
    entry->key = key.text;
    entry->line = key.line;
    return true;
}

static bool build_items(YamlBuilder *builder, int depth, YamlNode *node)
{
    if (depth >= YAML_MAX_DEPTH) {
        problems_add(builder->problems, builder->path, node->line,
                     "nested deeper than the limit of %d levels", YAML_MAX_DEPTH);
        return false;
    }
    const int first = builder->pending.count;
    while (advance(builder)) {
        if (builder->event.type == YAML_SEQUENCE_END_EVENT || builder->event.type == YAML_MAPPING_END_EVENT) {
            node->count = builder->pending.count - first;
            YamlNode *items = ARENA_NEW(builder->arena, YamlNode, node->count);
            for (int i = 0; i < node->count; i++) {
                items[i] = builder->pending.items[first + i];
            }
            node->items = items;
            builder->pending.count = first;
            return true;
        }
        YamlNode item;
        if (!(node->kind == YAML_MAP ? build_entry : build_node)(builder, depth + 1, &item)) {
            return false;
        }
        array_push(&builder->pending, item);
    }
    return false;
}

/* libyaml refuses control characters as they stand, but not as escapes. */
static bool is_plain_text(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (iscntrl((unsigned char)text[i]) && text[i] != '\n' && text[i] != '\t') {
            return false;
        }
    }
    return true;
}

/* Builds the node that starts at the current event. */
static bool build_node(YamlBuilder *builder, int depth, YamlNode *node)
{
    const yaml_event_t *event = &builder->event;
    *node = (YamlNode){.path = builder->path, .line = event_line(builder), .text = ""};
    if (++builder->values > YAML_MAX_VALUES) {
        problems_add(builder->problems, builder->path, node->line, "more than the limit of %d values",
                     YAML_MAX_VALUES);
        return false;
    }
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        node->text = arena_text(builder->arena, (char *)event->data.scalar.value, event->data.scalar.length);
        node->is_block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
        return is_plain_text(node->text, event->data.scalar.length) ||
               refuse(builder,
                      "a backslash within double quotes makes a control character here; use single quotes");
    case YAML_SEQUENCE_START_EVENT:
        node->kind = YAML_LIST;
        return build_items(builder, depth, node);
    case YAML_MAPPING_START_EVENT:
        node->kind = YAML_MAP;
        return build_items(builder, depth, node);
    default:
        return refuse(builder, "aliases (*name) are not supported; write the value out, or put it in quotes");
    }
}

static bool build_stream(YamlBuilder *builder, YamlNode *root)
{
    *root = (YamlNode){.path = builder->path, .line = 1, .text = ""};
    while (advance(builder)) {
        if (builder->event.type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (builder->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        YamlNode document;
        if (!advance(builder) || !build_node(builder, 0, &document)) {
            return false;
        }
        if (yaml_is_blank(root)) {
            *root = document;
        } else if (!yaml_is_blank(&document)) {
            problems_add(builder->problems, builder->path, document.line,
                         "a second document starts here; move it to a file of its own");
            return false;
        }
    }
    return false;
}

const YamlNode *yaml_parse(const char *path, const void *bytes, size_t size, Arena *arena, Problems *problems)
{
    YamlBuilder builder = {.path = arena_text(arena, path, strlen(path)),
                           .source = source_tidy(bytes, size),
                           .arena = arena,
                           .problems = problems};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, builder.source.bytes, builder.source.size);
    YamlNode *root = ARENA_NEW(arena, YamlNode, 1);
    const bool built = builder.source.directives <= MOST_DIRECTIVES
                           ? build_stream(&builder, root)
                           : refuse(&builder, "%TAG directives are not supported; remove them");
    free(builder.source.bytes);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    array_free(&builder.pending);
    return built ? root : NULL;
}

const YamlNode *yaml_load(const char *path, Arena *arena, Problems *problems)
{
    Bytes bytes;
    if (!file_read(path, YAML_MAX_MIB, &bytes, problems)) {
        return NULL;
    }
    const YamlNode *root = yaml_parse(path, bytes.data, bytes.size, arena, problems);
    free(bytes.data);
    return root;
}

const YamlNode *yaml_find(const YamlNode *map, const char *key)
{
    FOR_EACH (const YamlNode, entry, map) {
        if (entry->key != NULL && text_same(entry->key, key)) {
            return entry;
        }
    }
    return NULL;
}

bool yaml_says(const YamlNode *node, const char *word)
{
    bool is_said = node != NULL && text_same(node->text, word);
    for (int i = 0; node != NULL && i < node->count; i++) {
        is_said |= text_same(node->items[i].text, word);
    }
    return is_said;
}

bool yaml_is_blank(const YamlNode *node)
{
    return node->kind == YAML_TEXT && node->text[0] == '\0';
}
