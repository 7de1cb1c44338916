#include "underfoot/store/transfer.h"

#include "gzip_json.h"
#include "run_files.h"

#include "underfoot/base/hash.h"

#include <inttypes.h>

char *transfer_write(const char *folder, const char *stem, const char *ending, Bytes bytes,
                     Problems *problems)
{
    char *path = text_format("%s/%s%s", folder, stem, ending);
    for (int number = 2; file_exists(path); number++) {
        free(path);
        path = text_format("%s/%s-%d%s", folder, stem, number, ending);
    }
    if (!folder_make(folder, problems) || !file_write(path, bytes.data, bytes.size, problems)) {
        free(path);
        return NULL;
    }
    return path;
}

char *transfer_export(Autosave *autosave, Game *game, const char *folder, Problems *problems)
{
    const View *view = game_view(game);
    char *stem = text_format("underfoot-%" PRIu64 "-turn-%d", view->seed, view->turn);
    Bytes bytes = {0};
    char *path = autosave_encode(autosave, game, stem, &bytes, problems)
                     ? transfer_write(folder, stem, ".save", bytes, problems)
                     : NULL;
    free(bytes.data);
    free(stem);
    return path;
}

bool transfer_is_run(const char *path)
{
    return text_ends_with(path, ".save") && file_exists(path);
}

Paths transfer_list(const char *folder)
{
    Paths paths = folder_list(folder);
    int kept = 0;
    for (int i = 0; i < paths.count; i++) {
        if (transfer_is_run(paths.items[i])) {
            paths.items[kept++] = paths.items[i];
        } else {
            free(paths.items[i]);
        }
    }
    paths.count = kept;
    return paths;
}

static bool adopt(const char *data, const char *name, Bytes bytes, Problems *problems)
{
    RunFiles files = run_files_create(data, name);
    const bool is_known = file_exists(files.save) || file_exists(files.score);
    const bool is_there = is_known || (folder_make(files.runs, problems) &&
                                       file_write(files.save, bytes.data, bytes.size, problems));
    run_files_free(&files);
    return is_there;
}

char *transfer_import(const char *data, const char *path, Problems *problems)
{
    Bytes bytes;
    Progress progress;
    char *name = NULL;
    if (gzip_json_read(path, &bytes, problems) == LOAD_OK &&
        save_decode(path, bytes, NULL, NULL, &progress, problems) == LOAD_OK) {
        name = run_files_name(&progress, hash_bytes(0, bytes.data, bytes.size));
        progress_free(&progress);
    }
    if (name != NULL && !adopt(data, name, bytes, problems)) {
        free(name);
        name = NULL;
    }
    free(bytes.data);
    return name;
}
