/* Hints that appear once each, the first time that they apply. They take no input and stop nothing. */
#ifndef UNDERFOOT_UI_PLAY_HINTS_H
#define UNDERFOOT_UI_PLAY_HINTS_H

#include "words.h"

typedef struct ShownHint {
    Hint hint; /* HINT_COUNT for none */
    int since; /* the turn on which it appeared */
} ShownHint;

/* Call after each command. Returns whether a hint that has not been seen has appeared. */
bool hint_update(ShownHint *shown, const View *view, const Settings *settings);

Words hint_words(const Settings *settings, Hint hint);

#endif
