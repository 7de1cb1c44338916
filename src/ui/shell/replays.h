/* Watching a replay. The run and the screens that it interrupts are set aside, and come back when it ends. */
#ifndef UNDERFOOT_UI_SHELL_REPLAYS_H
#define UNDERFOOT_UI_SHELL_REPLAYS_H

#include "shell/state.h"

static inline bool replays_is_on(const Ui *ui)
{
    return ui->replay.scenario != NULL;
}

/* Plays the next command when it is due. */
void replays_continue(Ui *ui);

/* Each is a Handler. */
void replays_show_last_turns(Ui *ui, int unused);
void replays_end(Ui *ui, int unused); /* does nothing without a replay */
void replays_toggle(Ui *ui, int unused);
void replays_step(Ui *ui, int unused);
void replays_seek(Ui *ui, int commands);

#endif
