/* Small floors for tests of the rules, set up in code. */
#ifndef UNDERFOOT_TESTS_GAME_STAGE_H
#define UNDERFOOT_TESTS_GAME_STAGE_H

#include "support/test.h"

#include "underfoot/base/rng.h"
#include "underfoot/game/inspect.h"

/* The shipped content, and on top of it the creatures and items of some YAML text. */
typedef struct Cast {
    Arena arena;
    Content *shipped;
    Content *content;
} Cast;

Cast cast_load(const char *yaml);
Cast cast_load_on_rung(const char *yaml, int rung);
void cast_free(Cast *cast);

const CreatureDef *cast_creature(const Cast *cast, const char *id);
const ItemDef *cast_item(const Cast *cast, const char *id);

/* Floor inside a wall. */
Layout layout_room(const Cast *cast, int width, int height, Point start);

void layout_fill(Layout *layout, Rect rect, const TerrainDef *terrain);

/* Patches of up to `side` by `side`, which spare the border and the start. */
void layout_scatter(Layout *layout, Rng *rng, const TerrainDef *terrain, int patches, int side);

void layout_spawn(Layout *layout, const CreatureDef *creature, Point at);

/* Drops the spawns that do not fit. The hero has the most health there can be, and carries `pack`, a list
 * that ends with NULL or is NULL. */
Game *stage_game(const Cast *cast, Layout *layout, const ItemDef *const *pack);

/* A copy, by way of a snapshot. */
Game *stage_restore(const Content *content, const Game *game);

Point random_cell(Rng *rng, Rect rect);

/* Plays the command, and fails if an invariant breaks. Returns whether a turn passed. */
bool play_checked(Game *game, Command command);

#endif
