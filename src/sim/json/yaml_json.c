#include "json/yaml_json.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

cJSON *yaml_to_json(const YamlNode *node)
{
    int number = 0;
    if (node->kind == YAML_TEXT) {
        return text_to_int(node->text, &number) ? cJSON_CreateNumber(number) : cJSON_CreateString(node->text);
    }
    cJSON *container = node->kind == YAML_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    FOR_EACH (const YamlNode, item, node) {
        if (node->kind == YAML_MAP) {
            cJSON_AddItemToObject(container, item->key, yaml_to_json(item));
        } else {
            cJSON_AddItemToArray(container, yaml_to_json(item));
        }
    }
    return container;
}

void yaml_add_quoted(TextBuffer *text, const cJSON *value)
{
    char *printed = cJSON_PrintUnformatted(value);
    text_add(text, "%s", printed);
    cJSON_free(printed);
}

void yaml_add_text(TextBuffer *text, const char *value)
{
    if (strspn(value, LETTERS) > 0 && value[strspn(value, LETTERS "0123456789_")] == '\0') {
        text_add(text, "%s", value);
        return;
    }
    cJSON *string = cJSON_CreateStringReference(value);
    yaml_add_quoted(text, string);
    cJSON_Delete(string);
}

static void add_members(TextBuffer *text, const cJSON *container)
{
    const bool is_map = cJSON_IsObject(container);
    text_add(text, is_map ? "{" : "[");
    for (const cJSON *member = container->child; member != NULL; member = member->next) {
        if (is_map) {
            yaml_add_text(text, member->string);
            text_add(text, ": ");
        }
        yaml_add_value(text, member);
        text_add(text, "%s", member->next != NULL ? ", " : "");
    }
    text_add(text, is_map ? "}" : "]");
}

void yaml_add_value(TextBuffer *text, const cJSON *value)
{
    if (cJSON_IsObject(value) || cJSON_IsArray(value)) {
        add_members(text, value);
    } else if (cJSON_IsString(value)) {
        yaml_add_text(text, value->valuestring);
    } else {
        yaml_add_quoted(text, value);
    }
}
