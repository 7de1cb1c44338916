/* Typed values in and out of cJSON. A value that is missing or wrong reads as zero or as empty text and is
 * noted in the reader, so that a whole file can be read first and judged once. */
#ifndef UNDERFOOT_STORE_JSON_H
#define UNDERFOOT_STORE_JSON_H

#include "underfoot/game/snapshot.h"
#include "underfoot/store/progress.h"

#include <cJSON.h>

typedef struct JsonReader {
    const char *wrong; /* the key of the first wrong value, or NULL */
} JsonReader;

/* Notes `key` unless `is_right`, which it returns. */
bool json_expect(JsonReader *reader, const char *key, bool is_right);

int json_int(JsonReader *reader, const char *key, const cJSON *value);
const char *json_text(JsonReader *reader, const char *key, const cJSON *value);

/* A member of `object`, of one of cJSON's types; NULL if it is not. */
const cJSON *json_get(JsonReader *reader, const cJSON *object, const char *key, int type);
int json_get_int(JsonReader *reader, const cJSON *object, const char *key, int least);

/* The same from 0, for one that an older file lacks: it then reads as 0. */
int json_get_count(JsonReader *reader, const cJSON *object, const char *key);
const char *json_get_text(JsonReader *reader, const cJSON *object, const char *key);

/* The index of the member's text among the names. */
int json_get_choice(JsonReader *reader, const cJSON *object, const char *key, const char *const *names,
                    int count);

/* The first item of an array or an object, which may be NULL. */
static inline const cJSON *json_first(const cJSON *container)
{
    return container != NULL ? container->child : NULL;
}

void json_add_int(cJSON *object, const char *key, int value);

/* Under the key "progress". */
void json_add_progress(cJSON *root, const Progress *progress);
Progress json_get_progress(JsonReader *reader, const cJSON *root);

/* Under the key "pack_keys", which a save need not have. */
void json_add_pack_keys(cJSON *root, const PackKeys *keys);
PackKeys json_get_pack_keys(JsonReader *reader, const cJSON *root);

/* Under the key "story", which a save need not have. */
void json_add_story(cJSON *root, const Story *story);
Story json_get_story(JsonReader *reader, const cJSON *root);

/* All but the seed, which is in the progress. What is read points into `root`. */
void json_add_messages(cJSON *root, const Messages *messages);
Messages json_get_messages(JsonReader *reader, const cJSON *root);

/* Under the key "scars", which a save need not have. */
void json_add_scars(cJSON *root, const Scars *scars);
Scars json_get_scars(JsonReader *reader, const cJSON *root);

/* Under the key "mods", which a save need not have. What is added points into the mods, which may be NULL. */
void json_add_mods(cJSON *root, const Mods *mods);
Mods json_get_mods(JsonReader *reader, const cJSON *root);

void json_add_snapshot(cJSON *root, const Snapshot *snapshot);
Snapshot json_get_snapshot(JsonReader *reader, const cJSON *root);

#endif
