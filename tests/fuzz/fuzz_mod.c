/* The input is a mod's zip. All that it holds is read, and what opens as a mod is loaded and played. */
#include "play.h"

static void read_all(const char *path)
{
    Zip *zip = zip_open(path, NULL);
    Paths files = {0};
    if (zip != NULL) {
        folder_find_files(zip_root(zip), path_is_any, &files, NULL);
    }
    for (int i = 0; i < files.count; i++) {
        if (strstr(files.items[i] + strlen(path), "/../") != NULL) {
            abort();
        }
        Bytes bytes;
        file_read(files.items[i], 1, &bytes, NULL);
        free(bytes.data);
    }
    paths_free(&files);
    zip_close(zip);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *path = fuzz_file("input.zip", data, size);
    read_all(path);
    Problems problems = {0};
    Mods mods = {0};
    const bool has_content = mods_open(&mods, ASSETS_DIR, (const char *const[]){path}, 1, &problems) &&
                             mods.items[0]->files.count > 0;
    Content *content = has_content ? content_load_with(ASSETS_DIR, &mods, &problems) : NULL;
    if (content != NULL) {
        Game *game = game_start(content, size, 1);
        fuzz_play(game, 3);
        game_free(game);
    }
    content_free(content);
    mods_free(&mods);
    problems_free(&problems);
    free(path);
    return 0;
}
