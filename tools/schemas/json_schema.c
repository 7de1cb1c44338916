#include "json_schema.h"

#include <stdbool.h>

cJSON *anything(void)
{
    return cJSON_CreateObject();
}

static cJSON *holding(const char *key, cJSON *value)
{
    cJSON *schema = anything();
    cJSON_AddItemToObject(schema, key, value);
    return schema;
}

cJSON *of_type(const char *type)
{
    return holding("type", cJSON_CreateString(type));
}

static cJSON *of_types(const char *first, const char *second)
{
    return holding("type", cJSON_CreateStringArray((const char *const[]){first, second}, 2));
}

cJSON *number_within(const char *type, int least, int most)
{
    cJSON *schema = of_type(type);
    cJSON_AddNumberToObject(schema, "minimum", least);
    cJSON_AddNumberToObject(schema, "maximum", most);
    return schema;
}

/* To the game, 12 is as good a text as any. */
cJSON *any_text(void)
{
    return of_types("string", "number");
}

cJSON *text_matching(const char *pattern)
{
    cJSON *schema = any_text();
    cJSON_AddStringToObject(schema, "pattern", pattern);
    return schema;
}

cJSON *one_of_names(const char *const *names)
{
    int count = 0;
    while (names[count] != NULL) {
        count++;
    }
    return holding("enum", cJSON_CreateStringArray(names, count));
}

cJSON *either(cJSON *first, cJSON *second)
{
    cJSON *both = cJSON_CreateArray();
    cJSON_AddItemToArray(both, first);
    cJSON_AddItemToArray(both, second);
    return holding("anyOf", both);
}

/* A blank passes as an empty list or map. */
cJSON *list_of(cJSON *item)
{
    cJSON *schema = of_types("array", "null");
    cJSON_AddItemToObject(schema, "items", item);
    return schema;
}

cJSON *pair_of(cJSON *item)
{
    cJSON *schema = list_of(item);
    cJSON_AddNumberToObject(schema, "minItems", 2);
    cJSON_AddNumberToObject(schema, "maxItems", 2);
    return schema;
}

cJSON *one_or(cJSON *several(cJSON *), cJSON *item)
{
    return either(item, several(cJSON_Duplicate(item, true)));
}

cJSON *map_of(cJSON *value)
{
    cJSON *schema = of_types("object", "null");
    cJSON_AddItemToObject(schema, "additionalProperties", value);
    return schema;
}

cJSON *closed_map(void)
{
    return map_of(cJSON_CreateFalse());
}

void map_add(cJSON *map, const char *key, cJSON *value)
{
    cJSON *known = cJSON_GetObjectItem(map, "properties");
    cJSON_AddItemToObject(known != NULL ? known : cJSON_AddObjectToObject(map, "properties"), key, value);
}
