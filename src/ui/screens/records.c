/* The runs in progress, and the high scores. */
#include "screens/screens.h"

#include "shell/runs.h"
#include "shell/transfers.h"
#include "widgets/record_table.h"
#include "widgets/typeset.h"

#include <inttypes.h>

enum {
    MOST_SCORES = 100,
    TABS_HEIGHT = 32,
};

static void resume(Ui *ui, int index)
{
    if (!runs_resume(ui, ui->records.runs.items[index].name)) {
        runs_list(ui);
    }
}

static void note_progress(Menu *menu, const Progress *progress)
{
    text_print(menu->note, sizeof menu->note, "Seed %" PRIu64 "  ·  %s%s\nHealth %d of %d  ·  %s",
               progress->seed, progress_date(progress).text, words_terms(progress->terms).text,
               progress->health, progress->max_health,
               words_count(tallies_kills(&progress->tallies), "kill").text);
    if (progress->terms.is_gentle) {
        text_append(menu->note, sizeof menu->note, "  ·  %s", words_count(progress->rewinds, "rewind").text);
    }
    if (progress_is_modded(progress)) {
        text_append(menu->note, sizeof menu->note, "  ·  with %s", progress->mod_names);
    }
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
    *menu = (Menu){words("Continue"), .width = 520, .note_height = runs->count > 0 ? 62 : 0};
    if (runs->count == 0) {
        text_print(menu->text, sizeof menu->text, "No run is in progress.");
    }
    for (int i = 0; i < runs->count; i++) {
        const ListedRun *run = &runs->items[i];
        Row *row = menu_add_numbered(menu, name_run(ui->setup.content, run).text, (Choice){resume, i});
        row->icon = content_find(ui->setup.content, SECTION_CREATURES, run->progress.story.hero);
        row->value = run->is_readable
                         ? words("turn %d%s%s", run->progress.turn, words_terms(run->progress.terms).text,
                                 progress_is_modded(&run->progress) ? "  ·  modded" : "")
                         : words("see why");
        if (i == screen_top(ui)->place.row && run->is_readable) {
            note_progress(menu, &run->progress);
        }
    }
    menu_add(menu, "Import a run", (Choice){transfers_choose_import, 0});
    menu_add_back(menu);
}

const Screen CONTINUE_SCREEN = {"Continue", .prepare = runs_list, .fill_menu = fill_continue};

static const char *const MODES[] = {
    [TABLE_ORDINARY] = "Ordinary runs", [TABLE_GENTLE] = "Gentle runs", [TABLE_MODDED] = "Modded runs"};

static ScoreTable table_shown(const Ui *ui)
{
    return (ScoreTable)tab_shown(screen_top(ui)->page, COUNT_OF(MODES));
}

static void load_scores(Ui *ui)
{
    Problems problems = {0};
    records_load_scores(&ui->records, runs_flushed_folder(ui), &problems);
    runs_report(ui, &problems);
    const ScoreTable unmodded = ui->is_gentle ? TABLE_GENTLE : TABLE_ORDINARY;
    screen_turn_to(ui, (int)(ui_mods(ui)->count > 0 ? TABLE_MODDED : unmodded));
}

/* The amulet, the killer or, failing those, the hero. */
static const Label *emblem_of(const Content *content, const Score *score)
{
    const Label *hero = content_find(content, SECTION_CREATURES, score->progress.story.hero);
    const Label *emblem = score->ending == ENDING_VICTORY ? &content->amulet->label : hero;
    FOR_EACH (const Tally, tally, &score->progress.tallies) {
        emblem = tally->killed_by > 0 ? content_find(content, SECTION_CREATURES, tally->id) : emblem;
    }
    return emblem != NULL ? emblem : &content->hero->label;
}

/* Of the page that is shown. NULL after the last. */
static const Score *score_in_row(const Ui *ui, int row)
{
    int passed = 0;
    FOR_EACH (const Score, score, &ui->records.scores) {
        if (score_table(score) == table_shown(ui) && passed++ == row) {
            return row < MOST_SCORES ? score : NULL;
        }
    }
    return NULL;
}

static void draw_table(Ui *ui, const Frame *frame, Rect area)
{
    const RecordTable table = {ui->setup.content, ui->tiles.set, &ui->records.scores, table_shown(ui),
                               score_in_row(ui, screen_top(ui)->place.row)};
    typeset_tabs(frame, cut_top(&area, px_to_hit(frame, TABS_HEIGHT)),
                 &(Tabs){MODES, COUNT_OF(MODES), (int)table.which, screen_turn_to});
    record_table_draw(&table, frame, area);
}

static void add_score(Menu *menu, const Content *content, const Score *score)
{
    const Progress *progress = &score->progress;
    const Label *hero = content_find(content, SECTION_CREATURES, progress->story.hero);
    Row *row =
        menu_add(menu, words("%d.  %s", menu->rows.count + 1, score_epitaph(score).text).text, (Choice){0});
    row->icon = emblem_of(content, score);
    row->label.ink = score->ending == ENDING_VICTORY ? INK_GOLD : INK_TEXT;
    row->value = words("%s%s  ·  %s", hero != NULL ? words_name(hero).text : progress->story.hero,
                       words_terms((Terms){.rung = progress->terms.rung}).text,
                       words_count(progress->turn, "turn").text);
}

static void note_route(Menu *menu, const Story *story)
{
    FOR_EACH (const Visit, visit, &story->route) {
        text_append(menu->note, sizeof menu->note, "%s%s", visit == story->route.items ? "\n" : ", ",
                    visit->floor.text);
    }
}

static void fill_scores(Ui *ui, Menu *menu)
{
    const Content *content = ui->setup.content;
    *menu =
        (Menu){words("High scores"), .draw_body = draw_table,
               .body_height = TABS_HEIGHT + record_table_height(content), .width = 820, .note_height = 80};
    for (const Score *score; (score = score_in_row(ui, menu->rows.count)) != NULL;) {
        add_score(menu, content, score);
    }
    const Score *selected = score_in_row(ui, screen_top(ui)->place.row);
    if (selected != NULL) {
        note_progress(menu, &selected->progress);
        note_route(menu, &selected->progress.story);
    } else {
        text_print(menu->note, sizeof menu->note, "%s",
                   menu->rows.count > 0
                       ? "The table has the fewest turns of a win, or else the deepest floor."
                       : "No such run has ended yet.");
    }
    menu_add_back(menu);
}

const Screen SCORES_SCREEN = {"High scores", .prepare = load_scores, .fill_menu = fill_scores,
                              .take_input = screen_take_page_turn, .has_pages = true};
