#include "devices/gestures.h"

#include <math.h>

enum {
    PINCH_STEP = 120, /* per cent, which is about that from one zoom to the next */
    SWIPE_SLOPS = 5,
};

static Finger *find_finger(Gestures *gestures, int64_t id)
{
    for (int i = 0; i < gestures->count; i++) {
        if (gestures->fingers[i].id == id) {
            return &gestures->fingers[i];
        }
    }
    return NULL;
}

static int span_of(const Gestures *gestures)
{
    return (int)sqrt(point_distance_squared(gestures->fingers[0].at, gestures->fingers[1].at));
}

static void land(Gestures *gestures, const Input *input)
{
    /* One that lands twice lifted unreported. */
    if (gestures->count == 0 || find_finger(gestures, input->finger) != NULL) {
        *gestures = (Gestures){{{input->finger, input->at}}, .count = 1, .origin = input->at};
    } else if (gestures->count == 1) {
        gestures->fingers[gestures->count++] = (Finger){input->finger, input->at};
        gestures->has_pinched = true;
        gestures->span = span_of(gestures);
    }
}

static Gesture pinch(Gestures *gestures)
{
    const int span = span_of(gestures);
    const int step = (span * 100 > gestures->span * PINCH_STEP) - (span * PINCH_STEP < gestures->span * 100);
    gestures->span = step != 0 ? span : gestures->span;
    return (Gesture){step != 0 ? GESTURE_PINCH : GESTURE_NONE, .step = step};
}

static Gesture move(Gestures *gestures, Finger *finger, Point to, int slop)
{
    const Point from = gestures->has_dragged ? finger->at : gestures->origin;
    finger->at = to;
    if (gestures->has_pinched) {
        return gestures->count == 2 ? pinch(gestures) : (Gesture){0};
    }
    gestures->has_dragged |= point_distance(to, gestures->origin) > slop;
    return (Gesture){gestures->has_dragged ? GESTURE_DRAG : GESTURE_NONE, gestures->origin,
                     .moved = point_sub(to, from)};
}

static Gesture lift(Gestures *gestures, Finger *finger, Point at, int slop)
{
    *finger = gestures->fingers[--gestures->count];
    const Point way = point_sub(at, gestures->origin);
    if (gestures->has_pinched) {
        return (Gesture){0};
    }
    if (!gestures->has_dragged && point_distance(at, gestures->origin) <= slop) {
        return (Gesture){GESTURE_TAP, .origin = gestures->origin};
    }
    const bool is_swipe = abs(way.x) > SWIPE_SLOPS * slop && abs(way.x) > 2 * abs(way.y);
    return (Gesture){is_swipe ? GESTURE_SWIPE : GESTURE_NONE, gestures->origin, .moved = way};
}

Gesture gestures_take(Gestures *gestures, const Input *input, int slop)
{
    Finger *finger = find_finger(gestures, input->finger);
    if (input->kind == INPUT_FINGER_DOWN) {
        land(gestures, input);
    } else if (finger != NULL) {
        return (input->kind == INPUT_FINGER_MOVE ? move : lift)(gestures, finger, input->at, slop);
    }
    return (Gesture){0};
}
