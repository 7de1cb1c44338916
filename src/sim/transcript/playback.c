#include "transcript/playback.h"

#include "underfoot/game/inspect.h"

#include <string.h>

static const Content *content_of(const Playback *playback)
{
    return game_view(playback->end)->terrain->content;
}

static bool is_fight(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (!creature->is_ally && creature->intent != INTENT_ASLEEP) {
            return true;
        }
    }
    return view->marks.count > 0;
}

static Situation situation_of(Game *game)
{
    const View *view = game_view(game);
    return (Situation){view->turn, view->depth, is_fight(view) || view->state == STATE_GAME_OVER};
}

/* The lines come from a save, so they may name what is gone, or be anything at all. */
static bool read_steps(Playback *playback, const char *lines)
{
    Arena arena = {0};
    Problems problems = {0};
    Reader reader = {"", &arena, &problems, (void *)content_of(playback)};
    bool is_read = true;
    for (playback->steps.count = 0; is_read && *lines != '\0'; lines += *lines == '\n') {
        const size_t length = strcspn(lines, "\n");
        Step step = {0};
        read_step(&reader, &(YamlNode){.text = arena_text(&arena, lines, length)}, NULL, &step);
        step.source = NULL;
        array_push(&playback->steps, step);
        is_read = problems.count == 0 && (step.times == 1 || step.heals);
        lines += length;
    }
    problems_free(&problems);
    arena_free(&arena);
    return is_read;
}

void playback_play(const Playback *playback, int index, Game *game)
{
    const Step *step = &playback->steps.items[index];
    if (step->heals) {
        game_heal_hero(game);
    } else {
        game_play(game, step->command);
    }
}

Game *playback_seek(const Playback *playback, int steps)
{
    const View *end = game_view(playback->end);
    SnapshotFault fault;
    Game *game = playback->start != NULL ? snapshot_restore(content_of(playback), playback->start, &fault)
                                         : game_start_as(content_of(playback), end->hero.def, end->seed, 1);
    for (int i = 0; i < steps; i++) {
        playback_play(playback, i, game);
    }
    return game;
}

static bool leads_to_end(Playback *playback, const Snapshot *start, const char *lines)
{
    playback->start = start;
    Game *game = read_steps(playback, lines) ? playback_seek(playback, 0) : NULL;
    if (game == NULL) {
        return false;
    }
    playback->situations.count = 0;
    array_push(&playback->situations, situation_of(game));
    for (int i = 0; i < playback->steps.count && game_state(game) == STATE_AWAITING_INPUT; i++) {
        playback_play(playback, i, game);
        array_push(&playback->situations, situation_of(game));
    }
    const bool arrives =
        playback->situations.count > playback->steps.count && game_hash(game) == game_hash(playback->end);
    game_free(game);
    return arrives;
}

bool playback_load(Playback *playback, const Recording *recording, Game *end)
{
    *playback = (Playback){.end = end};
    if (recording->has_start && leads_to_end(playback, NULL, recording_all_steps(recording))) {
        return true;
    }
    playback->shortfall = recording->has_start ? SHORTFALL_PLAYS_OTHERWISE : SHORTFALL_NOT_RECORDED;
    if (recording->marks.count > 0) {
        if (leads_to_end(playback, &recording->taken_up, recording_steps_since_taken_up(recording))) {
            return true;
        }
        playback->shortfall = SHORTFALL_PLAYS_OTHERWISE;
    }
    if (game_state(end) != STATE_AWAITING_INPUT) {
        return false;
    }
    playback->present = snapshot_take(end);
    return leads_to_end(playback, &playback->present, "");
}

void playback_free(Playback *playback)
{
    array_free(&playback->steps);
    array_free(&playback->situations);
    arena_free(&playback->present.arena);
}
