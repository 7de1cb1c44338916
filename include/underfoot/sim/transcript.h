/* A recording, written out as a scenario with its expectations. See docs/scenarios.md. */
#ifndef UNDERFOOT_SIM_TRANSCRIPT_H
#define UNDERFOOT_SIM_TRANSCRIPT_H

#include "underfoot/store/recording.h"

typedef enum Excerpt {
    EXCERPT_RUN,
    EXCERPT_FIGHT, /* the present one, or else the latest */
    EXCERPT_LAST_TURNS,
} Excerpt;

/* Why a transcript starts later than was asked for. */
typedef enum Shortfall {
    SHORTFALL_NONE,
    SHORTFALL_NOT_RECORDED,
    SHORTFALL_PLAYS_OTHERWISE, /* the content or the rules have changed since */
} Shortfall;

typedef struct Transcript {
    char *text; /* the caller frees it; NULL if there is nothing that would pass */
    int first_turn;
    int last_turn;
    Shortfall shortfall;
    bool lacks_fight; /* that is why there is no text */
} Transcript;

/* Adds the command that has just been played, unless it was refused. */
void recording_note(Recording *recording, Game *game, Command command, bool took_turn);

/* `game` is where the recording has led. The text has been run, and has passed. */
Transcript transcript_make(const Recording *recording, Game *game, Excerpt excerpt);

/* One sentence, or an empty one. */
const char *shortfall_words(Shortfall shortfall);

/* What its scenario is to be read with: the game's content, without a scenario's own definitions. */
const Content *transcript_content(Game *game);

#endif
