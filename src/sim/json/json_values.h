/* The game's small values as JSON. */
#ifndef UNDERFOOT_SIM_JSON_JSON_VALUES_H
#define UNDERFOOT_SIM_JSON_JSON_VALUES_H

#include "underfoot/game/body.h"

#include <cJSON.h>

/* Both are text, since JSON's numbers cannot hold 64 bits. */
cJSON *json_seed(uint64_t seed);
cJSON *json_hash(uint64_t hash);

/* It reads back as raw text. */
cJSON *json_number(int number);

cJSON *json_point(Point point);

/* In row-major order. */
cJSON *json_cells(Cells cells);

/* To standard output. Deletes the object. */
void json_print_line(cJSON *object);

#endif
