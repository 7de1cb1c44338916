/* What the player has unlocked. It has no file: it is the best of what the saves and the scores show, and so
 * is as safe as they are. A zeroed Standing is a new player's. */
#ifndef UNDERFOOT_STORE_STANDING_H
#define UNDERFOOT_STORE_STANDING_H

#include "underfoot/store/scores.h"

typedef struct Standing {
    Feats feats; /* the most in any one run */
    /* Each is the one above the highest that was won. */
    int next_rung;
    int next_gentle_rung; /* which wins of both kinds raise */
} Standing;

/* Each only ever raises it, so a run can be noted any number of times. */
void standing_note_feats(Standing *standing, Feats feats);
void standing_note_win(Standing *standing, Terms terms);

/* Notes every run in the data folder, finished or not. */
void standing_load(Standing *standing, const char *data);

/* The first hero is always open, and a win opens them all. */
bool standing_opens_hero(const Standing *standing, const Content *content, const CreatureDef *hero);

/* The highest that is open, which may be 0. */
int standing_top_rung(const Standing *standing, const Content *content, bool is_gentle);

#endif
