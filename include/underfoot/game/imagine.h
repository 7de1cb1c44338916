/* Games that exist only in the hero's mind. The real rules run on them, so the forecast, the warnings and the
 * bots need no rules of their own.
 *
 *     Game *now = game_imagine(game);
 *     Game *after = game_copy(now);
 *     game_play(after, command);
 *     judge(game_reveal(after), game_facts(after));
 *     game_free(after);
 *     game_free(now);
 *
 * They borrow from the real game, so free them all before its next command, and keep them on its thread. */
#ifndef UNDERFOOT_GAME_IMAGINE_H
#define UNDERFOOT_GAME_IMAGINE_H

#include "underfoot/game/inspect.h"

/* From what the hero knows: the terrain as remembered, with the unknown as wall; the creatures in sight, with
 * their cooldowns and their next random step; the marks, items and carcasses in the View. It has no seed, so
 * chance after the next turn is a guess. Leaving the floor ends it, in STATE_DESCENDED. It has no Events. */
Game *game_imagine(Game *game);

/* Of an imagined game, between commands. */
Game *game_copy(const Game *imagined);

#endif
