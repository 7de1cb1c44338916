/* A snapshot as JSON. The names are the snapshot's own: nothing here knows a component. */
#include "json.h"

#include <string.h>

static cJSON *write_value(const SavedValue *value)
{
    if (value->text != NULL) {
        return cJSON_CreateString(value->text);
    }
    return value->numbers.count == 1 ? cJSON_CreateNumber(value->numbers.items[0])
                                     : cJSON_CreateIntArray(value->numbers.items, value->numbers.count);
}

static void add_record(cJSON *parent, const SavedRecord *record)
{
    cJSON *object = cJSON_AddObjectToObject(parent, record->name);
    FOR_EACH (const SavedValue, value, &record->values) {
        cJSON_AddItemToObject(object, value->name, write_value(value));
    }
}

void json_add_snapshot(cJSON *root, const Snapshot *snapshot)
{
    add_record(root, &snapshot->counters);
    cJSON *entities = cJSON_AddArrayToObject(root, "entities");
    FOR_EACH (const SavedEntity, entity, &snapshot->entities) {
        cJSON *object = cJSON_CreateObject();
        FOR_EACH (const SavedRecord, record, entity) {
            add_record(object, record);
        }
        cJSON_AddItemToArray(entities, object);
    }
    cJSON *legend = cJSON_AddObjectToObject(root, "legend");
    for (int symbol = 0; symbol < SNAPSHOT_SYMBOLS; symbol++) {
        if (snapshot->legend[symbol] != NULL) {
            cJSON_AddStringToObject(legend, (char[]){(char)symbol, '\0'}, snapshot->legend[symbol]);
        }
    }
    cJSON_AddItemToObject(root, "terrain",
                          cJSON_CreateStringArray(snapshot->terrain.items, snapshot->terrain.count));
    cJSON_AddItemToObject(root, "memory",
                          cJSON_CreateStringArray(snapshot->memory.items, snapshot->memory.count));
}

static SavedValue read_value(JsonReader *reader, Arena *arena, const cJSON *json)
{
    SavedValue value = {.name = json->string, .text = cJSON_GetStringValue(json)};
    if (value.text != NULL) {
        return value;
    }
    const bool is_list = cJSON_IsArray(json);
    value.numbers.count = is_list ? cJSON_GetArraySize(json) : 1;
    int *numbers = ARENA_NEW(arena, int, value.numbers.count);
    const cJSON *number = is_list ? json->child : json;
    for (int i = 0; i < value.numbers.count; i++, number = number->next) {
        numbers[i] = json_int(reader, value.name, number);
    }
    value.numbers.items = numbers;
    return value;
}

static SavedRecord read_record(JsonReader *reader, Arena *arena, const char *name, const cJSON *object)
{
    SavedRecord record = {.name = name};
    if (json_expect(reader, name, cJSON_IsObject(object))) {
        SavedValue *values = ARENA_NEW(arena, SavedValue, cJSON_GetArraySize(object));
        for (const cJSON *json = json_first(object); json != NULL; json = json->next) {
            values[record.values.count++] = read_value(reader, arena, json);
        }
        record.values.items = values;
    }
    return record;
}

static SavedEntity read_entity(JsonReader *reader, Arena *arena, const cJSON *object)
{
    SavedEntity entity = {0};
    if (json_expect(reader, "entities", cJSON_IsObject(object))) {
        SavedRecord *records = ARENA_NEW(arena, SavedRecord, cJSON_GetArraySize(object));
        for (const cJSON *json = json_first(object); json != NULL; json = json->next) {
            records[entity.count++] = read_record(reader, arena, json->string, json);
        }
        entity.items = records;
    }
    return entity;
}

static SavedRows read_map(JsonReader *reader, Arena *arena, const cJSON *root, const char *key)
{
    const cJSON *array = json_get(reader, root, key, cJSON_Array);
    const char **rows = ARENA_NEW(arena, const char *, cJSON_GetArraySize(array));
    int count = 0;
    for (const cJSON *row = json_first(array); row != NULL; row = row->next) {
        rows[count++] = json_text(reader, key, row);
    }
    return (SavedRows){rows, count};
}

static void read_legend(JsonReader *reader, const cJSON *legend, Snapshot *snapshot)
{
    for (const cJSON *entry = json_first(legend); entry != NULL; entry = entry->next) {
        const unsigned char symbol = (unsigned char)entry->string[0];
        if (json_expect(reader, "legend", strlen(entry->string) == 1 && symbol < SNAPSHOT_SYMBOLS)) {
            snapshot->legend[symbol] = json_text(reader, "legend", entry);
        }
    }
}

Snapshot json_get_snapshot(JsonReader *reader, const cJSON *root)
{
    Snapshot snapshot = {0};
    Arena *arena = &snapshot.arena;
    snapshot.counters =
        read_record(reader, arena, "counters", json_get(reader, root, "counters", cJSON_Object));
    const cJSON *array = json_get(reader, root, "entities", cJSON_Array);
    SavedEntity *entities = ARENA_NEW(arena, SavedEntity, cJSON_GetArraySize(array));
    for (const cJSON *json = json_first(array); json != NULL; json = json->next) {
        entities[snapshot.entities.count++] = read_entity(reader, arena, json);
    }
    snapshot.entities.items = entities;
    read_legend(reader, json_get(reader, root, "legend", cJSON_Object), &snapshot);
    snapshot.terrain = read_map(reader, arena, root, "terrain");
    snapshot.memory = read_map(reader, arena, root, "memory");
    return snapshot;
}
