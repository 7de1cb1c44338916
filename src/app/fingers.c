#include "fingers.h"

static InputKind kind_of(Uint32 type)
{
    if (type == SDL_FINGERMOTION) {
        return INPUT_FINGER_MOVE;
    }
    return type == SDL_FINGERDOWN ? INPUT_FINGER_DOWN : INPUT_FINGER_UP;
}

bool fingers_translate(const SDL_TouchFingerEvent *event, Extent pixels, Input *input)
{
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    const Point at = {(int)(event->x * (float)pixels.width), (int)(event->y * (float)pixels.height)};
    *input = (Input){.kind = kind_of(event->type), .at = at, .finger = event->fingerId};
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}
