/* A turn can open a menu that the player did not ask for. Keys and clicks that run on into it were meant for
 * the map, and must pick nothing. */
#ifndef UNDERFOOT_UI_SHELL_STRAYS_H
#define UNDERFOOT_UI_SHELL_STRAYS_H

#include "shell/screen.h"

enum {
    PICKING_KEYS = 10 /* Enter, then 1 to 9 */
};

/* A zeroed one is ready to use. */
typedef struct Strays {
    Millis pause_ends;                 /* if no more keys or clicks come */
    Millis in_use_until[PICKING_KEYS]; /* for each that was pressed in play */
    Action last_step;                  /* the latest in play; it would move to another row */
    Millis clicks_resume;
    Point clicked_at;
} Strays;

/* Give it each input before that acts on `top`. `action` is what a key is bound to.
 * Returns whether to drop it. */
bool strays_catch(Strays *strays, const OpenScreen *top, const Input *input, Action action, Millis now);

/* For a click on the map that has opened a screen. */
void strays_note_click(Strays *strays, Point at, Millis now);

/* A key has cut a turn short, and so is the first to reach a menu that the player has yet to see. */
void strays_note_opening(Strays *strays, Millis now);

#endif
