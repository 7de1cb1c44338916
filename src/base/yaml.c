/* Builds the tree from libyaml's events, since its own loader has no limit on depth or size. */
#include "underfoot/base/yaml.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <string.h>
#include <yaml.h>

typedef struct Builder {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *path;
    const unsigned char *bytes;
    Arena *arena;
    Problems *problems;
    ARRAY(YamlNode) pending; /* the items of every list and map that is still open */
    int values;
} Builder;

static int event_line(const Builder *builder)
{
    return (int)builder->event.start_mark.line + 1;
}

static bool refuse(Builder *builder, const char *cause)
{
    problems_add(builder->problems, builder->path, event_line(builder), "%s", cause);
    return false;
}

static int line_at_offset(const unsigned char *bytes, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += bytes[i] == '\n';
    }
    return line;
}

/* libyaml gives these common slips one and the same message. */
static const char *advice_for(const yaml_parser_t *parser)
{
    switch (*parser->buffer.pointer) {
    case '\t':
        return "a tab cannot indent YAML; use spaces";
    case '@':
    case '`':
    case '%':
        return "a value that starts with @, ` or % needs quotes, as in \"@\"";
    default:
        return NULL;
    }
}

static void report_syntax(Builder *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    const int line = (int)parser->problem_mark.line + 1;
    if (parser->error == YAML_READER_ERROR) {
        problems_add(builder->problems, builder->path, line_at_offset(builder->bytes, parser->problem_offset),
                     "%s; save the file as UTF-8 text", parser->problem);
    } else if (parser->error == YAML_SCANNER_ERROR && advice_for(parser) != NULL) {
        problems_add(builder->problems, builder->path, line, "%s", advice_for(parser));
    } else if (parser->context != NULL) {
        problems_add(builder->problems, builder->path, line,
                     "%s, %s from line %d; check the indents and brackets, and put quotes round symbols",
                     parser->problem, parser->context, (int)parser->context_mark.line + 1);
    } else {
        problems_add(builder->problems, builder->path, line,
                     "%s; check the indents, and put quotes round symbols",
                     parser->problem != NULL ? parser->problem : "this is not YAML");
    }
}

static bool advance(Builder *builder)
{
    yaml_event_delete(&builder->event);
    if (!yaml_parser_parse(&builder->parser, &builder->event)) {
        report_syntax(builder);
        return false;
    }
    return true;
}

static bool build_node(Builder *builder, int depth, YamlNode *node);

static bool build_entry(Builder *builder, int depth, YamlNode *entry)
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

static bool build_items(Builder *builder, int depth, YamlNode *node)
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

/* Builds the node that starts at the current event. */
static bool build_node(Builder *builder, int depth, YamlNode *node)
{
    const yaml_event_t *event = &builder->event;
    *node = (YamlNode){.line = event_line(builder), .text = ""};
    if (++builder->values > YAML_MAX_VALUES) {
        problems_add(builder->problems, builder->path, node->line, "more than the limit of %d values",
                     YAML_MAX_VALUES);
        return false;
    }
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        node->text = arena_text(builder->arena, (char *)event->data.scalar.value, event->data.scalar.length);
        node->is_block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
        return true;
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

static bool build_stream(Builder *builder, YamlNode *root)
{
    *root = (YamlNode){.line = 1, .text = ""};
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
    Builder builder = {.path = path, .bytes = bytes, .arena = arena, .problems = problems};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, bytes, size);
    YamlNode *root = ARENA_NEW(arena, YamlNode, 1);
    const bool built = build_stream(&builder, root);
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

bool yaml_is_blank(const YamlNode *node)
{
    return node->kind == YAML_TEXT && node->text[0] == '\0';
}
