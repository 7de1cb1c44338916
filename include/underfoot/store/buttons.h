/* A gamepad's buttons, and which action each has. */
#ifndef UNDERFOOT_STORE_BUTTONS_H
#define UNDERFOOT_STORE_BUTTONS_H

#include "underfoot/base/schema.h"
#include "underfoot/base/text.h"
#include "underfoot/store/keys.h"

/* The d-pad is in the order of Direction. */
typedef enum PadButton {
    BUTTON_A,
    BUTTON_B,
    BUTTON_X,
    BUTTON_Y,
    BUTTON_LEFT_BUMPER,
    BUTTON_RIGHT_BUMPER,
    BUTTON_LEFT_TRIGGER,
    BUTTON_RIGHT_TRIGGER,
    BUTTON_LEFT_STICK,
    BUTTON_RIGHT_STICK,
    BUTTON_VIEW,
    BUTTONS_BINDABLE,
    BUTTON_START = BUTTONS_BINDABLE,
    BUTTON_UP,
    BUTTON_RIGHT,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_COUNT,
    BUTTON_NONE = BUTTON_COUNT,
} PadButton;

/* No action is there twice, and confirm and back are always there. */
typedef struct ButtonMap {
    Action actions[BUTTONS_BINDABLE];
} ButtonMap;

ButtonMap buttons_default(void);

/* Steps, the menu and the choice of forecasts cannot have a button of the player's choosing. */
bool buttons_can_bind(Action action);

/* BUTTON_NONE if the action has none. */
PadButton buttons_find(const ButtonMap *map, Action action);

/* The action that had the button gets the old one, if there was one. False, with no change, if that would
 * leave no way to confirm or to go back. */
bool buttons_bind(ButtonMap *map, Action action, PadButton button);

/* "LB" or, on a pad whose buttons bear shapes, "L1". */
KeyName button_name(PadButton button, bool has_shapes);

/* Reads `{wait: LB}` into a ButtonMap. */
FieldReader read_buttons;

/* Adds the key `buttons`, unless they are the defaults. */
void buttons_write(const ButtonMap *map, TextBuffer *page);

#endif
