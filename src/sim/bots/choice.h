/* Weighing one command against another. */
#ifndef UNDERFOOT_SIM_BOTS_CHOICE_H
#define UNDERFOOT_SIM_BOTS_CHOICE_H

#include "bots/outlook.h"

enum {
    WORTH_OF_A_STEP = 10
};

/* In steps toward where the stance wants the hero. */
int progress_to(const Bot *bot, Point at);

/* The best so far of the commands that a bot has weighed. */
typedef struct Choice {
    const Bot *bot;
    Foes targets; /* those worth striking */
    int boldness; /* added for getting on with things; it grows while nothing comes of caution */
    Outlook best;
    int best_score;
} Choice;

void consider(Choice *choice, const Outlook *outlook);

#endif
