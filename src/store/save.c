#include "underfoot/store/save.h"

#include "json.h"
#include "stored.h"

static const char FORMAT[] = "Underfoot save";

bool save_encode(const char *path, const Snapshot *snapshot, const Progress *progress, Bytes *bytes,
                 Problems *problems)
{
    if (snapshot->entities.count > SNAPSHOT_MAX_ENTITIES) {
        problems_add(problems, path, 0, "the floor holds more than the limit of %d things",
                     SNAPSHOT_MAX_ENTITIES);
        return false;
    }
    cJSON *root = stored_create(FORMAT);
    json_add_progress(root, progress);
    json_add_pack_keys(root, &progress->pack_keys);
    json_add_snapshot(root, snapshot);
    return stored_encode(path, root, bytes, problems);
}

static Verdict restore(const char *path, const Snapshot *snapshot, const Content *content, Game **game,
                       Problems *problems)
{
    SnapshotFault fault;
    *game = snapshot_restore(content, snapshot, &fault);
    if (*game != NULL) {
        return VERDICT_SOUND;
    }
    if (!fault.needs_other_content) {
        return stored_damaged(path, fault.why, problems);
    }
    problems_add(problems, path, 0, "%s", fault.why);
    return VERDICT_REFUSED;
}

Verdict save_decode(const char *path, Bytes bytes, const Content *content, Game **game, Progress *progress,
                    Problems *problems)
{
    cJSON *root = NULL;
    Verdict verdict = stored_decode(path, bytes, FORMAT, &root, problems);
    if (verdict != VERDICT_SOUND) {
        return verdict;
    }
    JsonReader reader = {0};
    *progress = json_get_progress(&reader, root);
    progress->pack_keys = json_get_pack_keys(&reader, root);
    Snapshot snapshot = json_get_snapshot(&reader, root);
    snapshot.seed = progress->seed;
    verdict = stored_verdict(&reader, path, problems);
    if (verdict == VERDICT_SOUND && content != NULL) {
        verdict = restore(path, &snapshot, content, game, problems);
    }
    if (verdict != VERDICT_SOUND) {
        array_free(&progress->tallies);
    }
    arena_free(&snapshot.arena);
    cJSON_Delete(root);
    return verdict;
}

Verdict save_load(const char *path, const Content *content, Game **game, Progress *progress,
                  Problems *problems)
{
    Bytes bytes;
    Verdict verdict = stored_read(path, &bytes, problems);
    if (verdict == VERDICT_SOUND) {
        verdict = save_decode(path, bytes, content, game, progress, problems);
    }
    free(bytes.data);
    return verdict;
}
