/* The whole state of a game as JSON, hiding nothing. docs/scenarios.md lists the keys. */
#ifndef UNDERFOOT_SIM_JSON_STATE_JSON_H
#define UNDERFOOT_SIM_JSON_STATE_JSON_H

#include "json/json_values.h"

#include "underfoot/game/inspect.h"

/* One top-level key. `all` is the game's game_reveal. */
typedef struct StateKey {
    const char *name;
    cJSON *(*build)(Game *game, const View *all);
    bool on_request; /* for expectations only, and left out of the printed state */
} StateKey;

/* Ends with {0}. */
extern const StateKey STATE_KEYS[];

void state_print(Game *game);

/* The same, for the caller to add to. */
cJSON *state_to_json(Game *game);

#endif
