#include "document.h"

typedef struct Definition {
    const Schema *schema;
    bool is_merged;
    char *name;
} Definition;

struct Document {
    Describer *describe_value;
    ARRAY(Definition) defined;
    cJSON *definitions;
};

static bool can_be_added_to(const cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    const bool can = strstr(text, "\"integer\"") != NULL || strstr(text, "\"array\"") != NULL;
    free(text);
    return can && cJSON_GetObjectItem(value, "additionalProperties") == NULL;
}

/* As in "damage+: -1", where the bounds apply only to the sum. */
static void add_increment(cJSON *map, const Field *field, const cJSON *value)
{
    char *key = text_format("%s+", field->key);
    map_add(map, key, field->read == read_int ? of_type("integer") : cJSON_Duplicate(value, true));
    free(key);
}

cJSON *add_fields(Place place, const Field *fields, cJSON *map)
{
    for (place.field = fields; place.field->key != NULL; place.field++) {
        cJSON *value = place.document->describe_value(place);
        map_add(map, place.field->key, place.is_merged ? either(value, of_type("null")) : value);
        if (place.is_merged && can_be_added_to(value)) {
            add_increment(map, place.field, value);
        }
    }
    return map;
}

cJSON *required_keys(const Schema *schema)
{
    cJSON *keys = cJSON_CreateArray();
    for (const Field *field = schema->fields; field->key != NULL; field++) {
        if (field->required) {
            cJSON_AddItemToArray(keys, cJSON_CreateString(field->key));
        }
    }
    return keys;
}

static char *unused_name(const Document *document, const char *key)
{
    char *name = text_format("%s", key);
    for (int number = 2; cJSON_HasObjectItem(document->definitions, name); number++) {
        free(name);
        name = text_format("%s%d", key, number);
    }
    return name;
}

static const char *define(Place place, const Schema *schema)
{
    Document *document = place.document;
    FOR_EACH (const Definition, known, &document->defined) {
        if (known->schema == schema && known->is_merged == place.is_merged) {
            return known->name;
        }
    }
    char *name = unused_name(document, place.field->key != NULL ? place.field->key : "file");
    cJSON *map = closed_map();
    array_push(&document->defined, (Definition){schema, place.is_merged, name});
    cJSON_AddItemToObject(document->definitions, name, map);
    add_fields(place, schema->fields, map);
    if (!place.is_merged) {
        cJSON_AddItemToObject(map, "required", required_keys(schema));
    }
    return name;
}

cJSON *refer_to(Place place, const Schema *schema)
{
    char *target = text_format("#/definitions/%s", define(place, schema));
    cJSON *reference = anything();
    cJSON_AddStringToObject(reference, "$ref", target);
    free(target);
    return reference;
}

/* One a line, so that a change to a table shows in a diff. */
static void print_members(TextBuffer *out, const cJSON *object, const char *indent)
{
    for (const cJSON *member = object->child; member != NULL; member = member->next) {
        char *value = cJSON_PrintUnformatted(member);
        text_add(out, "%s\n%s\"%s\": %s", member == object->child ? "" : ",", indent, member->string, value);
        free(value);
    }
}

char *document_write(const Format *format, Describer *describe_value)
{
    Document document = {.describe_value = describe_value, .definitions = cJSON_CreateObject()};
    cJSON *root = describe_value((Place){&document, &format->root, false});
    TextBuffer out = {0};
    text_add(&out, "{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n");
    text_add(&out, "  \"$comment\": \"Written by underfoot-schemas.\",\n  \"title\": \"%s\",", format->title);
    print_members(&out, root, "  ");
    text_add(&out, ",\n  \"definitions\": {");
    print_members(&out, document.definitions, "    ");
    text_add(&out, "\n  }\n}\n");
    FOR_EACH (Definition, known, &document.defined) {
        free(known->name);
    }
    array_free(&document.defined);
    cJSON_Delete(document.definitions);
    cJSON_Delete(root);
    return out.text;
}
