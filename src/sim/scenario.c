#include "underfoot/sim/scenario.h"

#include "expect.h"
#include "scenario_stage.h"

#include "underfoot/base/file.h"
#include "underfoot/content/fields.h"
#include "underfoot/game/inspect.h"
#include "underfoot/narration/narration.h"

#include <string.h>

struct Scenario {
    Arena arena;
    const char *path;
    Content *content; /* the game's, with the scenario's own creatures and items */
    const YamlNode *root;
    ScenarioFile file;
    Game *game;
};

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
    if (root != NULL) {
        scenario->content = content_for(content, scenario->path, root, problems);
    }
    scenario->file = scenario_file_defaults(scenario->content != NULL ? scenario->content : content,
                                            path_name(scenario->path));
    Reader reader = {scenario->path, &scenario->arena, problems, scenario->content};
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
    Reader reader = {scenario->path, &scenario->arena, problems, scenario->content};
    challenge_check_room(&scenario->file.trial, game_reveal(scenario->game), &reader, node);
    return problems->count == before ? &scenario->file.trial : NULL;
}

void scenario_reset(Scenario *scenario)
{
    Reader reader = {scenario->path, &scenario->arena, NULL, scenario->content};
    game_free(scenario->game);
    scenario->game = scenario_stage(&reader, scenario->root, &scenario->file);
}

typedef ARRAY(char) Transcript;

static void transcribe(Transcript *told, const Events *events)
{
    FOR_EACH (const Event, event, events) {
        const Sentence sentence = narrate(&event->fact);
        for (const char *c = sentence.text; *c != '\0'; c++) {
            array_push(told, *c);
        }
        if (sentence.text[0] != '\0') {
            array_push(told, ' ');
        }
    }
}

/* The log is kept only for an expectation that asks about it. */
static bool is_listening(const Step *step, const Step *end)
{
    while (step != end && step->expect == NULL) {
        step++;
    }
    return step != end && yaml_find(step->expect, "says") != NULL;
}

/* Returns false after adding a problem if the step's command has just been refused. */
static bool check_accepted(Reader *reader, const Step *step, const Events *events)
{
    FOR_EACH (const Event, event, events) {
        if (event->fact.kind == FACT_REFUSED) {
            problems_add(reader->problems, reader->path, step->source->line,
                         "'%s' was refused: \"%s\" If that is meant, put an 'expect' straight after it",
                         step->source->text, narrate(&event->fact).text);
            return false;
        }
    }
    return true;
}

bool scenario_play(Scenario *scenario, const Observer *observer, Problems *problems)
{
    Game *game = scenario->game;
    Reader reader = {scenario->path, &scenario->arena, problems, scenario->content};
    const Step *steps = scenario->file.steps.items;
    const int count = scenario->file.steps.count;
    Transcript told = {0};
    bool listens = count > 0 && is_listening(steps, steps + count);
    bool passed = true;
    for (int i = 0; i < count; i++) {
        const bool may_be_refused =
            step_may_be_refused(&steps[i]) || (i + 1 < count && steps[i + 1].expect != NULL);
        for (int time = 0; time < steps[i].times && game_state(game) == STATE_AWAITING_INPUT; time++) {
            if (observer != NULL && observer->will_play != NULL) {
                observer->will_play(observer->context, game, steps[i].command);
            }
            const bool took_turn = game_play(game, steps[i].command);
            passed &= may_be_refused || check_accepted(&reader, &steps[i], game_events(game));
            if (listens) {
                transcribe(&told, game_events(game));
            }
            if (observer != NULL) {
                observer->played(observer->context, game, took_turn);
            }
        }
        if (steps[i].expect != NULL) {
            array_push(&told, '\0');
            passed &= expect_holds(&reader, steps[i].expect, game, told.items);
            told.count = 0;
            listens = is_listening(steps + i + 1, steps + count);
        }
    }
    array_free(&told);
    return passed;
}
