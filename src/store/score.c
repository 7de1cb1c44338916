#include "underfoot/store/score.h"

Score score_of(const View *view, const Tallies *tallies)
{
    Score score = {.ending = ENDING_GIVEN_UP, .progress = progress_of(view, tallies)};
    if (view->state == STATE_VICTORY) {
        score.ending = ENDING_VICTORY;
    } else if (view->state == STATE_GAME_OVER) {
        score.ending = ENDING_DEATH;
        text_print(score.killer, sizeof score.killer, "%s",
                   view->killer != NULL ? view->killer->name : "dungeon");
    }
    return score;
}

Epitaph score_epitaph(const Score *score)
{
    Epitaph epitaph;
    const int depth = score->progress.depth;
    if (score->ending == ENDING_VICTORY) {
        text_print(epitaph.text, sizeof epitaph.text, "Took the amulet");
    } else if (score->ending == ENDING_DEATH && score->killer[0] == '\0') {
        text_print(epitaph.text, sizeof epitaph.text, "Died on floor %d", depth);
    } else if (score->ending == ENDING_DEATH) {
        text_print(epitaph.text, sizeof epitaph.text, "Killed by the %s on floor %d", score->killer, depth);
    } else {
        text_print(epitaph.text, sizeof epitaph.text, "Gave up on floor %d", depth);
    }
    return epitaph;
}
