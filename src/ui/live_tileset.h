/* A tile set that follows its files as they are saved. A zeroed one holds none. */
#ifndef UNDERFOOT_UI_LIVE_TILESET_H
#define UNDERFOOT_UI_LIVE_TILESET_H

#include "underfoot/gfx/library.h"
#include "underfoot/gfx/tileset.h"

typedef struct LiveTileset {
    Tileset *set;
    char *path;
    uint64_t stamp;
    uint64_t additions; /* stands for what has been added to it since; 0 for nothing */
} LiveTileset;

/* Keeps the set that it had if the new one does not load. */
bool live_tileset_load(LiveTileset *live, const Library *library, const char *name_or_path,
                       Problems *problems);

/* Reloads it if its files changed, and returns whether they did. */
bool live_tileset_refresh(LiveTileset *live, const Library *library, Problems *problems);

void live_tileset_free(LiveTileset *live);

#endif
