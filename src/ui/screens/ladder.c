/* Choosing the rung of the next run, and reading the rules of the present one. */
#include "screens/screens.h"

#include "shell/runs.h"
#include "shell/unlocks.h"

enum {
    WIDTH = 780
};

static Row *add_rung(Menu *menu, const Content *content, int rung, Choice choice)
{
    const char *rule = rung > 0 ? content_rung(content, rung)->label.description : "The dungeon as it comes.";
    /* A figure space lines the numbers up. */
    return menu_add(menu, words("%s%d.   %s", rung < 10 ? "\u2007" : "", rung, rule).text, choice);
}

static bool is_open(Ui *ui, int rung)
{
    return rung <= int_max(unlocks_top_rung(ui), ui->next_content->rung);
}

static void choose(Ui *ui, int rung)
{
    Problems problems = {0};
    if (is_open(ui, rung) && ui_choose_rung(ui, rung, &problems)) {
        screen_close(ui, 0);
    }
    runs_report(ui, &problems);
}

static Words explain(Ui *ui, int rung)
{
    if (!is_open(ui, rung)) {
        return rung == 1 ? words("Win a run to open it.") : words("Win on rung %d to open it.", rung - 1);
    }
    if (rung <= 1) {
        return words(rung == 0 ? "No rule is added." : "This one rule is added.");
    }
    return words("Rules 1 to %d all hold.", rung);
}

static void prepare(Ui *ui)
{
    screen_top(ui)->place.row = ui->next_content->rung;
}

static void fill(Ui *ui, Menu *menu)
{
    const Content *content = ui->setup.content;
    const int selected = screen_top(ui)->place.row;
    const int count = content_count_rungs(content);
    *menu = (Menu){words("The ladder"), "Each win opens a rung, which adds one rule to those before it.",
                   .width = WIDTH, .note_height = 20};
    for (int rung = 0; rung <= count; rung++) {
        Row *row = add_rung(menu, content, rung, (Choice){choose, rung});
        const bool would_hold = rung > 0 && rung <= selected && selected <= count && is_open(ui, selected);
        row->label.ink = is_open(ui, rung) ? (would_hold ? INK_GOLD : INK_TEXT) : INK_DIM;
        row->value = words(is_open(ui, rung) ? (rung == ui->next_content->rung ? "chosen" : "") : "locked");
    }
    if (selected <= count) {
        text_print(menu->note, sizeof menu->note, "%s", explain(ui, selected).text);
    }
    menu_add_back(menu);
}

const Screen LADDER_SCREEN = {"The ladder", .prepare = prepare, .fill_menu = fill};

static void fill_rules(Ui *ui, Menu *menu)
{
    const Content *content = ui_content(ui);
    *menu = (Menu){words("Rung %d", content->rung),
                   "Cards, forecasts and the bestiary allow for these rules.", .width = WIDTH};
    for (int rung = 1; rung <= content->rung; rung++) {
        add_rung(menu, content, rung, (Choice){screen_close, 0});
    }
    menu_add_back(menu);
}

const Screen RUNG_RULES_SCREEN = {"The rung", .fill_menu = fill_rules};
