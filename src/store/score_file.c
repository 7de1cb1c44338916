#include "score_file.h"

#include "gzip_json.h"
#include "migrate.h"

static const StoredFormat FORMAT = {"Underfoot score", SCORE_VERSION};

const char *const ENDING_NAMES[ENDING_COUNT] = {"victory", "death", "given_up"};

bool score_write(const char *path, const Score *score, Problems *problems)
{
    cJSON *root = gzip_json_create(FORMAT);
    cJSON_AddStringToObject(root, "ending", ENDING_NAMES[score->ending]);
    cJSON_AddStringToObject(root, "killer", score->killer);
    json_add_progress(root, &score->progress);
    json_add_story(root, &score->progress.story);
    Bytes bytes;
    const bool is_written =
        gzip_json_encode(path, root, &bytes, problems) && file_write(path, bytes.data, bytes.size, problems);
    free(bytes.data);
    return is_written;
}

bool score_read(const char *path, Score *score, Problems *problems)
{
    Bytes bytes;
    cJSON *root = NULL;
    bool is_sound = file_read(path, STORED_MAX_MIB, &bytes, problems) &&
                    gzip_json_decode(path, bytes, FORMAT, &root, problems) == LOAD_OK;
    if (is_sound) {
        score_migrate(root);
    }
    JsonReader reader = {0};
    *score = (Score){.ending = (Ending)json_get_choice(&reader, root, "ending", ENDING_NAMES, ENDING_COUNT)};
    text_print(score->killer, sizeof score->killer, "%s", json_get_text(&reader, root, "killer"));
    score->progress = json_get_progress(&reader, root);
    score->progress.story = json_get_story(&reader, root);
    is_sound = is_sound && gzip_json_result(&reader, path, problems) == LOAD_OK;
    if (!is_sound) {
        progress_free(&score->progress);
    }
    cJSON_Delete(root);
    free(bytes.data);
    return is_sound;
}
