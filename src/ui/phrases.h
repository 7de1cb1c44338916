/* Prompts and hints, in the terms of the device in use. */
#ifndef UNDERFOOT_UI_PHRASES_H
#define UNDERFOOT_UI_PHRASES_H

#include "words.h"

#include "underfoot/sim/prompt.h"

/* With the name of its key or button in place of each action in braces: "Press {wait}". */
Words phrase_words(const Settings *settings, Phrase phrase);

#endif
