/* Starting, resuming and leaving runs, and telling the player of trouble with their files. */
#ifndef UNDERFOOT_UI_SHELL_RUNS_H
#define UNDERFOOT_UI_SHELL_RUNS_H

#include "shell/state.h"

/* Plays on from a save, or says why not and returns false. */
bool runs_resume(Ui *ui, const char *name);

/* Brings up the hint and the screens that the run's latest command calls for, if that is yet to be done. */
void runs_follow(Ui *ui);

/* Finishes saving the run and frees it. One that cannot be written goes into the backlog. */
void runs_leave(Ui *ui);

/* Each is a Handler. */
void runs_start_random(Ui *ui, int unused);
void runs_leave_to_title(Ui *ui, int unused);
void runs_rewind(Ui *ui, int unused); /* a gentle run's death */

/* The data folder, or NULL, once the present run's files there are up to date. */
const char *runs_flushed_folder(Ui *ui);

/* Reads the runs in progress into the records. */
void runs_list(Ui *ui);

/* What every screen shows for as long as the Ui has a save_error, which it must. */
Words runs_saving_sign(const Ui *ui);

/* Why saving fails, after a colon. Empty if it does not. */
const char *runs_saving_cause(const Ui *ui);

/* Shows all of the problems with stored files, and frees them. */
void runs_report(Ui *ui, Problems *problems);

#endif
