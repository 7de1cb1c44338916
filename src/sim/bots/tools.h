/* Tools in a fight. Each is judged by the parts of its effect, so a bot can use one that a mod adds. */
#ifndef UNDERFOOT_SIM_BOTS_TOOLS_H
#define UNDERFOOT_SIM_BOTS_TOOLS_H

#include "bots/choice.h"

void consider_tools(Choice *choice);

#endif
