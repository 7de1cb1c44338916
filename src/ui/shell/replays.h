/* Watching a replay. The run and the screens that it interrupts are set aside, and come back when it ends. */
#ifndef UNDERFOOT_UI_SHELL_REPLAYS_H
#define UNDERFOOT_UI_SHELL_REPLAYS_H

#include "shell/state.h"

static inline bool replays_is_on(const Ui *ui)
{
    return ui->replay.scenario != NULL;
}

/* Not while another screen lies over it. */
bool replays_is_playing(const Ui *ui);

/* Plays the next command when it is due. */
void replays_continue(Ui *ui);

/* By its name alone. */
bool path_is_scenario(const char *path);

/* Replays it, or shows why not. */
void replays_drop(Ui *ui, const char *path);

/* Each is a Handler. */
void replays_show_last_turns(Ui *ui, int unused);
void replays_end(Ui *ui, int unused); /* does nothing without a replay */
void replays_toggle(Ui *ui, int unused);
void replays_step(Ui *ui, int unused);
void replays_seek(Ui *ui, int commands);

#endif
