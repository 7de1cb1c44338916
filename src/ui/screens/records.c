/* The runs in progress, and the high scores. */
#include "screens/screens.h"

#include "shell/runs.h"

#include <inttypes.h>

enum {
    MOST_SCORES = 100
};

static void resume(Ui *ui, int index)
{
    if (!runs_resume(ui, ui->records.runs.items[index].name)) {
        runs_list(ui);
    }
}

static void note_progress(Menu *menu, const Progress *progress)
{
    text_print(menu->note, sizeof menu->note, "Seed %" PRIu64 "  ·  %s\nHealth %d of %d  ·  %s",
               progress->seed, progress_date(progress).text, progress->health, progress->max_health,
               words_count(tallies_kills(&progress->tallies), "kill").text);
}

static Words name_run(const Content *content, const ListedRun *run)
{
    const int depth = run->progress.depth;
    const FloorDef *floor = content_floor(content, depth);
    if (!run->is_readable) {
        return words("A save that cannot be read");
    }
    const Story *story = &run->progress.story;
    if (story->route.count > 0) {
        return words("Floor %d, %s", depth, story->route.items[story->route.count - 1].floor.text);
    }
    return floor != NULL ? words("Floor %d, %s", depth, floor->label.name) : words("Floor %d", depth);
}

static void fill_continue(Ui *ui, Menu *menu)
{
    const RunList *runs = &ui->records.runs;
    *menu = (Menu){words("Continue"), .width = 520, .note_height = runs->count > 0 ? 44 : 0};
    if (runs->count == 0) {
        text_print(menu->text, sizeof menu->text, "No run is in progress.");
    }
    for (int i = 0; i < runs->count; i++) {
        const ListedRun *run = &runs->items[i];
        Row *row = menu_add_numbered(menu, name_run(ui->setup.content, run).text, (Choice){resume, i});
        row->icon = content_find(ui->setup.content, SECTION_CREATURES, run->progress.story.hero);
        row->value = run->is_readable ? words("turn %d", run->progress.turn) : words("see why");
        if (i == screen_top(ui)->place.row && run->is_readable) {
            note_progress(menu, &run->progress);
        }
    }
    menu_add_back(menu);
}

const Screen CONTINUE_SCREEN = {"Continue", .prepare = runs_list, .fill_menu = fill_continue};

static void load_scores(Ui *ui)
{
    Problems problems = {0};
    records_load_scores(&ui->records, runs_flushed_folder(ui), &problems);
    runs_report(ui, &problems);
}

/* The amulet, the killer or, failing those, the first hero. */
static const Label *emblem_of(const Content *content, const Score *score)
{
    const Label *emblem = score->ending == ENDING_VICTORY ? &content->amulet->label : NULL;
    FOR_EACH (const Tally, tally, &score->progress.tallies) {
        emblem = tally->killed_by > 0 ? content_find(content, SECTION_CREATURES, tally->id) : emblem;
    }
    return emblem != NULL ? emblem : &content->hero->label;
}

static void fill_scores(Ui *ui, Menu *menu)
{
    const Scores *scores = &ui->records.scores;
    *menu = (Menu){words("High scores"), .width = 620, .note_height = scores->count > 0 ? 44 : 0};
    text_print(menu->text, sizeof menu->text, "%s",
               scores->count > 0 ? "The quickest victories, then the deepest runs."
                                 : "No run has ended yet.");
    for (int i = 0; i < int_min(scores->count, MOST_SCORES); i++) {
        const Score *score = &scores->items[i];
        Row *row = menu_add(menu, words("%d.  %s", i + 1, score_epitaph(score).text).text, (Choice){0});
        row->icon = emblem_of(ui->setup.content, score);
        row->label.ink = score->ending == ENDING_VICTORY ? INK_GOLD : INK_TEXT;
        row->value = words_count(score->progress.turn, "turn");
        if (i == screen_top(ui)->place.row) {
            note_progress(menu, &score->progress);
        }
    }
    menu_add_back(menu);
}

const Screen SCORES_SCREEN = {"High scores", .prepare = load_scores, .fill_menu = fill_scores};
