/* For tests and tools: ways round the View. Nothing that plays may use these on a real game.
 * On an imagined one they give nothing away. */
#ifndef UNDERFOOT_GAME_INSPECT_H
#define UNDERFOOT_GAME_INSPECT_H

#include "underfoot/game/game.h"
#include "underfoot/mapgen/layout.h"

enum {
    STARTING_NERVE = 2
};

/* A floor that is drawn or, with no layout, generated. Its stairs and chasms lead to the content's next. */
typedef struct Stage {
    const Layout *layout;
    uint64_t seed;
    int health;
    int sight;
    LIST(const ItemDef *) pack;
    const CreatureDef *hero; /* NULL for the first */
    int depth;               /* 0 for 1 */
    const FloorDef *kind;    /* NULL for the first way to that depth */
    int extra_nerve;         /* over what a run starts with; may be negative */
    int wrath;               /* as if great beasts had been left alive above */
    bool is_mapped;          /* the hero knows all the terrain */
} Stage;

/* Returns NULL if a spawn does not fit, and sets `misfit` to its index. */
Game *game_stage(const Content *content, const Stage *stage, int *misfit);

/* An imagined game with nothing left out, so that it plays just as the real one would. It borrows as those of
 * imagine.h do. */
Game *game_mirror(const Game *game);

/* A View in which all terrain is known and everything is listed, by id. Its `sight` is still the hero's. */
const View *game_reveal(Game *game);

/* All that happened in the latest command, seen or not. */
const Facts *game_facts(const Game *game);

/* Of all that decides what happens next. */
uint64_t game_hash(const Game *game);

/* The first invariant that is broken, or NULL: occupancy and footprints agree, nothing overlaps, every body
 * fits, no limb is orphaned, no handle is stale, and sight is up to date. */
const char *game_broken_invariant(const Game *game);

#endif
