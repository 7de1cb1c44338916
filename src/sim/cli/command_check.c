/* Loading the content has checked all but its rungs; this lists what was found. */
#include "cli/commands.h"

#include "json/state_json.h"

static cJSON *add_entry(cJSON *list, const Label *label)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "id", label->id);
    cJSON_AddItemToArray(list, entry);
    return entry;
}

static void add_section(cJSON *list, const Content *content, Section section)
{
    for (int i = 0; i < content_count(content, section); i++) {
        add_entry(list, content_at(content, section, i));
    }
}

/* Stops at the first that is wrong, whose mistakes those above it share. */
static bool check_rungs(const Content *content)
{
    Problems problems = {0};
    for (int rung = 1; rung <= content_count_rungs(content) && problems.count == 0; rung++) {
        content_on_rung(content, rung, "underfoot-sim", &problems);
    }
    const bool are_sound = problems.count == 0;
    problems_print(&problems, stderr);
    problems_free(&problems);
    return are_sound;
}

Status command_check(const Content *content, const Arguments *arguments)
{
    (void)arguments;
    if (!check_rungs(content)) {
        return STATUS_FAILED;
    }
    cJSON *summary = cJSON_CreateObject();
    cJSON *creatures = cJSON_AddArrayToObject(summary, "creatures");
    for (int i = 0; i < content_count(content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(content, SECTION_CREATURES, i);
        if (!content_is_hero(content, creature)) {
            cJSON *entry = add_entry(creatures, &creature->label);
            cJSON_AddNumberToObject(entry, "cells", creature_cell_count(creature));
            cJSON_AddNumberToObject(entry, "parts", creature->parts.count);
        }
    }
    cJSON *items = cJSON_AddArrayToObject(summary, "items");
    for (int i = 0; i < content_count(content, SECTION_ITEMS); i++) {
        const ItemDef *item = content_at(content, SECTION_ITEMS, i);
        cJSON *entry = add_entry(items, &item->label);
        cJSON_AddStringToObject(entry, "role", ROLE_NAMES[item->role]);
        cJSON_AddNumberToObject(entry, "triggers", item_trigger_count(item));
    }
    cJSON *heroes = cJSON_AddArrayToObject(summary, "heroes");
    for (int i = 0; content_hero(content, i) != NULL; i++) {
        add_entry(heroes, &content_hero(content, i)->label);
    }
    add_section(cJSON_AddArrayToObject(summary, "props"), content, SECTION_PROPS);
    add_section(cJSON_AddArrayToObject(summary, "variants"), content, SECTION_VARIANTS);
    cJSON *kinds = cJSON_AddArrayToObject(summary, "floor_kinds");
    for (int i = 0; i < content_count(content, SECTION_FLOORS); i++) {
        const FloorDef *floor = content_at(content, SECTION_FLOORS, i);
        cJSON_AddNumberToObject(add_entry(kinds, &floor->label), "depth", floor->depth);
    }
    cJSON_AddNumberToObject(summary, "vaults", content_count(content, SECTION_VAULTS));
    cJSON_AddNumberToObject(summary, "rungs", content_count_rungs(content));
    cJSON_AddNumberToObject(summary, "floors", content->depths);
    json_print_line(summary);
    return STATUS_OK;
}
