#include "cli/commands.h"

#include "cli/junit.h"
#include "json/fact_json.h"
#include "json/state_json.h"

#include "underfoot/base/file.h"
#include "underfoot/sim/scenario.h"

#include <time.h>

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

static void run_file(const Content *content, const Arguments *arguments, const char *path,
                     JunitReport *report)
{
    const clock_t start = clock();
    Problems problems = {0};
    Scenario *scenario = scenario_load(content, path, &problems);
    if (scenario != NULL) {
        Watch watch = {.arguments = arguments, .path = path, .problems = &problems};
        watch_turn(&watch, scenario_game(scenario), true);
        scenario_play(scenario,
                      &(Observer){watch_turn, &watch, .will_play = arguments->forecast ? foretell : NULL},
                      &problems);
        forecast_free(&watch.forecast);
    }
    const char *name = scenario != NULL ? scenario_name(scenario) : path;
    junit_add(report, (JunitCase){name, path, (double)(clock() - start) / CLOCKS_PER_SEC, &problems});
    if (!arguments->trace) {
        printf("%s %s\n", problems.count == 0 ? "ok  " : "FAIL", name);
    }
    fflush(stdout);
    problems_print(&problems, stderr);
    problems_free(&problems);
    scenario_free(scenario);
}

/* The file itself, or the scenarios under a folder. Empty after saying what is wrong. */
static Paths expand(const char *path, JunitReport *report)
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
    if (files.count == 0) {
        junit_add(report, (JunitCase){path, path, 0, &problems});
    }
    problems_print(&problems, stderr);
    problems_free(&problems);
    return files;
}

Status command_run(const Content *content, const Arguments *arguments)
{
    JunitReport report = {0};
    for (int i = 0; i < arguments->path_count; i++) {
        Paths files = expand(arguments->paths[i], &report);
        for (int j = 0; j < files.count; j++) {
            run_file(content, arguments, files.items[j], &report);
        }
        paths_free(&files);
    }
    if (!arguments->trace) {
        printf("%d passed, %d failed\n", report.tests - report.failures, report.failures);
    }
    Problems problems = {0};
    const bool is_reported = arguments->junit == NULL || junit_write(&report, arguments->junit, &problems);
    const Status status = is_reported && report.failures == 0 ? STATUS_OK : STATUS_FAILED;
    problems_print(&problems, stderr);
    problems_free(&problems);
    junit_free(&report);
    return status;
}
