/* A turn with foes or marks in sight. */
#ifndef UNDERFOOT_SIM_BOTS_FIGHT_H
#define UNDERFOOT_SIM_BOTS_FIGHT_H

#include "bots/outlook.h"

/* The best so far of the commands that a bot has weighed. */
typedef struct Choice {
    const Bot *bot;
    Foes targets; /* those worth striking */
    int boldness; /* added for getting on with things; it grows while nothing comes of caution */
    Outlook best;
    int best_score;
} Choice;

void consider(Choice *choice, const Outlook *outlook);

Command fight(Bot *bot);

#endif
