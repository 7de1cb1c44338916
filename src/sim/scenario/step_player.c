#include "scenario/step_player.h"

#include "scenario/expect.h"

#include "underfoot/narration/narration.h"

static bool will_be_asked_for_log(Steps steps, int from)
{
    while (from < steps.count && steps.items[from].expect == NULL) {
        from++;
    }
    return from < steps.count && yaml_find(steps.items[from].expect, "says") != NULL;
}

StepPlayer step_player_create(Steps steps, Game *game)
{
    return (StepPlayer){.steps = steps, .game = game, .listens = will_be_asked_for_log(steps, 0)};
}

void step_player_free(StepPlayer *player)
{
    free(player->told.text);
    *player = (StepPlayer){0};
}

const Step *step_player_next(const StepPlayer *player)
{
    return player->next < player->steps.count ? &player->steps.items[player->next] : NULL;
}

static bool check(StepPlayer *player, Reader *reader, const YamlNode *expectation)
{
    const bool holds =
        expect_holds(reader, expectation, player->game, player->told.length > 0 ? player->told.text : "");
    player->told.length = 0;
    player->listens = will_be_asked_for_log(player->steps, player->next + 1);
    return holds;
}

static void heal_hero(const StepPlayer *player, const Observer *observer)
{
    game_heal_hero(player->game);
    if (observer != NULL && observer->healed != NULL) {
        observer->healed(observer->context);
    }
}

bool step_player_catch_up(StepPlayer *player, Reader *reader, const Observer *observer)
{
    const bool is_running = game_state(player->game) == STATE_AWAITING_INPUT;
    bool passed = true;
    for (; player->next < player->steps.count; player->next++, player->repeats = 0) {
        const Step *step = step_player_next(player);
        if (is_running && player->repeats < step->times) {
            break;
        }
        if (is_running && step->heals) {
            heal_hero(player, observer);
        }
        passed &= step->expect == NULL || check(player, reader, step->expect);
    }
    return passed;
}

static bool check_accepted(const StepPlayer *player, Reader *reader)
{
    const Step *step = step_player_next(player);
    const bool is_looked_at = player->next + 1 < player->steps.count && step[1].expect != NULL;
    const Fact *refusal = step_may_be_refused(step) || is_looked_at ? NULL : step_refusal(player->game);
    if (refusal != NULL) {
        problems_add(reader->problems, reader->path, step->source->line,
                     "'%s' was refused: \"%s\" If that is meant, put an 'expect' straight after it",
                     step->source->text, narrate(refusal).text);
    }
    return refusal == NULL;
}

bool step_player_advance(StepPlayer *player, Reader *reader, const Observer *observer)
{
    const Command command = step_player_next(player)->command;
    if (observer != NULL && observer->will_play != NULL) {
        observer->will_play(observer->context, player->game, command);
    }
    const bool took_turn = game_play(player->game, command);
    const bool is_accepted = check_accepted(player, reader);
    player->repeats++;
    player->commands++;
    if (player->listens) {
        step_narrate(player->game, &player->told);
    }
    if (observer != NULL) {
        observer->played(observer->context, player->game, took_turn);
    }
    return step_player_catch_up(player, reader, observer) && is_accepted;
}
