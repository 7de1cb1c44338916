#include "json.h"

#include <string.h>

bool json_expect(JsonReader *reader, const char *key, bool is_right)
{
    if (!is_right && reader->wrong == NULL) {
        reader->wrong = key;
    }
    return is_right;
}

int json_int(JsonReader *reader, const char *key, const cJSON *value)
{
    const bool is_int =
        value != NULL && cJSON_IsNumber(value) && value->valuedouble == (double)value->valueint;
    json_expect(reader, key, is_int);
    return is_int ? value->valueint : 0;
}

const char *json_text(JsonReader *reader, const char *key, const cJSON *value)
{
    const char *text = cJSON_GetStringValue(value);
    json_expect(reader, key, text != NULL);
    return text != NULL ? text : "";
}

const cJSON *json_get(JsonReader *reader, const cJSON *object, const char *key, int type)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, key);
    return json_expect(reader, key, value != NULL && value->type == type) ? value : NULL;
}

int json_get_int(JsonReader *reader, const cJSON *object, const char *key, int least)
{
    const int value = json_int(reader, key, json_get(reader, object, key, cJSON_Number));
    return json_expect(reader, key, value >= least) ? value : 0;
}

int json_get_count(JsonReader *reader, const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key) != NULL ? json_get_int(reader, object, key, 0) : 0;
}

const char *json_get_text(JsonReader *reader, const cJSON *object, const char *key)
{
    return json_text(reader, key, json_get(reader, object, key, cJSON_String));
}

int json_get_choice(JsonReader *reader, const cJSON *object, const char *key, const char *const *names,
                    int count)
{
    const char *name = json_get_text(reader, object, key);
    for (int i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return i;
        }
    }
    json_expect(reader, key, false);
    return 0;
}

void json_add_int(cJSON *object, const char *key, int value)
{
    cJSON_AddNumberToObject(object, key, value);
}
