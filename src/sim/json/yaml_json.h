/* Between JSON values, and YAML as people write it. */
#ifndef UNDERFOOT_SIM_JSON_YAML_JSON_H
#define UNDERFOOT_SIM_JSON_YAML_JSON_H

#include "underfoot/base/text.h"
#include "underfoot/base/yaml.h"

#include <cJSON.h>

/* Whole numbers become numbers, and all other text strings. The caller deletes it. */
cJSON *yaml_to_json(const YamlNode *node);

/* Each appends one line's worth, as in {kind: ogre, at: [3, 1]}, with quotes only where they are needed. */
void yaml_add_value(TextBuffer *text, const cJSON *value);
void yaml_add_text(TextBuffer *text, const char *value);

/* For a value that is no list or map: a string is always in quotes. */
void yaml_add_quoted(TextBuffer *text, const cJSON *value);

#endif
