/* A turn can open a menu that the player did not ask for. Keys and clicks that run on into it were meant for
 * the map, and must pick nothing. */
#ifndef UNDERFOOT_UI_SHELL_STRAY_INPUT_H
#define UNDERFOOT_UI_SHELL_STRAY_INPUT_H

#include "shell/screen.h"

enum {
    PICKING_KEYS = 10 /* Enter, then 1 to 9 */
};

/* A zeroed one is ready to use. */
typedef struct StrayInput {
    Millis pause_ends;                 /* if no more keys or clicks come */
    Millis in_use_until[PICKING_KEYS]; /* for each that was pressed in play */
    Action last_step;                  /* the latest in play; it would move to another row */
    Millis clicks_resume;
    Point clicked_at;
} StrayInput;

/* Give it each input before that acts on `top`. `action` is what a key is bound to.
 * Returns whether to drop it. */
bool stray_input_catch(StrayInput *strays, const OpenScreen *top, const Input *input, Action action,
                       Millis now);

/* For a click on the map that has opened a screen. */
void stray_input_note_click(StrayInput *strays, Point at, Millis now);

/* A key has cut a turn short, and so is the first to reach a menu that the player has yet to see. */
void stray_input_note_opening(StrayInput *strays, Millis now);

#endif
