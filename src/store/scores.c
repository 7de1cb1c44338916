#include "underfoot/store/scores.h"

#include "run_files.h"
#include "score_file.h"

#include "underfoot/store/autosave.h"

static int compare_scores(const void *a, const void *b)
{
    const Score *first = a;
    const Score *second = b;
    const Progress *x = &first->progress;
    const Progress *y = &second->progress;
    const bool won = first->ending == ENDING_VICTORY;
    const int orders[] = {
        int_compare(second->ending == ENDING_VICTORY, won),
        won ? int_compare(y->terms.rung, x->terms.rung) : 0,
        won ? int_compare(x->rewinds, y->rewinds) : 0,
        won ? int_compare(x->turn, y->turn) : int_compare(y->depth, x->depth),
        int_compare(tallies_kills(&y->tallies), tallies_kills(&x->tallies)),
        (x->time > y->time) - (x->time < y->time),
    };
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return 0;
}

Scores scores_load(const char *data, Problems *problems)
{
    Scores scores = {0};
    Paths names = run_files_scored(data);
    for (int i = 0; i < names.count; i++) {
        RunFiles files = run_files_create(data, names.items[i]);
        Score score;
        if (score_read(files.score, &score, problems)) {
            array_push(&scores, score);
        }
        run_files_free(&files);
    }
    paths_free(&names);
    array_sort(&scores, compare_scores);
    return scores;
}

void scores_free(Scores *scores)
{
    FOR_EACH (Score, score, scores) {
        progress_free(&score->progress);
    }
    array_free(scores);
}

ScoreTable score_table(const Score *score)
{
    if (progress_is_modded(&score->progress)) {
        return TABLE_MODDED;
    }
    return score->progress.terms.is_gentle ? TABLE_GENTLE : TABLE_ORDINARY;
}

const Score *scores_best(const Scores *scores, const char *hero, int rung, ScoreTable table)
{
    FOR_EACH (const Score, score, scores) {
        const Progress *progress = &score->progress;
        if (progress->terms.rung == rung && score_table(score) == table &&
            text_same(progress->story.hero, hero)) {
            return score;
        }
    }
    return NULL;
}

Tallies bestiary_load(const char *data, Problems *problems)
{
    Tallies total = {0};
    Scores scores = scores_load(data, problems);
    FOR_EACH (const Score, score, &scores) {
        tallies_add(&total, &score->progress.tallies);
    }
    scores_free(&scores);
    RunList runs = run_list_load(data);
    FOR_EACH (const ListedRun, run, &runs) {
        tallies_add(&total, &run->progress.tallies);
    }
    run_list_free(&runs);
    return total;
}
