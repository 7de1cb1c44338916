/* Recording play, and watching a scenario. */
#ifndef UNDERFOOT_UI_REPLAY_H
#define UNDERFOOT_UI_REPLAY_H

#include "underfoot/ui/ui.h"

/* Call it before playing a command on a game that was joined. */
void ui_record_command(Ui *ui, Command command);

/* For a scenario's `heal`, after such a command. */
void ui_record_healing(Ui *ui);

/* Plays it as a replay, after which the game is as it was. Returns false after adding problems. */
bool ui_replay_file(Ui *ui, const char *path, Problems *problems);

#endif
