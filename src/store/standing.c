#include "underfoot/store/standing.h"

#include "underfoot/store/autosave.h"

void standing_note_feats(Standing *standing, Feats feats)
{
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        standing->feats.counts[feat] = int_max(standing->feats.counts[feat], feats.counts[feat]);
    }
}

void standing_note_win(Standing *standing, Terms terms)
{
    const int next = int_min(terms.rung, RUNGS_MAX) + 1;
    standing->next_gentle_rung = int_max(standing->next_gentle_rung, next);
    standing->next_rung = int_max(standing->next_rung, terms.is_gentle ? 0 : next);
}

/* The runs come first, so that one which another copy of the game ends meanwhile is among the scores. */
void standing_load(Standing *standing, const char *data)
{
    RunList runs = run_list_load(data);
    FOR_EACH (const ListedRun, run, &runs) {
        standing_note_feats(standing, run->progress.story.feats);
    }
    run_list_free(&runs);
    Scores scores = scores_load(data, NULL);
    FOR_EACH (const Score, score, &scores) {
        standing_note_feats(standing, score->progress.story.feats);
        if (score->ending == ENDING_VICTORY) {
            standing_note_win(standing, score->progress.terms);
        }
    }
    scores_free(&scores);
}

bool standing_opens_hero(const Standing *standing, const Content *content, const CreatureDef *hero)
{
    return hero == content->hero || standing->next_gentle_rung > 0 ||
           standing->feats.counts[hero->deed.feat] >= hero->deed.times;
}

int standing_top_rung(const Standing *standing, const Content *content, bool is_gentle)
{
    return int_min(is_gentle ? standing->next_gentle_rung : standing->next_rung,
                   content_count_rungs(content));
}
