/* Sets up the game that a scenario starts with. */
#ifndef UNDERFOOT_SIM_SCENARIO_SCENARIO_STAGE_H
#define UNDERFOOT_SIM_SCENARIO_SCENARIO_STAGE_H

#include "scenario/scenario_file.h"

/* `file` was read from `root`. Returns NULL after adding a problem. */
Game *scenario_stage(Reader *reader, const YamlNode *root, const ScenarioFile *file);

#endif
