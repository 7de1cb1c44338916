/* Reads presses and directions from a gamepad's changing state, and repeats what is held. */
#ifndef UNDERFOOT_UI_DEVICES_PAD_H
#define UNDERFOOT_UI_DEVICES_PAD_H

#include "underfoot/ui/input.h"

typedef struct Tilt {
    bool is_pushed;
    Direction direction;
} Tilt;

/* A zeroed one is at rest. */
typedef struct Pad {
    unsigned held; /* triggers included */
    Tilt left;
    Tilt right;
    Input repeated;
    PadButton repeater; /* whose release ends that; BUTTON_NONE for a stick */
    Millis next_repeat;
    int repeats_left;
} Pad;

typedef struct PadReading {
    const ButtonMap *buttons;
    bool has_diagonals; /* a menu wants none */
    Millis now;
} PadReading;

/* Gives one INPUT_ACTION or INPUT_WHEEL that the state leads to. Call it until it returns false. */
bool pad_take(Pad *pad, const PadState *state, const PadReading *reading, Input *input);

/* Gives the repeat of what is held, if one is due. */
bool pad_repeat(Pad *pad, Millis now, Input *input);

#endif
