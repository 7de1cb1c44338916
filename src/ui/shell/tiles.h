/* Which tile set is in use. It follows the settings, the player's keys, dropped files and files that change.
 */
#ifndef UNDERFOOT_UI_SHELL_TILES_H
#define UNDERFOOT_UI_SHELL_TILES_H

#include "shell/state.h"

/* The one that the Ui starts with. A remembered set that no longer loads gives way to the default; one that
 * was asked for is an error. */
bool tiles_load_first(Ui *ui, Problems *problems);

/* Switches to that set and remembers it, if it loads. */
bool tiles_use(Ui *ui, const char *path, Problems *problems);

/* A Handler: closes the screens of the open picture pack, and switches to it. */
void tiles_use_chosen(Ui *ui, int unused);

/* Switches to the set after the present one, passing over any that do not load. */
void tiles_use_next(Ui *ui);

/* Of the sprites that were read as they were first drawn. */
void tiles_report_problems(Ui *ui);

#endif
