#include "underfoot/store/save.h"

#include "gzip_json.h"
#include "json.h"
#include "migrate.h"

static const StoredFormat FORMAT = {"Underfoot save", SAVE_VERSION};

bool save_encode(const char *path, const Snapshot *snapshot, const Progress *progress, Bytes *bytes,
                 Problems *problems)
{
    if (snapshot->entities.count > SNAPSHOT_MAX_ENTITIES) {
        problems_add(problems, path, 0, "the floor holds more than the limit of %d things",
                     SNAPSHOT_MAX_ENTITIES);
        return false;
    }
    cJSON *root = gzip_json_create(FORMAT);
    json_add_progress(root, progress);
    json_add_mods(root, progress->mods);
    json_add_pack_keys(root, &progress->pack_keys);
    json_add_messages(root, &progress->messages);
    json_add_scars(root, &progress->scars);
    json_add_story(root, &progress->story);
    if (progress->steps != NULL) {
        cJSON_AddStringToObject(root, "steps", progress->steps);
    }
    json_add_snapshot(root, snapshot);
    return gzip_json_encode(path, root, bytes, problems);
}

static void report_mismatch(const char *path, const SnapshotFault *fault, Problems *problems)
{
    static const char *const NOUNS[SECTION_COUNT] = {[SECTION_TERRAIN] = "terrain",
                                                     [SECTION_STATUSES] = "status",
                                                     [SECTION_CREATURES] = "creature",
                                                     [SECTION_ITEMS] = "item",
                                                     [SECTION_PROPS] = "prop"};
    static const char *const REASONS[] = {
        [MISMATCH_FLOOR] = "it is deeper than the floors now go, or its stairs would lead nowhere",
        [MISMATCH_HERO_PLACE] = "the hero fits nowhere",
        [MISMATCH_CREATURE_PLACE] = "a creature no longer fits anywhere near its place",
        [MISMATCH_MOUNT] = "the hero's mount is no longer under the hero"};
    if (fault->mismatch == MISMATCH_ID) {
        problems_add(problems, path, 0, "it needs the %s '%s', which the content no longer has",
                     NOUNS[fault->section], fault->detail);
    } else {
        problems_add(problems, path, 0, "it does not suit the content as it is now: %s",
                     fault->mismatch == MISMATCH_INVARIANT ? fault->detail : REASONS[fault->mismatch]);
    }
}

static LoadResult restore(const char *path, const Snapshot *snapshot, const Content *content, Game **game,
                          Problems *problems)
{
    SnapshotFault fault;
    *game = snapshot_restore(content, snapshot, &fault);
    if (*game != NULL) {
        return LOAD_OK;
    }
    if (fault.mismatch == MISMATCH_NONE) {
        return gzip_json_damaged(path, fault.detail, problems);
    }
    report_mismatch(path, &fault, problems);
    return LOAD_REFUSED;
}

static bool has_mods_of(JsonReader *reader, const cJSON *root, const Content *content)
{
    Mods mods = json_get_mods(reader, root);
    const bool are_same = mods_play_as(&mods, content_mods(content));
    mods_free(&mods);
    return are_same;
}

LoadResult save_decode(const char *path, Bytes bytes, const Content *content, Game **game, Progress *progress,
                       Problems *problems)
{
    cJSON *root = NULL;
    LoadResult result = gzip_json_decode(path, bytes, FORMAT, &root, problems);
    if (result != LOAD_OK) {
        return result;
    }
    save_migrate(root);
    JsonReader reader = {0};
    *progress = json_get_progress(&reader, root);
    progress->pack_keys = json_get_pack_keys(&reader, root);
    progress->messages = json_get_messages(&reader, root);
    progress->scars = json_get_scars(&reader, root);
    progress->story = json_get_story(&reader, root);
    const char *steps = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "steps"));
    progress->steps = steps != NULL ? text_format("%s", steps) : NULL;
    Snapshot snapshot = json_get_snapshot(&reader, root);
    snapshot.seed = progress->seed;
    const bool suits = content == NULL || has_mods_of(&reader, root, content);
    result = gzip_json_result(&reader, path, problems);
    if (result == LOAD_OK && !suits) {
        problems_add(problems, path, 0, "it was played with other mods than those that are loaded");
        result = LOAD_REFUSED;
    }
    if (result == LOAD_OK && content != NULL) {
        const Content *on_rung = content_on_rung(content, progress->terms.rung, path, problems);
        result = on_rung != NULL ? restore(path, &snapshot, on_rung, game, problems) : LOAD_REFUSED;
    }
    if (result != LOAD_OK) {
        progress_free(progress);
    }
    arena_free(&snapshot.arena);
    cJSON_Delete(root);
    return result;
}

LoadResult save_load(const char *path, const Content *content, Game **game, Progress *progress,
                     Problems *problems)
{
    Bytes bytes;
    LoadResult result = gzip_json_read(path, &bytes, problems);
    if (result == LOAD_OK) {
        result = save_decode(path, bytes, content, game, progress, problems);
    }
    free(bytes.data);
    return result;
}

cJSON *save_state_to_json(const Snapshot *snapshot)
{
    cJSON *state = cJSON_CreateObject();
    json_add_int(state, "version", SAVE_VERSION);
    json_add_snapshot(state, snapshot);
    return state;
}

Game *save_state_from_json(const char *name, cJSON *state, uint64_t seed, const Content *content,
                           Problems *problems)
{
    JsonReader reader = {0};
    if (json_get_int(&reader, state, "version", 1) > SAVE_VERSION) {
        problems_add(problems, name, 0, "it is from a newer version of the game");
        return NULL;
    }
    if (reader.wrong == NULL) {
        save_migrate(state);
    }
    Snapshot snapshot = json_get_snapshot(&reader, state);
    snapshot.seed = seed;
    Game *game = NULL;
    if (gzip_json_result(&reader, name, problems) == LOAD_OK) {
        restore(name, &snapshot, content, &game, problems);
    }
    arena_free(&snapshot.arena);
    return game;
}

LoadResult save_read_mods(const char *path, Mods *mods, Problems *problems)
{
    Bytes bytes;
    cJSON *root = NULL;
    LoadResult result = gzip_json_read(path, &bytes, problems);
    result = result == LOAD_OK ? gzip_json_decode(path, bytes, FORMAT, &root, problems) : result;
    JsonReader reader = {0};
    *mods = json_get_mods(&reader, root);
    result = result == LOAD_OK ? gzip_json_result(&reader, path, problems) : result;
    if (result != LOAD_OK) {
        mods_free(mods);
    }
    cJSON_Delete(root);
    free(bytes.data);
    return result;
}
