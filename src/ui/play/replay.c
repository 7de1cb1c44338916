#include "play/replay.h"

enum {
    USUAL_SPEED = 1,
    WALKING_MS = 140,
    FIGHTING_MS = 650,
    /* Of the commands that a seek passes, this many reach the log. */
    LOGGED_COMMANDS = 12,
};

static const int SPEEDS[] = {50, 100, 200, 400, 1600};

int replay_speed(const Replay *replay)
{
    return SPEEDS[USUAL_SPEED + replay->speed];
}

void replay_change_speed(Replay *replay, int step, bool goes_round)
{
    const int index = USUAL_SPEED + replay->speed + step;
    const int count = COUNT_OF(SPEEDS);
    replay->speed = (goes_round ? (index + count) % count : int_clamp(index, 0, count - 1)) - USUAL_SPEED;
}

Millis replay_tick(Replay *replay, Millis now)
{
    replay->lead += (now - replay->real_time) * (replay_speed(replay) - 100) / 100;
    replay->real_time = now;
    return now + replay->lead;
}

bool replay_is_over(const Replay *replay)
{
    return scenario_next_step(replay->scenario) == NULL;
}

/* No screen follows from what a replay leads to. */
static void show(Run *run)
{
    run_catch_up(run);
    run->is_outcome_new = false;
}

static void schedule(Replay *replay, const Run *run, const Problems *problems)
{
    const View *view = run_view(run);
    const bool is_fight = view->creatures.count > 0 || view->marks.count > 0;
    replay->next_step = run->motion.now + (is_fight ? FIGHTING_MS : WALKING_MS);
    replay->is_playing = replay->is_playing && problems->count == 0 && !replay_is_over(replay);
}

void replay_step(Replay *replay, Run *run, Problems *problems)
{
    if (!replay_is_over(replay)) {
        scenario_advance(replay->scenario, NULL, problems);
        show(run);
    }
    schedule(replay, run, problems);
}

static bool is_short_of(const Replay *replay, int commands)
{
    return scenario_count_played(replay->scenario) < commands && !replay_is_over(replay);
}

void replay_seek(Replay *replay, Run *run, int commands, Problems *problems)
{
    const Settings *settings = run->settings;
    run_free(run);
    scenario_reset(replay->scenario);
    scenario_begin(replay->scenario, problems);
    while (is_short_of(replay, commands - LOGGED_COMMANDS)) {
        scenario_advance(replay->scenario, NULL, problems);
    }
    run_join(run, scenario_game(replay->scenario), settings);
    show(run);
    while (is_short_of(replay, commands)) {
        replay_step(replay, run, problems);
    }
    run_settle(run);
    run->hearing.scape.cue_count = 0;
    schedule(replay, run, problems);
    replay->next_step = run->motion.now + FIGHTING_MS;
}

void replay_continue(Replay *replay, Run *run, Problems *problems)
{
    const Motion *motion = &run->motion;
    if (motion->now >= replay->next_step && !motion_is_behind(motion) && !motion_is_in_entrance(motion)) {
        replay_step(replay, run, problems);
    }
}
