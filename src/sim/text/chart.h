/* A whole floor as text, with rulers and a legend, for a person to read. */
#ifndef UNDERFOOT_SIM_TEXT_CHART_H
#define UNDERFOOT_SIM_TEXT_CHART_H

#include "underfoot/game/view.h"

/* Rock that borders on nothing is left blank. A kind whose glyph is taken gets a spare one, so that each
 * symbol means one thing. Free the result. */
char *chart_draw(const View *view);

#endif
