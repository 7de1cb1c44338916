/* Turns what any device sends into the inputs that screens know, and keeps track of which is in use. */
#ifndef UNDERFOOT_UI_SHELL_DEVICES_H
#define UNDERFOOT_UI_SHELL_DEVICES_H

#include "shell/state.h"

typedef void InputTaker(Ui *ui, const Input *input, Millis now);

/* Calls `take` for each input that this one comes to, which may be none. */
void devices_take(Ui *ui, const Input *input, Millis now, InputTaker *take);

#endif
