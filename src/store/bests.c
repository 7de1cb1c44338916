#include "underfoot/store/bests.h"

#include "gzip_json.h"

#include "underfoot/base/text.h"

#define FOLDER "solved"
#define ENDING ".best"

static const StoredFormat FORMAT = {"Underfoot best", 1};

static char *path_of(const char *data, const char *id)
{
    return text_format("%s/" FOLDER "/%s" ENDING, data, id);
}

static LoadResult read_turns(const char *path, int *turns, Problems *problems)
{
    *turns = 0;
    if (!file_exists(path)) {
        return LOAD_OK;
    }
    Bytes bytes = {0};
    cJSON *root = NULL;
    LoadResult result = gzip_json_read(path, &bytes, problems);
    result = result == LOAD_OK ? gzip_json_decode(path, bytes, FORMAT, &root, problems) : result;
    if (result == LOAD_OK) {
        JsonReader reader = {0};
        const int stored = json_get_int(&reader, root, "turns", 1);
        result = gzip_json_result(&reader, path, problems);
        *turns = result == LOAD_OK ? stored : 0;
    }
    cJSON_Delete(root);
    free(bytes.data);
    return result;
}

static bool write_turns(const char *path, int turns, Problems *problems)
{
    cJSON *root = gzip_json_create(FORMAT);
    json_add_int(root, "turns", turns);
    char *folder = path_folder(path);
    Bytes bytes = {0};
    const bool is_written = gzip_json_encode(path, root, &bytes, problems) && folder_make(folder, problems) &&
                            file_write(path, bytes.data, bytes.size, problems);
    free(bytes.data);
    free(folder);
    return is_written;
}

int best_read(const char *data, const char *id, Problems *problems)
{
    char *path = path_of(data, id);
    int turns = 0;
    read_turns(path, &turns, problems);
    free(path);
    return turns;
}

bool best_write(const char *data, const char *id, int turns, Problems *problems)
{
    char *path = path_of(data, id);
    int stored = 0;
    const LoadResult result = read_turns(path, &stored, NULL);
    bool is_stored = false;
    if (result == LOAD_OK || result == LOAD_DAMAGED) {
        const bool is_no_better = stored > 0 && stored <= turns;
        is_stored = is_no_better || write_turns(path, turns, problems);
    } else {
        /* One that is newer, or cannot be read just now, may well be better. Reading it again reports why. */
        is_stored = read_turns(path, &stored, problems) == LOAD_OK && stored <= turns;
    }
    free(path);
    return is_stored;
}

int bests_count(const char *data)
{
    char *folder = path_join(data, FOLDER);
    Paths paths = folder_list(folder);
    int count = 0;
    for (int i = 0; i < paths.count; i++) {
        count += text_ends_with(paths.items[i], ENDING);
    }
    paths_free(&paths);
    free(folder);
    return count;
}
