#include "live_tileset.h"

bool live_tileset_load(LiveTileset *live, const Library *library, const char *name_or_path,
                       Problems *problems)
{
    char *path = library_find(library, name_or_path, problems);
    if (path == NULL) {
        return false;
    }
    /* Stamped first, so that a file which is still being written is read again. */
    const uint64_t stamp = library_stamp_of(path);
    Tileset *set = tileset_load(path, library->shipped, problems);
    if (set == NULL) {
        free(path);
        return false;
    }
    live_tileset_free(live);
    *live = (LiveTileset){set, path, .stamp = stamp};
    return true;
}

bool live_tileset_refresh(LiveTileset *live, const Library *library, Problems *problems)
{
    const uint64_t stamp = library_stamp_of(live->path);
    if (stamp == live->stamp) {
        return false;
    }
    live->stamp = stamp;
    if (live_tileset_load(live, library, live->path, problems)) {
        tileset_check_default(live->set, problems);
    }
    return true;
}

void live_tileset_free(LiveTileset *live)
{
    if (live->set != NULL) {
        tileset_free(live->set);
    }
    free(live->path);
    *live = (LiveTileset){0};
}
