/* One thing that the player did, free of any window system. */
#ifndef UNDERFOOT_UI_INPUT_H
#define UNDERFOOT_UI_INPUT_H

#include "underfoot/grid/point.h"
#include "underfoot/store/buttons.h"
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

    /* What a gamepad or a finger comes to, besides those. Screens see these. */
    INPUT_ACTION,
    INPUT_DRAG,

    /* Screens never see these. */
    INPUT_PAD,
    INPUT_FINGER_DOWN,
    INPUT_FINGER_MOVE,
    INPUT_FINGER_UP,
    INPUT_LET_GO, /* of every finger and button, since their release may never be reported */
} InputKind;

/* All of a gamepad, whenever any of it changes. Tilts and pulls are in per cent. */
typedef struct PadState {
    unsigned held; /* a bit for each PadButton but the triggers */
    Point left_stick;
    Point right_stick;
    int left_trigger;
    int right_trigger;
    bool has_shapes; /* on its buttons, in place of letters */
} PadState;

typedef struct Input {
    InputKind kind;

    Key place; /* what a US keyboard has where the key is */
    Key typed; /* what it typed, if that is ASCII */
    bool shift;
    bool control;
    bool alt_graph;
    bool repeat; /* the key is being held */

    Point at;      /* of the mouse or the finger, in the frame's pixels */
    bool is_held;  /* the mouse moved with its left button down */
    int notches;   /* of the wheel, away from the player */
    bool is_pinch; /* those are of two fingers, and so never scroll */

    Action action;
    Point moved;    /* by a drag, since the input before */
    bool by_finger; /* a point or a click that was a tap */
    int64_t finger; /* any number that tells it from others */
    PadState pad;
} Input;

/* Of a key, a gamepad's button or a button on the screen that stands for one. */
static inline bool input_is_press(const Input *input)
{
    return input->kind == INPUT_KEY || input->kind == INPUT_ACTION;
}

#endif
