/* What each key means, on any keyboard layout: steps go by a key's place, and all else by what it types. */
#ifndef UNDERFOOT_UI_BINDINGS_H
#define UNDERFOOT_UI_BINDINGS_H

#include "underfoot/store/settings.h"
#include "underfoot/ui/input.h"

static inline bool action_is_step(Action action)
{
    return action < ACTION_WAIT;
}

/* "Explore". */
const char *action_label(Action action);

Key binding_key(const Settings *settings, Action action);
KeyName binding_name(const Settings *settings, Action action);

/* ACTION_NONE if the key means nothing. */
Action binding_action(const Settings *settings, const Input *input);

/* From 0 to 9 on the top row, or else -1. */
int binding_digit(const Input *input);

/* Gives the action that key, and its old key to any action that had the new one. False if it is reserved. */
bool binding_set(Settings *settings, Action action, const Input *input);

/* Gives the steps that scheme's keys, taking them back from any other action. */
void binding_set_letters(Settings *settings, LetterScheme letters);

#endif
