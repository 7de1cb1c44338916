#include "json/fact_json.h"

#define FACT_NAME(KIND, name) #name,

static void add_party(cJSON *object, const char *key, Party party)
{
    if (party.def != NULL) {
        cJSON_AddItemToObjectCS(object, key,
                                party.is_hero ? cJSON_CreateStringReference("hero") : json_number(party.id));
    }
}

static void add_wound(cJSON *object, const Fact *wound)
{
    static const char *const AGENTS[] = {[AGENT_HERO] = "hero",
                                         [AGENT_CREATURE] = "creature",
                                         [AGENT_PROP] = "prop",
                                         [AGENT_GROUND] = "ground"};
    cJSON_AddItemToObjectCS(object, "amount", json_number(wound->lost));
    cJSON_AddItemToObjectCS(object, "by", cJSON_CreateStringReference(AGENTS[wound_agent(wound)]));
    cJSON_AddItemToObjectCS(object, "marked", cJSON_CreateBool(wound->is_marked));
}

cJSON *json_facts(const Facts *facts)
{
    static const char *const NAMES[] = {FACT_KINDS(FACT_NAME)};
    cJSON *list = cJSON_CreateArray();
    FOR_EACH (const Fact, fact, facts) {
        cJSON *object = cJSON_CreateObject();
        /* A prop has no health to speak of, so `hurt` is kept for the living and their carcasses. */
        const bool is_knock = fact->kind == FACT_HURT && party_is_prop(fact->subject);
        cJSON_AddItemToObjectCS(object, "kind",
                                cJSON_CreateStringReference(is_knock ? "knocked" : NAMES[fact->kind]));
        add_party(object, "subject", fact->subject);
        add_party(object, "other", fact->other);
        if (fact->thing != NULL) {
            cJSON_AddItemToObjectCS(object, "thing", cJSON_CreateStringReference(fact->thing->id));
        }
        if (fact->part != NULL) {
            cJSON_AddItemToObjectCS(object, "part", cJSON_CreateStringReference(fact->part->label.id));
        }
        if (fact->kind == FACT_HURT) {
            add_wound(object, fact);
        } else if (fact->amount != 0) {
            cJSON_AddItemToObjectCS(object, "amount", json_number(fact->amount));
        }
        if (!point_equal(fact->to, (Point){0, 0}) || fact->kind == FACT_MOVED) {
            cJSON_AddItemToObjectCS(object, "to", json_point(fact->to));
        }
        cJSON_AddItemToArray(list, object);
    }
    return list;
}

cJSON *json_outlook(const Outlook *outlook)
{
    cJSON *object = cJSON_CreateObject();
    cJSON *player = cJSON_AddObjectToObject(object, "player");
    cJSON_AddItemToObjectCS(player, "at", json_point(outlook->hero.at));
    cJSON_AddItemToObjectCS(player, "health", json_number(outlook->hero.health));
    cJSON *creatures = cJSON_AddArrayToObject(object, "creatures");
    FOR_EACH (const Fate, fate, &outlook->creatures) {
        cJSON *creature = cJSON_CreateObject();
        cJSON_AddItemToObjectCS(creature, "id", json_number(fate->id));
        cJSON_AddItemToObjectCS(creature, "cells", json_cells(fate->cells));
        cJSON_AddItemToObjectCS(creature, "health", json_number(fate->health));
        cJSON_AddItemToArray(creatures, creature);
    }
    return object;
}
