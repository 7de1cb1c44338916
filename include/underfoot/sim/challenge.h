/* A scenario's `trial` key: what wins, what loses, and what the player is told. See docs/trials.md. */
#ifndef UNDERFOOT_SIM_CHALLENGE_H
#define UNDERFOOT_SIM_CHALLENGE_H

#include "underfoot/sim/prompt.h"

enum {
    PAR_MAX = 99
};

typedef LIST(const CreatureDef *) CreatureKinds;

typedef struct Challenge {
    const char *goal;  /* in words; NULL if the scenario is no trial */
    const char *hint;  /* for prompt_text */
    const char *moral; /* likewise, once it is won; may be NULL */
    int par;
    Prompts prompts;

    /* All of these win it. */
    CreatureKinds kill;
    LIST(const char *) parts; /* to break, by id */
    bool escape;

    /* Any of these loses it, as death does. */
    CreatureKinds spare;
    bool unhurt;
} Challenge;

/* Needs the Content as the Reader's context. */
extern const Schema CHALLENGE_SCHEMA;

/* How things stood when the player took over. */
typedef struct Outset {
    int turn;
    int health;
    int spared;
} Outset;

typedef enum Verdict {
    VERDICT_OPEN,
    VERDICT_WON,
    VERDICT_DEAD,
    VERDICT_HURT,
    VERDICT_NOT_SPARED,
    VERDICT_ENDED, /* the amulet was taken, with the goal unmet */
} Verdict;

/* Each takes the View of game_reveal. */
Outset challenge_outset(const Challenge *challenge, const View *all);
Verdict challenge_verdict(const Challenge *challenge, Outset outset, const View *all);

/* Adds a problem for each thing that the `trial` node asks for and the room lacks. */
void challenge_check_room(const Challenge *challenge, const View *all, Reader *reader, const YamlNode *node);

#endif
