#include "commands.h"

#include "fact_json.h"
#include "state_json.h"

#include "underfoot/base/file.h"
#include "underfoot/sim/scenario.h"

typedef struct Watch {
    const Arguments *arguments;
    const char *path;
    Problems *problems;
    bool is_broken;
    bool has_forecast;
    Forecast forecast;
} Watch;

static void foretell(void *context, Game *game, Command command)
{
    Watch *watch = context;
    watch->has_forecast = true;
    forecast_make(&watch->forecast, game, command);
}

static void watch_turn(void *context, Game *game, bool took_turn)
{
    Watch *watch = context;
    if (watch->arguments->trace && took_turn) {
        cJSON *state = state_to_json(game);
        if (watch->has_forecast) {
            cJSON_AddItemToObject(state, "forecast", json_outlook(&watch->forecast.next));
        }
        json_print_line(state);
    }
    const char *broken = watch->arguments->check && !watch->is_broken ? game_broken_invariant(game) : NULL;
    if (broken != NULL) {
        problems_add(watch->problems, watch->path, 0, "on turn %d, %s", game_view(game)->turn, broken);
        watch->is_broken = true;
    }
}

static bool run_file(const Content *content, const Arguments *arguments, const char *path)
{
    Problems problems = {0};
    Scenario *scenario = scenario_load(content, path, &problems);
    if (scenario != NULL) {
        Watch watch = {.arguments = arguments, .path = path, .problems = &problems};
        watch_turn(&watch, scenario_game(scenario), true);
        scenario_play(scenario, &(Observer){watch_turn, &watch, arguments->forecast ? foretell : NULL},
                      &problems);
        forecast_free(&watch.forecast);
    }
    const bool passed = problems.count == 0;
    if (!arguments->trace) {
        printf("%s %s\n", passed ? "ok  " : "FAIL", scenario != NULL ? scenario_name(scenario) : path);
    }
    fflush(stdout);
    problems_print(&problems, stderr);
    problems_free(&problems);
    scenario_free(scenario);
    return passed;
}

/* The file itself, or the scenarios under a folder. Empty after saying what is wrong. */
static Paths expand(const char *path)
{
    Paths files = {0};
    Problems problems = {0};
    if (!folder_exists(path)) {
        char *copy = text_format("%s", path);
        array_push(&files, copy);
    } else if (!folder_find_yaml(path, &files, &problems)) {
        paths_free(&files);
    } else if (files.count == 0) {
        problems_add(&problems, path, 0, "there are no .yaml files in this folder");
    }
    problems_print(&problems, stderr);
    problems_free(&problems);
    return files;
}

Status command_run(const Content *content, const Arguments *arguments)
{
    int passed = 0;
    int failed = 0;
    for (int i = 0; i < arguments->path_count; i++) {
        Paths files = expand(arguments->paths[i]);
        failed += files.count == 0;
        for (int j = 0; j < files.count; j++) {
            const bool passes = run_file(content, arguments, files.items[j]);
            passed += passes;
            failed += !passes;
        }
        paths_free(&files);
    }
    if (!arguments->trace) {
        printf("%d passed, %d failed\n", passed, failed);
    }
    return failed == 0 ? STATUS_OK : STATUS_FAILED;
}
