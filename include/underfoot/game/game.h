/* One run. Commands go in; a View and Events come out. The same seed and commands give the same run.
 *
 *     Game *game = game_start(content, seed, 1);
 *     while (game_state(game) == STATE_AWAITING_INPUT) {
 *         game_play(game, decide(game_view(game)));
 *         show(game_events(game));
 *     }
 *     game_free(game);
 */
#ifndef UNDERFOOT_GAME_GAME_H
#define UNDERFOOT_GAME_GAME_H

#include "underfoot/game/command.h"
#include "underfoot/game/event.h"

typedef struct Game Game;

/* A new hero, arriving at that depth by its first way. The content must outlive the game. */
Game *game_start(const Content *content, uint64_t seed, int depth);

/* The same, as any of the content's heroes. */
Game *game_start_as(const Content *content, const CreatureDef *hero, uint64_t seed, int depth);

/* The first hero, on that kind of floor. */
Game *game_start_on(const Content *content, const FloorDef *kind, uint64_t seed);

/* Safe on NULL. */
void game_free(Game *game);

/* Runs the schedule until input is wanted again. Returns whether a turn passed. */
bool game_play(Game *game, Command command);

/* To full health, between two commands. */
void game_heal_hero(Game *game);

TurnState game_state(const Game *game);
const View *game_view(Game *game);

/* What the hero noticed of the latest command, or of the arrival before any. */
const Events *game_events(const Game *game);

#endif
