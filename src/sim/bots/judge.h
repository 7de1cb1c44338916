/* What a bot wants, as numbers. A point of the hero's health is worth about 100. */
#ifndef UNDERFOOT_SIM_BOTS_JUDGE_H
#define UNDERFOOT_SIM_BOTS_JUDGE_H

#include "bots/errand.h"

/* The worth of the hero's health alone, after a turn with those facts. */
int judge_health(const Errand *errand, const View *view, const Facts *facts);

/* The worth of all else about a position. */
int judge_position(const Errand *errand, const View *view);

/* The worth of what a turn did that the position does not show. */
int judge_facts(const Errand *errand, const View *view, const Facts *facts);

#endif
