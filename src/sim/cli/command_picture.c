#include "cli/commands.h"
#include "text/chart.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/showcase.h"

static bool print_picture(const Content *content, const Arguments *arguments, const char *id)
{
    int depth = 0;
    if (text_to_int(id, &depth) && content_floor(content, depth) != NULL) {
        id = fork_to(content, arguments->seed, depth).ways[0]->label.id;
    }
    Problems problems = {0};
    char *qualified = text_format("%s%s", content_floor(content, depth) != NULL ? "floor:" : "", id);
    const Showcase showcase = {qualified, arguments->seed, arguments->rung, NULL};
    Scenario *scenario = showcase_load(content, &showcase, "underfoot-sim", &problems);
    const bool is_loaded = scenario != NULL;
    if (is_loaded) {
        char *chart = chart_draw(game_reveal(scenario_game(scenario)));
        fputs(chart, stdout);
        free(chart);
    }
    problems_print(&problems, stderr);
    problems_free(&problems);
    scenario_free(scenario);
    free(qualified);
    return is_loaded;
}

Status command_picture(const Content *content, const Arguments *arguments)
{
    bool are_printed = true;
    for (int i = 0; i < arguments->path_count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        are_printed &= print_picture(content, arguments, arguments->paths[i]);
    }
    return are_printed ? STATUS_OK : STATUS_FAILED;
}
