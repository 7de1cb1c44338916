/* How a list that was found differs from the one that was expected, for people to read. */
#ifndef UNDERFOOT_SIM_SCENARIO_LIST_DIFF_H
#define UNDERFOOT_SIM_SCENARIO_LIST_DIFF_H

#include "json/yaml_json.h"

typedef bool ItemMatcher(const YamlNode *expected, const cJSON *found);

/* A line an item, up to a screenful: '-' before one that is missing, and '+' before one that is extra. If
 * `expected` is no list, the lines only show what was found. The caller frees it. */
char *list_diff(const YamlNode *expected, const cJSON *found, ItemMatcher *matches);

#endif
