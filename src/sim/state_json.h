/* The whole state of a game as JSON, hiding nothing. docs/scenarios.md lists the keys. */
#ifndef UNDERFOOT_SIM_STATE_JSON_H
#define UNDERFOOT_SIM_STATE_JSON_H

#include "underfoot/game/inspect.h"

#include <cJSON.h>

/* One top-level key. `all` is the game's game_reveal. */
typedef struct StateKey {
    const char *name;
    cJSON *(*build)(Game *game, const View *all);
    bool on_request; /* for expectations only, and left out of the printed state */
} StateKey;

/* Ends with {0}. */
extern const StateKey STATE_KEYS[];

/* As text, since JSON's numbers cannot hold 64 bits. */
cJSON *json_seed(uint64_t seed);
cJSON *json_hash(uint64_t hash);

/* Prints the object on one line of standard output, and deletes it. */
void json_print_line(cJSON *object);

void state_print(Game *game);

#endif
