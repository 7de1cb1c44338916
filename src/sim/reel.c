#include "reel.h"

#include "underfoot/game/inspect.h"

#include <string.h>

static const Content *content_of(const Reel *reel)
{
    return game_view(reel->end)->terrain->content;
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
static bool read_steps(Reel *reel, const char *lines)
{
    Arena arena = {0};
    Problems problems = {0};
    Reader reader = {"", &arena, &problems, (void *)content_of(reel)};
    bool is_read = true;
    for (reel->steps.count = 0; is_read && *lines != '\0'; lines += *lines == '\n') {
        const size_t length = strcspn(lines, "\n");
        Step step = {0};
        read_step(&reader, &(YamlNode){.text = arena_text(&arena, lines, length)}, NULL, &step);
        step.source = NULL;
        array_push(&reel->steps, step);
        is_read = problems.count == 0 && (step.times == 1 || step.heals);
        lines += length;
    }
    problems_free(&problems);
    arena_free(&arena);
    return is_read;
}

void reel_play(const Reel *reel, int index, Game *game)
{
    const Step *step = &reel->steps.items[index];
    if (step->heals) {
        game_heal_hero(game);
    } else {
        game_play(game, step->command);
    }
}

Game *reel_seek(const Reel *reel, int steps)
{
    const View *end = game_view(reel->end);
    SnapshotFault fault;
    Game *game = reel->start != NULL ? snapshot_restore(content_of(reel), reel->start, &fault)
                                     : game_start_as(content_of(reel), end->hero.def, end->seed, 1);
    for (int i = 0; i < steps; i++) {
        reel_play(reel, i, game);
    }
    return game;
}

static bool leads_to_end(Reel *reel, const Snapshot *start, const char *lines)
{
    reel->start = start;
    Game *game = read_steps(reel, lines) ? reel_seek(reel, 0) : NULL;
    if (game == NULL) {
        return false;
    }
    reel->situations.count = 0;
    array_push(&reel->situations, situation_of(game));
    for (int i = 0; i < reel->steps.count && game_state(game) == STATE_AWAITING_INPUT; i++) {
        reel_play(reel, i, game);
        array_push(&reel->situations, situation_of(game));
    }
    const bool arrives =
        reel->situations.count > reel->steps.count && game_hash(game) == game_hash(reel->end);
    game_free(game);
    return arrives;
}

bool reel_load(Reel *reel, const Recording *recording, Game *end)
{
    *reel = (Reel){.end = end};
    if (recording->has_start && leads_to_end(reel, NULL, recording_all_steps(recording))) {
        return true;
    }
    reel->shortfall = recording->has_start ? SHORTFALL_PLAYS_OTHERWISE : SHORTFALL_NOT_RECORDED;
    if (recording->marks.count > 0) {
        if (leads_to_end(reel, &recording->taken_up, recording_steps_since_taken_up(recording))) {
            return true;
        }
        reel->shortfall = SHORTFALL_PLAYS_OTHERWISE;
    }
    if (game_state(end) != STATE_AWAITING_INPUT) {
        return false;
    }
    reel->present = snapshot_take(end);
    return leads_to_end(reel, &reel->present, "");
}

void reel_free(Reel *reel)
{
    array_free(&reel->steps);
    array_free(&reel->situations);
    arena_free(&reel->present.arena);
}
