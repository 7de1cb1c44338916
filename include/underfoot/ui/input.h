/* One thing that the player did, free of any window system. */
#ifndef UNDERFOOT_UI_INPUT_H
#define UNDERFOOT_UI_INPUT_H

#include "underfoot/grid/point.h"
#include "underfoot/store/keys.h"

#include <stdint.h>

/* Milliseconds since any fixed moment. */
typedef int64_t Millis;

typedef enum InputKind {
    INPUT_KEY,
    INPUT_POINT, /* the mouse moved, perhaps out of the frame */
    INPUT_CLICK,
    INPUT_BACK, /* the right button */
    INPUT_WHEEL,
} InputKind;

typedef struct Input {
    InputKind kind;

    Key place; /* what a US keyboard has where the key is */
    Key typed; /* what it typed, if that is ASCII */
    bool shift;
    bool control;
    bool alt_graph;
    bool repeat; /* the key is being held */

    Point at;    /* of the mouse, in the frame's pixels */
    int notches; /* of the wheel, away from the player */
} Input;

#endif
