/* The input is a scenario file. What loads is played, expectations and all. */
#include "play.h"

#include "underfoot/sim/scenario.h"

#include <ctype.h>

/* A scenario may rightly take a million turns, which would look like a hang. */
static bool has_long_count(const uint8_t *data, size_t size)
{
    int digits = 0;
    for (size_t i = 0; i < size && digits < 4; i++) {
        digits = isdigit(data[i]) ? digits + 1 : 0;
    }
    return digits == 4;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *path = fuzz_file("input.yaml", data, size);
    Problems problems = {0};
    Scenario *scenario = scenario_load(fuzz_content(), path, &problems);
    if (scenario != NULL) {
        if (!has_long_count(data, size)) {
            scenario_play(scenario, NULL, &problems);
        }
        fuzz_play(scenario_game(scenario), 6);
    }
    scenario_free(scenario);
    problems_free(&problems);
    free(path);
    return 0;
}
