#include "transcript/state_writer.h"

#include "json/yaml_json.h"

#include "underfoot/store/save.h"

static bool is_zero(const cJSON *value)
{
    for (const cJSON *item = value->child; item != NULL; item = item->next) {
        if (!is_zero(item)) {
            return false;
        }
    }
    return cJSON_IsArray(value) || (cJSON_IsNumber(value) && value->valueint == 0);
}

/* A member that is left out reads as 0. */
static void drop_zeros(cJSON *record)
{
    for (cJSON *member = record->child, *next = NULL; member != NULL; member = next) {
        next = member->next;
        if (is_zero(member)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(record, member));
        }
    }
}

static void shorten_entities(cJSON *entities)
{
    for (cJSON *entity = entities->child; entity != NULL; entity = entity->next) {
        for (cJSON *component = entity->child; component != NULL; component = component->next) {
            drop_zeros(component);
        }
    }
}

static void add_entry(TextBuffer *text, const cJSON *entry)
{
    text_add(text, "\n  %s:", entry->string);
    if (!cJSON_IsArray(entry)) {
        text_add(text, " ");
        yaml_add_value(text, entry);
        return;
    }
    for (const cJSON *item = entry->child; item != NULL; item = item->next) {
        text_add(text, "\n    - ");
        /* Rows are always quoted, so that they line up. */
        (cJSON_IsString(item) ? yaml_add_quoted : yaml_add_value)(text, item);
    }
}

void state_write(TextBuffer *text, const Snapshot *snapshot)
{
    cJSON *state = save_state_to_json(snapshot);
    shorten_entities(cJSON_GetObjectItem(state, "entities"));
    text_add(text, "\n# The whole game before the first step, as a save holds it.\nstate:");
    for (const cJSON *entry = state->child; entry != NULL; entry = entry->next) {
        add_entry(text, entry);
    }
    text_add(text, "\n");
    cJSON_Delete(state);
}
