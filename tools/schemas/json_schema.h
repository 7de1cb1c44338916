/* The pieces of a JSON Schema, in draft 7, which is the one that editors know best. Each function takes over
 * the pieces that it is given. */
#ifndef UNDERFOOT_SCHEMAS_JSON_SCHEMA_H
#define UNDERFOOT_SCHEMAS_JSON_SCHEMA_H

#include <cJSON.h>

cJSON *anything(void);
cJSON *of_type(const char *type);
cJSON *number_within(const char *type, int least, int most);
cJSON *any_text(void);
cJSON *text_matching(const char *pattern);
cJSON *one_of_names(const char *const *names); /* ends with NULL */

cJSON *either(cJSON *first, cJSON *second);
cJSON *list_of(cJSON *item);
cJSON *pair_of(cJSON *item);
cJSON *one_or(cJSON *several(cJSON *), cJSON *item);

/* A map whose keys all hold that, but for those that map_add then names. */
cJSON *map_of(cJSON *value);
cJSON *closed_map(void);
void map_add(cJSON *map, const char *key, cJSON *value);

#endif
