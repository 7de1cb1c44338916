/* Loading the content has checked it already; this lists what was found. */
#include "commands.h"

#include "state_json.h"

static cJSON *add_entry(cJSON *list, const Label *label)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "id", label->id);
    cJSON_AddItemToArray(list, entry);
    return entry;
}

Status command_check(const Content *content, const Arguments *arguments)
{
    (void)arguments;
    cJSON *summary = cJSON_CreateObject();
    cJSON *creatures = cJSON_AddArrayToObject(summary, "creatures");
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(content, SECTION_CREATURES, i);
        if (creature != content->hero) {
            cJSON_AddNumberToObject(add_entry(creatures, &creature->label), "cells",
                                    creature_cell_count(creature));
        }
    }
    cJSON *items = cJSON_AddArrayToObject(summary, "items");
    for (int i = 0; i < content_count(content, SECTION_ITEMS); i++) {
        const ItemDef *item = content_at(content, SECTION_ITEMS, i);
        cJSON *entry = add_entry(items, &item->label);
        cJSON_AddStringToObject(entry, "role", ROLE_NAMES[item->role]);
        cJSON_AddNumberToObject(entry, "triggers", item_trigger_count(item));
    }
    cJSON_AddNumberToObject(summary, "vaults", content_count(content, SECTION_VAULTS));
    cJSON_AddNumberToObject(summary, "floors", content_count(content, SECTION_FLOORS));
    json_print_line(summary);
    return STATUS_OK;
}
