/* A run between two commands, as names, numbers and text, with content named by id and no pointer into the
 * game. It is all that a save holds of the rules, and another thread may read it while play goes on. */
#ifndef UNDERFOOT_GAME_SNAPSHOT_H
#define UNDERFOOT_GAME_SNAPSHOT_H

#include "underfoot/game/game.h"

enum {
    SNAPSHOT_SYMBOLS = 128,
    /* A body, a memory of one and raised ground on each cell of the largest floor, and every item. */
    SNAPSHOT_MAX_ENTITIES = 3 * 128 * 128 + 2 * SECTION_MAX_DEFINITIONS,
};

/* One member of a struct. */
typedef struct SavedValue {
    const char *name;
    const char *text;  /* an id or a size; NULL where there are numbers */
    LIST(int) numbers; /* any that are left off the end are 0 */
} SavedValue;

/* A struct, such as a component. A member that is left out is 0. */
typedef struct SavedRecord {
    const char *name;
    LIST(SavedValue) values;
} SavedRecord;

typedef LIST(SavedRecord) SavedEntity;

/* A symbol of the legend for each cell, or a space where the terrain is unknown. */
typedef LIST(const char *) SavedRows;

typedef struct Snapshot {
    uint64_t seed;
    SavedRecord counters;
    const char *legend[SNAPSHOT_SYMBOLS]; /* the id of each terrain in use, by its symbol */
    SavedRows terrain;
    SavedRows memory;
    LIST(SavedEntity) entities; /* by serial number */
    Arena arena;                /* release with arena_free */
} Snapshot;

/* The game must be awaiting input. Its content must outlive the snapshot. */
Snapshot snapshot_take(const Game *game);

/* Why a sound snapshot does not suit the content as it is now. */
typedef enum Mismatch {
    MISMATCH_NONE,
    MISMATCH_ID, /* `detail` is gone from `section` */
    MISMATCH_FLOOR,
    MISMATCH_HERO_PLACE,
    MISMATCH_CREATURE_PLACE,
    MISMATCH_MOUNT,
    MISMATCH_INVARIANT, /* `detail` */
} Mismatch;

typedef struct SnapshotFault {
    Mismatch mismatch; /* with none, the snapshot is nonsense, and `detail` is the check that it failed */
    Section section;
    char detail[256];
} SnapshotFault;

/* With the same content, the game goes on exactly as it would have. Content that has changed takes its new
 * definition, and whatever no longer fits is moved. What cannot be mended without loss is refused. Trusts
 * nothing: returns NULL after setting `fault`. */
Game *snapshot_restore(const Content *content, const Snapshot *snapshot, SnapshotFault *fault);

#endif
