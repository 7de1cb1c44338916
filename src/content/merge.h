/* Lays one YAML map over another, as `extends` and variants do. docs/definitions.md has the rules. */
#ifndef UNDERFOOT_CONTENT_MERGE_H
#define UNDERFOOT_CONTENT_MERGE_H

#include "underfoot/base/schema.h"

enum {
    MERGE_MAX_KEYS = 256 /* in one map */
};

/* The result has the key and the place of `changes`, and shares nodes with both. */
YamlNode merge_maps(Reader *reader, const YamlNode *base, const YamlNode *changes);

YamlNode map_without(Arena *arena, const YamlNode *map, const char *key);

#endif
