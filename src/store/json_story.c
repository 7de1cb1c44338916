/* A run's story as JSON. */
#include "json.h"

static const char *const FINISH_NAMES[FINISH_COUNT] = {"none",  "blow",   "stab",  "gear",
                                                       "other", "itself", "chasm", "unseen"};

static cJSON *add_entry(cJSON *list)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddItemToArray(list, entry);
    return entry;
}

static void add_hunt(cJSON *entry, const Hunt *hunt)
{
    json_add_int(entry, "beast", hunt->beast);
    cJSON_AddStringToObject(entry, "kind", hunt->kind);
    cJSON_AddStringToObject(entry, "name", hunt->name.text);
    json_add_int(entry, "depth", hunt->depth);
    cJSON *broken = cJSON_AddArrayToObject(entry, "broken");
    for (int i = 0; i < hunt->broken_count; i++) {
        cJSON_AddItemToArray(broken, cJSON_CreateString(hunt->broken[i].text));
    }
    json_add_int(entry, "rides", hunt->rides);
    json_add_int(entry, "goads", hunt->goads);
    cJSON_AddStringToObject(entry, "finish", FINISH_NAMES[hunt->finish]);
    cJSON_AddStringToObject(entry, "means", hunt->means.text);
}

void json_add_story(cJSON *root, const Story *story)
{
    cJSON *object = cJSON_AddObjectToObject(root, "story");
    cJSON_AddStringToObject(object, "hero", story->hero);
    cJSON *route = cJSON_AddArrayToObject(object, "route");
    FOR_EACH (const Visit, visit, &story->route) {
        cJSON *entry = add_entry(route);
        cJSON_AddStringToObject(entry, "floor", visit->floor.text);
        json_add_int(entry, "depth", visit->depth);
        json_add_int(entry, "turn", visit->turn);
        cJSON_AddBoolToObject(entry, "by_fall", visit->is_by_fall);
    }
    cJSON *hunts = cJSON_AddArrayToObject(object, "hunts");
    FOR_EACH (const Hunt, hunt, &story->hunts) {
        add_hunt(add_entry(hunts), hunt);
    }
    cJSON *feats = cJSON_AddObjectToObject(object, "feats");
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        json_add_int(feats, FEAT_NAMES[feat], story->feats.counts[feat]);
    }
}

static StoryName to_name(const char *text)
{
    StoryName name;
    text_print(name.text, sizeof name.text, "%s", text);
    text_make_printable(name.text);
    return name;
}

static Hunt get_hunt(JsonReader *reader, const cJSON *entry)
{
    Hunt hunt = {.beast = json_get_int(reader, entry, "beast", 1)};
    text_print(hunt.kind, sizeof hunt.kind, "%s", json_get_text(reader, entry, "kind"));
    hunt.name = to_name(json_get_text(reader, entry, "name"));
    hunt.depth = json_get_int(reader, entry, "depth", 1);
    const cJSON *part = json_first(json_get(reader, entry, "broken", cJSON_Array));
    for (; part != NULL && hunt.broken_count < PARTS_MAX; part = part->next) {
        hunt.broken[hunt.broken_count++] = to_name(json_text(reader, "broken", part));
    }
    hunt.rides = json_get_int(reader, entry, "rides", 0);
    hunt.goads = json_get_int(reader, entry, "goads", 0);
    hunt.finish = (Finish)json_get_choice(reader, entry, "finish", FINISH_NAMES, FINISH_COUNT);
    hunt.means = to_name(json_get_text(reader, entry, "means"));
    return hunt;
}

Story json_get_story(JsonReader *reader, const cJSON *root)
{
    Story story = {0};
    const cJSON *object = cJSON_GetObjectItemCaseSensitive(root, "story");
    if (object == NULL) {
        return story;
    }
    text_print(story.hero, sizeof story.hero, "%s", json_get_text(reader, object, "hero"));
    const cJSON *entry = json_first(json_get(reader, object, "route", cJSON_Array));
    for (; entry != NULL && story.route.count < STORY_MAX_ENTRIES; entry = entry->next) {
        Visit visit = {.floor = to_name(json_get_text(reader, entry, "floor"))};
        visit.depth = json_get_int(reader, entry, "depth", 1);
        visit.turn = json_get_int(reader, entry, "turn", 0);
        visit.is_by_fall = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(entry, "by_fall"));
        array_push(&story.route, visit);
    }
    entry = json_first(json_get(reader, object, "hunts", cJSON_Array));
    for (; entry != NULL && story.hunts.count < STORY_MAX_ENTRIES; entry = entry->next) {
        array_push(&story.hunts, get_hunt(reader, entry));
    }
    const cJSON *feats = cJSON_GetObjectItemCaseSensitive(object, "feats");
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        story.feats.counts[feat] = json_get_count(reader, feats, FEAT_NAMES[feat]);
    }
    return story;
}
