/* Exporting and importing runs. */
#ifndef UNDERFOOT_UI_SHELL_TRANSFERS_H
#define UNDERFOOT_UI_SHELL_TRANSFERS_H

#include "shell/state.h"

/* Whether there is a run to export, and somewhere to put it. */
bool transfers_can_export(const Ui *ui);

/* Adds an exported run to those in progress and plays on from it, or says why not. */
void transfers_import(Ui *ui, const char *path);

/* Each is a Handler. */
void transfers_export(Ui *ui, int unused);
void transfers_choose_import(Ui *ui, int unused);

#endif
