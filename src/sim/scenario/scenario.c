#include "underfoot/sim/scenario.h"

#include "scenario/scenario_stage.h"
#include "scenario/step_player.h"

#include "underfoot/base/file.h"
#include "underfoot/game/inspect.h"

#include <string.h>

struct Scenario {
    Arena arena;
    const char *path;
    Content *content; /* the game's, with the scenario's own creatures and items */
    const YamlNode *root;
    ScenarioFile file;
    Game *game;
    StepPlayer player;
};

static Reader reader_of(Scenario *scenario, Problems *problems)
{
    return (Reader){scenario->path, &scenario->arena, problems, scenario->content};
}

static bool has_mod(const Content *content, const char *name)
{
    const Mods *mods = content_mods(content);
    for (int i = 0; i < mods->count; i++) {
        if (text_same(mods->items[i]->name, name)) {
            return true;
        }
    }
    return false;
}

/* Before all else, which would only fail on the ids that a missing mod defines. */
static bool check_mods(const Content *content, const char *path, const YamlNode *names, Problems *problems)
{
    bool has_all = true;
    for (int i = 0; names != NULL && i < names->count; i++) {
        const YamlNode *name = &names->items[i];
        if (name->kind == YAML_TEXT && !has_mod(content, name->text)) {
            problems_add(problems, path, name->line,
                         "it needs the mod '%s'; switch that on in the game, or give its path with --mod",
                         name->text);
            has_all = false;
        }
    }
    return has_all;
}

/* The rung is read first, since all else names its definitions. NULL after adding a problem. */
static Content *content_for(const Content *content, const char *path, const YamlNode *root,
                            Problems *problems)
{
    const YamlNode *node = yaml_find(root, "rung");
    int rung = 0;
    if (node != NULL) {
        Reader reader = {.path = path, .problems = problems};
        const int before = problems->count;
        read_int(&reader, node, &(Field){.max = content_count_rungs(content)}, &rung);
        content = problems->count == before ? content_on_rung(content, rung, path, problems) : NULL;
    }
    return content != NULL ? content_extend(content, path, root, problems) : NULL;
}

/* With no floor below, its stairs lead nowhere and a fall is death. */
static void confine_trial(Scenario *scenario)
{
    const ScenarioFile *file = &scenario->file;
    if (file->trial.goal != NULL) {
        scenario->content->depths = file->floor_kind != NULL ? file->floor_kind->depth : file->floor;
    }
}

static Scenario *scenario_create(const char *path)
{
    Scenario *scenario = NEW(Scenario, 1);
    scenario->path = arena_text(&scenario->arena, path, strlen(path));
    return scenario;
}

/* Frees it and returns NULL after adding problems, or if `root` is NULL. */
static Scenario *set_up(Scenario *scenario, const Content *content, const YamlNode *root, Problems *problems)
{
    scenario->root = root;
    if (root != NULL && check_mods(content, scenario->path, yaml_find(root, "mods"), problems)) {
        scenario->content = content_for(content, scenario->path, root, problems);
    }
    scenario->file = scenario_file_defaults(scenario->content != NULL ? scenario->content : content,
                                            path_name(scenario->path));
    Reader reader = reader_of(scenario, problems);
    if (scenario->content != NULL && schema_read(&reader, root, &SCENARIO_SCHEMA, &scenario->file)) {
        confine_trial(scenario);
        scenario->game = scenario_stage(&reader, root, &scenario->file);
    }
    if (scenario->game == NULL) {
        scenario_free(scenario);
        return NULL;
    }
    return scenario;
}

Scenario *scenario_load(const Content *content, const char *path, Problems *problems)
{
    Scenario *scenario = scenario_create(path);
    return set_up(scenario, content, yaml_load(scenario->path, &scenario->arena, problems), problems);
}

Scenario *scenario_parse(const Content *content, const char *name, const char *text, Problems *problems)
{
    Scenario *scenario = scenario_create(name);
    const YamlNode *root = yaml_parse(scenario->path, text, strlen(text), &scenario->arena, problems);
    return set_up(scenario, content, root, problems);
}

void scenario_free(Scenario *scenario)
{
    if (scenario == NULL) {
        return;
    }
    step_player_free(&scenario->player);
    game_free(scenario->game);
    content_free(scenario->content);
    arena_free(&scenario->arena);
    free(scenario);
}

const char *scenario_name(const Scenario *scenario)
{
    return scenario->file.name;
}

Game *scenario_game(const Scenario *scenario)
{
    return scenario->game;
}

const Challenge *scenario_challenge(Scenario *scenario, Problems *problems)
{
    const int before = problems->count;
    const YamlNode *node = yaml_find(scenario->root, "trial");
    if (node == NULL) {
        problems_add(problems, scenario->path, scenario->root->line, "the key 'trial' is missing");
        return NULL;
    }
    Reader reader = reader_of(scenario, problems);
    challenge_check_room(&scenario->file.trial, game_reveal(scenario->game), &reader, node);
    return problems->count == before ? &scenario->file.trial : NULL;
}

void scenario_reset(Scenario *scenario)
{
    Reader reader = reader_of(scenario, NULL);
    game_free(scenario->game);
    scenario->game = scenario_stage(&reader, scenario->root, &scenario->file);
}

bool scenario_begin(Scenario *scenario, Problems *problems)
{
    Reader reader = reader_of(scenario, problems);
    step_player_free(&scenario->player);
    scenario->player = step_player_create(scenario->file.steps, scenario->game);
    return step_player_catch_up(&scenario->player, &reader, NULL);
}

const char *scenario_next_step(const Scenario *scenario)
{
    const Step *step = step_player_next(&scenario->player);
    return step != NULL ? step->source->text : NULL;
}

bool scenario_advance(Scenario *scenario, const Observer *observer, Problems *problems)
{
    Reader reader = reader_of(scenario, problems);
    return step_player_advance(&scenario->player, &reader, observer);
}

int scenario_count_played(const Scenario *scenario)
{
    return scenario->player.commands;
}

int scenario_count_commands(const Scenario *scenario)
{
    int count = 0;
    FOR_EACH (const Step, step, &scenario->file.steps) {
        count += step->times;
    }
    return count;
}

bool scenario_play(Scenario *scenario, const Observer *observer, Problems *problems)
{
    bool passed = scenario_begin(scenario, problems);
    while (scenario_next_step(scenario) != NULL) {
        passed &= scenario_advance(scenario, observer, problems);
    }
    return passed;
}
