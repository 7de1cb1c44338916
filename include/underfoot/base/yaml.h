/* A YAML file as a tree that remembers its lines. Read values out of it with schema.h. */
#ifndef UNDERFOOT_BASE_YAML_H
#define UNDERFOOT_BASE_YAML_H

#include "underfoot/base/arena.h"
#include "underfoot/base/problems.h"

#include <stdbool.h>

enum {
    YAML_MAX_MIB = 8,
    YAML_MAX_DEPTH = 32,
    YAML_MAX_VALUES = 1000000,
};

typedef enum YamlKind {
    YAML_TEXT,
    YAML_LIST,
    YAML_MAP,
} YamlKind;

typedef struct YamlNode {
    YamlKind kind;
    int line;                     /* from 1; that of its key, if it has one */
    const char *path;             /* of its file; NULL in a node that was made up */
    const char *key;              /* in a map, else NULL */
    const char *text;             /* empty for a list or a map */
    const struct YamlNode *items; /* of a list or a map */
    int count;
    bool is_block; /* text under a `|`, which starts on the next line */
} YamlNode;

/* Both return NULL after adding a problem. An empty file is an empty text. */
const YamlNode *yaml_load(const char *path, Arena *arena, Problems *problems);
const YamlNode *yaml_parse(const char *path, const void *bytes, size_t size, Arena *arena,
                           Problems *problems);

/* The value of a key, in any letter case, or NULL. */
const YamlNode *yaml_find(const YamlNode *map, const char *key);

/* Whether the value, or one in it, is that word in any letter case. Safe on NULL. */
bool yaml_says(const YamlNode *node, const char *word);

/* True where nothing was written, as after a bare "spawn:". */
bool yaml_is_blank(const YamlNode *node);

#endif
