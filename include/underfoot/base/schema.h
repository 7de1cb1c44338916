/* Reads YAML into structs, by a table of their fields. Every file that people edit comes through here, so
 * all of them take keywords in any letter case and report mistakes alike: by file and line, all at once.
 *
 *     static const Field LAMP_FIELDS[] = {
 *         FIELD(Lamp, radius, read_int, .min = 1, .max = 9, .required = true),
 *         FIELD(Lamp, color, read_color),
 *         {0},
 *     };
 *     static const Schema LAMP = {.fields = LAMP_FIELDS, .size = sizeof(Lamp)};
 *
 *     schema_read(&reader, node, &LAMP, &lamp);
 */
#ifndef UNDERFOOT_BASE_SCHEMA_H
#define UNDERFOOT_BASE_SCHEMA_H

#include "underfoot/base/text.h"
#include "underfoot/base/yaml.h"

typedef struct Reader {
    const char *path;
    Arena *arena; /* for lists, and whatever else must outlive the read */
    Problems *problems;
    void *context; /* for the caller's own field readers */
} Reader;

typedef struct Field Field;
typedef struct Schema Schema;

/* Stores the node's value in `out`, or adds a problem and leaves `out` alone. */
typedef void FieldReader(Reader *reader, const YamlNode *node, const Field *field, void *out);

struct Field {
    const char *key;
    size_t offset;
    FieldReader *read;
    bool required;
    int min;
    int max;
    const char *const *names; /* ends with NULL */
    const Schema *schema;
    FieldReader *read_item;
    size_t item_size;
};

struct Schema {
    const Field *fields; /* ends with {0} */
    size_t size;
    const void *defaults; /* copied in first; without it, absent fields keep their values */
    /* Optional, for rules that span fields. Runs only if the fields themselves were right. */
    void (*check)(Reader *reader, const YamlNode *node, void *value);
};

/* A field whose key is its member's name: the reader comes next, then any options. */
#define FIELD(type, member, ...) FIELD_AS(#member, type, member, __VA_ARGS__)
#define FIELD_AS(name, type, member, ...)                                  \
    {                                                                      \
        .key = name, .offset = offsetof(type, member), .read = __VA_ARGS__ \
    }

/* The reader and options for a LIST(type), each of whose items `reader` reads with the field's options. */
#define LIST_OF(type, reader) read_list, .read_item = (reader), .item_size = sizeof(type)

/* Returns false if it added any problem. */
bool schema_read(Reader *reader, const YamlNode *node, const Schema *schema, void *out);

FieldReader read_int;    /* int, from `min` to `max` */
FieldReader read_u64;    /* uint64_t */
FieldReader read_bool;   /* bool */
FieldReader read_text;   /* const char *, on one line, of at most `max` bytes if that is set */
FieldReader read_color;  /* Color, from "#rrggbb" */
FieldReader read_enum;   /* an enum, by its index in `names` */
FieldReader read_flags;  /* unsigned, with bit i set where a list holds `names[i]` */
FieldReader read_struct; /* by `schema` */
FieldReader read_list;   /* see LIST_OF */
FieldReader read_node;   /* const YamlNode *, to be read later */

/* For writing field readers. */

/* Adds a problem at the node's line, after its key if it has one. */
void reader_fail(Reader *reader, const YamlNode *node, const char *format, ...) PRINTF_LIKE(3);

/* Reports that there is no `what` by the name that was typed, and what it may have meant. */
void reader_fail_unknown(Reader *reader, const YamlNode *node, const char *what, Suggestion suggestion);

/* Adds a problem, and returns true, if an earlier entry of the map has the same key. */
bool reader_refuse_repeat(Reader *reader, const YamlNode *map, const YamlNode *entry);

/* Adds a problem unless the node is of that kind. A blank passes as an empty list or map. */
bool reader_expect(Reader *reader, const YamlNode *node, YamlKind kind);

#endif
