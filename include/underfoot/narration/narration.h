/* Facts in words. Every sentence that the rules give rise to is in one catalogue, in src/narration. */
#ifndef UNDERFOOT_NARRATION_NARRATION_H
#define UNDERFOOT_NARRATION_NARRATION_H

#include "underfoot/game/fact.h"

typedef enum Tone {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_DANGER,
} Tone;

typedef struct Sentence {
    char text[256]; /* empty where a fact needs no words */
    Tone tone;
} Sentence;

Sentence narrate(const Fact *fact);

/* A wound of 0 that is no blow of the hero's, as when fire licks at a shell. Nothing is said or shown of it.
 */
bool fact_is_idle_wound(const Fact *fact);

/* For one that names nobody, as those of aiming do not. */
Sentence narrate_refusal(Refusal refusal);

#endif
