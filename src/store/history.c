#include "history.h"

#include "underfoot/game/forecast.h"

#include <string.h>

static void checkpoint_free(Checkpoint *checkpoint)
{
    arena_free(&checkpoint->snapshot.arena);
    journal_free(&checkpoint->journal);
}

static Checkpoint *last_of(const History *history)
{
    return &history->items[history->count - 1];
}

static void copy_all_but_messages(Journal *journal, const Journal *source)
{
    array_assign(&journal->tallies, &source->tallies);
    array_assign(&journal->scars, &source->scars);
    story_assign(&journal->story, &source->story);
}

void history_note(History *history, Game *game, const Journal *journal)
{
    const int turn = game_view(game)->turn;
    if (history->count > 0 && last_of(history)->turn == turn) {
        checkpoint_free(&history->items[--history->count]);
    }
    if (history->count == HISTORY_TURNS) {
        checkpoint_free(&history->items[0]);
        memmove(history->items, history->items + 1, (size_t)--history->count * sizeof *history->items);
    }
    array_push(history, (Checkpoint){.turn = turn, .snapshot = snapshot_take(game)});
    copy_all_but_messages(&last_of(history)->journal, journal);
}

Game *history_rewind(History *history, Game *lost)
{
    const View *view = game_view(lost);
    for (; history->count > 0; checkpoint_free(&history->items[--history->count])) {
        const bool is_oldest = history->count == 1;
        if (!is_oldest && last_of(history)->turn > view->turn - REWIND_LEAST_TURNS) {
            continue;
        }
        SnapshotFault fault;
        Game *game = snapshot_restore(view->terrain->content, &last_of(history)->snapshot, &fault);
        if (game != NULL && !forecast_is_doomed(game, REWIND_SAFE_TURNS)) {
            return game;
        }
        if (game != NULL && is_oldest) {
            game_heal_hero(game);
            last_of(history)->needs_healing = true;
            return game;
        }
        game_free(game);
    }
    return NULL;
}

RewindPoint history_rewind_point(const History *history)
{
    return (RewindPoint){last_of(history)->turn, last_of(history)->needs_healing};
}

void history_rewind_journal(const History *history, Journal *journal)
{
    const Feats feats = journal->story.feats;
    copy_all_but_messages(journal, &last_of(history)->journal);
    journal->story.feats = feats;
    messages_forget_after(&journal->messages, last_of(history)->turn);
}

void history_free(History *history)
{
    FOR_EACH (Checkpoint, checkpoint, history) {
        checkpoint_free(checkpoint);
    }
    array_free(history);
}
