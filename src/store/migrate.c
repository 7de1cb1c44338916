#include "migrate.h"

/* In version 1, each status was a component, and so was each ability that is now only read from the content.
 */
static void gather_statuses(cJSON *entity)
{
    static const char *const STATUSES[] = {"Stunned", "Resting", "Held", "Hasted", "Resized"};
    static const char *const DROPPED[] = {"Crushes", "LeavesCarcass", "Armored", "Bursts"};
    char items[256] = "";
    for (int i = 0; i < COUNT_OF(STATUSES); i++) {
        cJSON *timer = cJSON_DetachItemFromObjectCaseSensitive(entity, STATUSES[i]);
        const cJSON *until = cJSON_GetObjectItemCaseSensitive(timer, "until");
        if (timer != NULL) {
            text_append(items, sizeof items, "%s%s:%d", items[0] == '\0' ? "" : " ", STATUSES[i],
                        until != NULL ? until->valueint : 0);
        }
        cJSON_Delete(timer);
    }
    for (int i = 0; i < COUNT_OF(DROPPED); i++) {
        cJSON_DeleteItemFromObjectCaseSensitive(entity, DROPPED[i]);
    }
    if (cJSON_HasObjectItem(entity, "Carcass")) {
        cJSON_AddItemToObject(entity, "Inert", cJSON_DetachItemFromObject(entity, "Carcass"));
    }
    if (cJSON_HasObjectItem(entity, "Viewshed")) {
        cJSON_AddStringToObject(cJSON_AddObjectToObject(entity, "Statuses"), "items", items);
    }
}

static int version_of(const cJSON *root)
{
    return cJSON_GetObjectItemCaseSensitive(root, "version")->valueint;
}

/* Version 1 of both formats had one hero, and no story. */
static void name_only_hero(cJSON *root)
{
    if (version_of(root) < 2) {
        json_add_story(root, &(Story){.hero = "hero"});
    }
}

void score_migrate(cJSON *root)
{
    name_only_hero(root);
}

void save_migrate(cJSON *root)
{
    name_only_hero(root);
    const int version = version_of(root);
    const cJSON *entities = cJSON_GetObjectItemCaseSensitive(root, "entities");
    for (cJSON *entity = entities != NULL ? entities->child : NULL; version < 2 && entity != NULL;
         entity = entity->next) {
        if (cJSON_IsObject(entity)) {
            gather_statuses(entity);
        }
    }
}
