/* Which heroes and rungs the player may choose, and the news when there are more. */
#ifndef UNDERFOOT_UI_SHELL_UNLOCKS_H
#define UNDERFOOT_UI_SHELL_UNLOCKS_H

#include "shell/state.h"

/* Reads the data folder, if it has not been read since the title screen was last opened. */
const Standing *unlocks_standing(Ui *ui);

/* By an index for content_hero. */
bool unlocks_has_hero(Ui *ui, int index);

/* For a run as gentle as the next will be. */
int unlocks_top_rung(Ui *ui);

/* Takes in what the present run has done, and tells the player what that opens. */
void unlocks_follow(Ui *ui);

#endif
