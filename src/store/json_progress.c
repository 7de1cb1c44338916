/* A run's progress as JSON. */
#include "json.h"

#include <inttypes.h>
#include <string.h>

/* As text, since JSON's numbers cannot hold 64 bits. */
static void add_u64(cJSON *object, const char *key, uint64_t value)
{
    char text[24];
    text_print(text, sizeof text, "%" PRIu64, value);
    cJSON_AddStringToObject(object, key, text);
}

static uint64_t get_u64(JsonReader *reader, const cJSON *object, const char *key)
{
    uint64_t value = 0;
    json_expect(reader, key, text_to_u64(json_get_text(reader, object, key), &value));
    return value;
}

void json_add_progress(cJSON *root, const Progress *progress)
{
    cJSON *object = cJSON_AddObjectToObject(root, "progress");
    add_u64(object, "seed", progress->seed);
    json_add_int(object, "depth", progress->depth);
    json_add_int(object, "turn", progress->turn);
    json_add_int(object, "health", progress->health);
    json_add_int(object, "max_health", progress->max_health);
    add_u64(object, "time", progress->time);
    json_add_int(object, "rung", progress->terms.rung);
    cJSON_AddBoolToObject(object, "gentle", progress->terms.is_gentle);
    if (progress_is_modded(progress)) {
        cJSON_AddStringToObject(object, "mods", progress->mod_names);
    }
    json_add_int(object, "rewinds", progress->rewinds);
    cJSON *seen = cJSON_AddObjectToObject(object, "seen");
    FOR_EACH (const Tally, tally, &progress->tallies) {
        cJSON *entry = cJSON_AddObjectToObject(seen, tally->id);
        json_add_int(entry, "killed", tally->killed);
        json_add_int(entry, "killed_by", tally->killed_by);
    }
}

Progress json_get_progress(JsonReader *reader, const cJSON *root)
{
    const cJSON *object = json_get(reader, root, "progress", cJSON_Object);
    Progress progress = {.seed = get_u64(reader, object, "seed")};
    progress.depth = json_get_int(reader, object, "depth", 1);
    progress.turn = json_get_int(reader, object, "turn", 0);
    progress.health = json_get_int(reader, object, "health", 0);
    progress.max_health = json_get_int(reader, object, "max_health", 1);
    progress.time = get_u64(reader, object, "time");
    progress.terms.rung = json_get_count(reader, object, "rung");
    progress.terms.is_gentle = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(object, "gentle"));
    if (cJSON_HasObjectItem(object, "mods")) {
        text_print(progress.mod_names, sizeof progress.mod_names, "%s",
                   json_get_text(reader, object, "mods"));
        text_make_printable(progress.mod_names);
    }
    progress.rewinds = json_get_count(reader, object, "rewinds");
    const cJSON *seen = json_get(reader, object, "seen", cJSON_Object);
    for (const cJSON *entry = json_first(seen); entry != NULL; entry = entry->next) {
        Tally tally = {.seen = 1, .killed = json_get_int(reader, entry, "killed", 0)};
        tally.killed_by = json_get_int(reader, entry, "killed_by", 0);
        json_expect(reader, "seen",
                    strlen(entry->string) <= ID_MAX_BYTES &&
                        progress.tallies.count < SECTION_MAX_DEFINITIONS);
        text_print(tally.id, sizeof tally.id, "%s", entry->string);
        array_push(&progress.tallies, tally);
    }
    return progress;
}

void json_add_pack_keys(cJSON *root, const PackKeys *keys)
{
    cJSON *list = cJSON_AddArrayToObject(root, "pack_keys");
    for (int i = 0; i < PACK_KEYS; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(keys->ids[i]));
    }
}

PackKeys json_get_pack_keys(JsonReader *reader, const cJSON *root)
{
    PackKeys keys = {0};
    const cJSON *id = json_first(cJSON_GetObjectItemCaseSensitive(root, "pack_keys"));
    for (int i = 0; i < PACK_KEYS && id != NULL; i++, id = id->next) {
        text_print(keys.ids[i], sizeof keys.ids[i], "%s", json_text(reader, "pack_keys", id));
    }
    return keys;
}

void json_add_messages(cJSON *root, const Messages *messages)
{
    cJSON *list = cJSON_AddArrayToObject(root, "messages");
    FOR_EACH (const PastMessage, message, messages) {
        cJSON *object = cJSON_CreateObject();
        json_add_int(object, "turn", message->turn);
        json_add_int(object, "tone", (int)message->sentence.tone);
        cJSON_AddStringToObject(object, "text", message->sentence.text);
        cJSON_AddItemToArray(list, object);
    }
}

Messages json_get_messages(JsonReader *reader, const cJSON *root)
{
    Messages messages = {0};
    const cJSON *object = json_first(cJSON_GetObjectItemCaseSensitive(root, "messages"));
    for (; object != NULL && messages.count < MESSAGES_KEPT; object = object->next) {
        PastMessage message = {.turn = json_get_int(reader, object, "turn", 0)};
        message.sentence.tone = (Tone)int_clamp(json_get_int(reader, object, "tone", 0), 0, TONE_DANGER);
        text_print(message.sentence.text, sizeof message.sentence.text, "%s",
                   json_get_text(reader, object, "text"));
        text_make_printable(message.sentence.text);
        array_push(&messages, message);
    }
    return messages;
}
