/* The `careful` bot's runs, to be played again without its thinking. */
#ifndef UNDERFOOT_BENCHMARK_REPLAYS_H
#define UNDERFOOT_BENCHMARK_REPLAYS_H

#include "underfoot/game/game.h"

enum {
    REPLAYED_RUNS = 4
};

typedef struct Replays {
    const Content *content;
    ARRAY(Command) commands[REPLAYED_RUNS];
    uint64_t hashes[REPLAYED_RUNS];
    int turns;        /* of them all */
    bool has_strayed; /* one of them has ended otherwise than it did for the bot */
} Replays;

Replays replays_record(const Content *content);

/* With a View after each command, as the screen would ask for. */
void replays_play(Replays *replays);

void replays_free(Replays *replays);

#endif
