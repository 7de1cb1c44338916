/* One save file. To keep a run saved as it is played, use autosave.h. docs/saves.md describes the format. */
#ifndef UNDERFOOT_STORE_SAVE_H
#define UNDERFOOT_STORE_SAVE_H

#include "underfoot/base/file.h"
#include "underfoot/game/snapshot.h"
#include "underfoot/store/progress.h"
#include "underfoot/store/results.h"

#include <cJSON.h>

/* The bytes of a save. Fails, adding a problem, on a game too large to be read back. */
bool save_encode(const char *path, const Snapshot *snapshot, const Progress *progress, Bytes *bytes,
                 Problems *problems);

/* Each adds a problem unless it returns LOAD_OK, and changes no file. The caller frees the game and the
 * progress. With NULL for `content` and `game`, only the progress is read. */
LoadResult save_decode(const char *path, Bytes bytes, const Content *content, Game **game, Progress *progress,
                       Problems *problems);
LoadResult save_load(const char *path, const Content *content, Game **game, Progress *progress,
                     Problems *problems);

/* The game alone, as a scenario's `state` holds it. The caller deletes it. */
cJSON *save_state_to_json(const Snapshot *snapshot);

/* Brings `state` up to date. Returns NULL after adding a problem under that name. */
Game *save_state_from_json(const char *name, cJSON *state, uint64_t seed, const Content *content,
                           Problems *problems);

/* The mods that it was played with, which the content must have. There are none unless it returns LOAD_OK. */
LoadResult save_read_mods(const char *path, Mods *mods, Problems *problems);

#endif
