/* One save file. To keep a run saved as it is played, use autosave.h. docs/saves.md describes the format. */
#ifndef UNDERFOOT_STORE_SAVE_H
#define UNDERFOOT_STORE_SAVE_H

#include "underfoot/base/file.h"
#include "underfoot/game/snapshot.h"
#include "underfoot/store/journal.h"

typedef enum Verdict {
    VERDICT_SOUND,
    VERDICT_DAMAGED,
    VERDICT_REFUSED, /* it may be whole, but needs a newer version or other content */
} Verdict;

/* Enough to tell runs apart, with no content loaded. */
typedef struct Progress {
    uint64_t seed;
    int depth;
    int turn;
    int health;
    int max_health;
    uint64_t time; /* in seconds since 1970 */
    Tallies tallies;
} Progress;

/* As of now, with a copy of the tallies. */
Progress progress_of(const View *view, const Tallies *tallies);

typedef struct Date {
    char text[32];
} Date;

/* In local time: "2027-01-02 08:03". */
Date progress_date(const Progress *progress);

/* The bytes of a save. Fails, adding a problem, on a game too large to be read back. */
bool save_encode(const char *path, const Snapshot *snapshot, const Progress *progress, Bytes *bytes,
                 Problems *problems);

/* Each adds a problem unless it returns VERDICT_SOUND, and changes no file. The caller frees the game and the
 * tallies. With NULL for `content` and `game`, only the progress is read. */
Verdict save_decode(const char *path, Bytes bytes, const Content *content, Game **game, Progress *progress,
                    Problems *problems);
Verdict save_load(const char *path, const Content *content, Game **game, Progress *progress,
                  Problems *problems);

#endif
