#include "underfoot/sim/trial.h"

#include "underfoot/game/forecast.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/scenario.h"

struct Trial {
    Scenario *scenario;
    const Challenge *challenge;
    Outset outset;
    Commands played;
    Verdict verdict;
};

Trial *trial_load(const Content *content, const char *path, Problems *problems)
{
    Scenario *scenario = scenario_load(content, path, problems);
    const bool is_set = scenario != NULL && scenario_play(scenario, NULL, problems);
    const Challenge *challenge = is_set ? scenario_challenge(scenario, problems) : NULL;
    if (challenge == NULL) {
        scenario_free(scenario);
        return NULL;
    }
    Trial *trial = NEW(Trial, 1);
    *trial = (Trial){.scenario = scenario,
                     .challenge = challenge,
                     .outset = challenge_outset(challenge, game_reveal(scenario_game(scenario)))};
    return trial;
}

void trial_free(Trial *trial)
{
    if (trial != NULL) {
        scenario_free(trial->scenario);
        array_free(&trial->played);
        free(trial);
    }
}

const char *trial_name(const Trial *trial)
{
    return scenario_name(trial->scenario);
}

const Challenge *trial_challenge(const Trial *trial)
{
    return trial->challenge;
}

Outset trial_outset(const Trial *trial)
{
    return trial->outset;
}

Game *trial_game(const Trial *trial)
{
    return scenario_game(trial->scenario);
}

bool trial_play(Trial *trial, Command command)
{
    const bool took_turn = game_play(trial_game(trial), command);
    array_push(&trial->played, command);
    trial->verdict = challenge_verdict(trial->challenge, trial->outset, game_reveal(trial_game(trial)));
    return took_turn;
}

int trial_turns(const Trial *trial)
{
    return game_view(trial_game(trial))->turn - trial->outset.turn;
}

Verdict trial_verdict(const Trial *trial)
{
    return trial->verdict;
}

void trial_rewind(Trial *trial, int turns)
{
    Commands earlier = trial->played;
    Problems none = {0};
    scenario_reset(trial->scenario);
    scenario_play(trial->scenario, NULL, &none);
    trial->played = (Commands){0};
    trial->verdict = VERDICT_OPEN;
    for (int i = 0; i < earlier.count && turns > 0; i++) {
        turns -= trial_play(trial, earlier.items[i]);
    }
    problems_free(&none);
    array_free(&earlier);
}
