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

/* Of a key that does the action on this layout: an arrow, where a command has taken a step's letter. */
KeyName binding_key_name(const Settings *settings, Action action);

/* What to print on a keycap for the device in use. Empty if that has no key or button for the action. */
KeyName binding_cap(const Settings *settings, Action action);

/* The same for a sentence, and never empty: failing a key, it names the button on the screen. */
KeyName binding_name(const Settings *settings, Action action);

/* Whether touch is in use, and the play screen has a button for the action. */
bool binding_is_on_screen(const Settings *settings, Action action);

/* Whether a command shows its forecast, and waits to be confirmed. */
bool binding_looks_first(const Settings *settings);

/* "W A S D" and "Q E Z C". */
typedef struct StepNames {
    char straight[48];
    char diagonal[48];
} StepNames;

StepNames binding_step_names(const Settings *settings);

/* ACTION_NONE if the key means nothing. */
Action binding_action(const Settings *settings, const Input *input);

/* From 0 to 9 on the top row, or else -1. `action` is what the key is bound to, which comes first: a French
 * keyboard has '-' under its 6. */
int binding_digit(const Input *input, Action action);

typedef enum Shortcut {
    SHORTCUT_NONE,
    SHORTCUT_COPY,
    SHORTCUT_PASTE,
} Shortcut;

Shortcut binding_shortcut(const Input *input);

/* Gives the action that key. One that had it gets the old key, or else a free letter.
 * False if it is reserved. */
bool binding_set(Settings *settings, Action action, const Input *input);

/* Gives the steps that scheme's keys, taking them back from any other action. */
void binding_set_letters(Settings *settings, LetterScheme letters);

#endif
