/* What happened in a turn, and what was foretold of it, as JSON. */
#ifndef UNDERFOOT_SIM_JSON_FACT_JSON_H
#define UNDERFOOT_SIM_JSON_FACT_JSON_H

#include "json/json_values.h"

#include "underfoot/game/forecast.h"

cJSON *json_facts(const Facts *facts);
cJSON *json_outlook(const Outlook *outlook);

#endif
