/* One whole run by a bot. */
#ifndef UNDERFOOT_SIM_BALANCE_PLAYTHROUGH_H
#define UNDERFOOT_SIM_BALANCE_PLAYTHROUGH_H

#include "balance/measures.h"

enum {
    /* A run that is still going after this many is stuck. */
    PLAYTHROUGH_MAX_TURNS = 20000
};

typedef struct PlayRequest {
    const Content *content;
    const char *bot;           /* must name one */
    bool checks;               /* the invariants, after each command */
    bool records;              /* the commands */
    void (*trace)(Game *game); /* optional; called at the start and after each turn */
    const CreatureDef *hero;   /* NULL for the first */
    bool draws_relics;         /* by the seed, in place of the bot's choice, so that they can be compared */
} PlayRequest;

/* A kind of item that was picked up. */
typedef struct Find {
    const ItemDef *item;
    bool was_used; /* or worn */
} Find;

/* One relic of an offer. */
typedef struct RelicOffer {
    const ItemDef *relic;
    int depth;
    bool was_taken;
    int64_t lost_before; /* health, in the run so far */
} RelicOffer;

typedef struct Playthrough {
    uint64_t seed;
    TurnState state; /* awaiting input, if it is stuck or was stopped */
    int depth;
    const FloorDef *floor;
    int turns;
    const Label *killer;
    uint64_t hash;
    const char *broken; /* the invariant that stopped it, or NULL */
    Measures measures;
    ARRAY(Find) finds;
    ARRAY(RelicOffer) offers;
    ARRAY(Command) commands; /* but for those that were refused */
} Playthrough;

Playthrough play_through(const PlayRequest *request, uint64_t seed);
void playthrough_free(Playthrough *run);

#endif
