/* Players that know only what the View tells them. docs/balance.md says how each plays.
 *
 *     Bot *bot = bot_create("careful");
 *     while (game_state(game) == STATE_AWAITING_INPUT) {
 *         game_play(game, bot_decide(bot, game));
 *     }
 *     bot_free(bot);
 */
#ifndef UNDERFOOT_SIM_BOT_H
#define UNDERFOOT_SIM_BOT_H

#include "underfoot/game/game.h"

/* Remembers what it has seen, and so is good for one run. */
typedef struct Bot Bot;

/* From index 0; NULL after the last. */
const char *bot_name(int index);

/* By name, in any letter case; NULL if there is no such bot. */
Bot *bot_create(const char *name);

/* Safe on NULL. */
void bot_free(Bot *bot);

/* The same Views always give the same commands. If one is refused, the bot tries something else. */
Command bot_decide(Bot *bot, Game *game);

#endif
