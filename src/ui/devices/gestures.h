/* Reads taps, drags, swipes and pinches from where fingers land, move and lift. */
#ifndef UNDERFOOT_UI_DEVICES_GESTURES_H
#define UNDERFOOT_UI_DEVICES_GESTURES_H

#include "underfoot/ui/input.h"

typedef struct Finger {
    int64_t id;
    Point at;
} Finger;

/* A zeroed one has no finger down. */
typedef struct Gestures {
    Finger fingers[2]; /* any more are ignored */
    int count;
    Point origin; /* where the first landed */
    bool has_dragged;
    bool has_pinched;
    int span; /* between the two, at the latest step of the pinch */
} Gestures;

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_TAP,
    GESTURE_DRAG,
    GESTURE_SWIPE, /* a drag has ended well to one side of where it began */
    GESTURE_PINCH,
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    Point origin;
    Point moved; /* by a drag since the last, or by the whole swipe */
    int step;    /* of a pinch: 1 as the fingers part, and -1 as they close */
} Gesture;

/* A finger that strays no further than `slop` pixels has tapped. */
Gesture gestures_take(Gestures *gestures, const Input *input, int slop);

#endif
